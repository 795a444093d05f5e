"""Lets the engine settle what the table and the coach only foretell."""

from itertools import product
from random import Random

from pygames.core.game import ignore_event
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.game import GAME
from pygames.terror.rules import events, incident, scoring
from pygames.terror.rules.cards import still_held
from pygames.terror.rules.masterminds import check_masterminds
from tests.any_rules import any_rules


def decisions(seed, phase, *, usual=False):
    """Each state of a game of random rules in which this phase asks for a move, with the seat."""
    rng = Random(seed)
    seats = GAME.seats(rng.randint(3, 5), seed)
    rules = {} if usual else any_rules(GAME, len(seats), rng)
    found = []

    def note(state, move):
        if state.phase.value == phase and not state.detectives[move.seat].dummy:
            found.append((state.copy(), move.seat))

    players = [rng.choice(["random", "easy"]) for _ in seats]
    play_out(Record("terror", rules, seats, deal=seed, bot_seed=seed), players, before_move=note)
    return found


def reveals(state, number, seat, card):
    """An incident as it is opened with this second card, against all that the others may hold."""
    present = [other for other, detective in enumerate(state.detectives) if detective.present]
    hands = [
        {card} if other == seat else set(still_held(state.rules, state.detectives[other].first))
        for other in present
    ]
    for cards in product(*hands):
        opened = state.copy()
        opened.incident = number - 1
        opened.takers = ((None, None),) * (number - 1)
        for other, second in zip(present, cards, strict=True):
            opened.detectives[other].second = (second,) * 5
            opened.detectives[other].powers = (0,) * (number - 1)
        incident.reveal(opened, ignore_event)
        yield opened


def season_end(state, seat, *won):
    """A seat's score if it won these cards and sent all to Coop, and whether each was arrested."""
    state = state.copy()
    detective = state.detectives[seat]
    detective.unset += won
    told = []
    check_masterminds(state, seat, told.append)
    if state.rules.joins_coop(state.season):
        detective.set_cards(stand=())
    checks = {e.card: e.arrested for e in told if isinstance(e, events.MastermindChecked)}
    return scoring.score(state.rules, detective), checks
