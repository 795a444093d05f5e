"""Draw again all that a seat may not know: nothing that it is given may change.

``tests/<game>/secrets.py`` says what that is, without asking the game's view.
"""

from dataclasses import replace
from importlib import import_module
from itertools import cycle

import pytest

from pygames import registry
from pygames.core.bots import LEVELS, finish
from pygames.core.game import TABLE
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.authority import Authority
from pygames.match.headless import bot, play_out
from pygames.match.match import Match, frames_of
from tests.any_rules import any_rules
from tests.every_game import EVERY_GAME
from tests.fakes import FakeDevice
from tests.shell.games import open_table


def twins(game_id, seed, every=1):
    """At a game's decisions, for each audience: a record, and one that it cannot tell from it."""
    game, rng = registry.game(game_id), Rng(seed)
    resampled = import_module(f"tests.{game_id}.secrets").resampled
    size = game.seat_counts[-1 - seed % len(game.seat_counts)]
    rules = any_rules(game, size, rng)
    start = Record(game_id, rules if seed else {}, game.seats(size, seed), deal=seed, bot_seed=1)
    due = []
    whole, _ = play_out(
        start, ["random"] * size, before_move=lambda state, _: due.append(state.deciders())
    )
    for made in [made for made, deciders in enumerate(due) if deciders][::every]:
        record = replace(whole, id="a1", moves=whole.moves[:made])
        for seat in (*range(size), TABLE):
            twin = replace(resampled(record, seat, rng), deal=1000 + rng.below(1000))
            yield seat, due[made], record, twin


def told(record, seat):
    """All that an authority sends to a session that has just sat down, but for the log."""
    news = []
    Authority(Match(record), FakeDevice()).connect(news.append, seat)
    return news[0]


@EVERY_GAME
@pytest.mark.parametrize("seed", range(3))
def test_the_views_and_the_events_are_the_same(game, seed):
    differed = 0
    for seat, _, record, twin in twins(game, seed, every=1 + seed):
        assert told(twin, seat) == told(record, seat)
        assert frames_of(twin, seat) == frames_of(record, seat)
        differed += Match(twin).state != Match(record).state
    assert differed > 20 or game == "noir"


@EVERY_GAME
@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_move_and_its_reason_are_the_same(game, level):
    styles = registry.manifest(game).styles.characters
    names = cycle([level, *(f"{style}:{level}" for style in styles)])
    compared = 0
    for seat, deciders, *records in twins(game, 0, every=2):
        if seat == deciders[-1]:
            think = bot(registry.game(game), seat, next(names))
            one, other = (finish(think(Match(r).view(seat), Rng(1))) for r in records)
            assert one == other
            compared += 1
    assert compared > 10


def pages(record):
    """The table, its log, its menu, a hint and all that explains itself, with any curtain up."""
    player = open_table(replace(record, hints=True, assisted=True))
    found = [player.html]
    if "lift" in player.actions():
        player.tap("lift")
    topics = [action for action in player.actions() if action.startswith("explain")]
    for action in (*topics[::4], "log", "menu", "hint"):
        player.tap(action)
        found.append(player.html)
        player.app.close_sheet()
    return found


@EVERY_GAME
def test_the_page_is_the_same(game):
    compared = 0
    for seat, deciders, record, twin in twins(game, 0, every=4):
        turn = seat in deciders and told(record, None).turn
        if turn and turn.seat == seat:
            assert pages(twin) == pages(record)
            compared += 1
    assert compared > 5
