"""Games to enter, and a page on which a part of one has been entered."""

from dataclasses import replace
from random import Random

from harness.positions import squad
from harness.scribe import entered_until
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.terror.companion.dummy import dummy_cards
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.game import GAME
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.moves import Challenge, Placement
from pygames.terror.rules.position import Phase
from tests.shell.games import open_table, saved


def random_game(seed, rules=None, seats=4):
    """People play at random, but pass more often. A dummy plays what the phone would name."""
    record = GAME.seated(Record("terror", rules or {}, squad(seats, seats), bot_seed=seed))
    state = GAME.start(record)
    rng = Rng(seed)
    eagerness = Random(seed).choice((0.2, 0.5, 1))
    moves = []
    while not state.over:
        seat = next(iter(state.deciders()), None)
        if seat is None:
            move = GAME.chance(state, seed)
        elif state.detectives[seat].dummy:
            cards = dummy_cards(state.rules, seed, state.season, seat)
            row = cards[:INCIDENTS] if state.phase is Phase.FIRST else cards[INCIDENTS:]
            move = Placement(seat, row)
        elif state.phase is Phase.CHALLENGE and rng.random() > eagerness:
            move = Challenge(seat, "pass")
        else:
            move = GAME.random_move(state, seat, rng)
        moves.append(GAME.notation(state, move))
        state.apply(move)
    return replace(record, moves=tuple(moves))


def page_at(game, spot, **options):
    """A page that asks for this spot, or with None for the final count."""
    return open_table(entered_until(game, spot), **options)


def follower_of(player):
    return EnteredGame(saved(player)).follower


def asked(player):
    question = follower_of(player).question
    return question and str(question.spot)


def tap_all(player, taps):
    for tap in taps:
        player.tap(tap)


def says(player, sentence):
    return sentence in " ".join(player.text.split())
