"""Play and measure a batch of a study's deals. A process or a web worker runs this."""

from __future__ import annotations

import gc
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.record import Record
from pygames.kit.measures import Measure, Measurements, Watcher, win_count
from pygames.kit.playtesting import HabitWatcher
from pygames.kit.screen import Needs
from pygames.lab.study import Study
from pygames.lab.totals import PlayedGame, Totals
from pygames.match.headless import play_out

#: The one measure that every game has. Its rows are the seats, from "1".
SEAT_WINS = Measure("seat_wins", "wins", "share", is_win_rate=True)
#: How the players play. Only a playtest counts this, and its game names the rows.
HABITS = Measure("habits", "habits", "share")
#: Bots make many small objects and few cycles, so the usual 700 wastes a twentieth of the time.
_OBJECTS_BETWEEN_COLLECTIONS = 30_000


class DealBatch(NamedTuple):
    """The deals from ``start`` up to ``stop``, to be played at one table under every variant."""

    table: int
    start: int
    stop: int


def play_game(
    study: Study, table: int, variant: int, number: int, *, with_habits: bool = False
) -> PlayedGame:
    start = study.record(table, variant, number)
    watcher: Watcher | None = None
    habits: HabitWatcher | None = None

    def before_move(state: Any, move: object) -> None:
        nonlocal watcher, habits
        if watcher is None:
            watcher = study.metrics.watch(state)
            if with_habits:
                seats = range(study.contenders(table, variant))
                habits = registry.playtesting(study.game).watch_habits(state, seats)

    def on_event(event: object) -> None:
        if watcher:
            watcher.on_event(event)
        if habits:
            habits.on_event(event)

    record, state = play_out(start, study.bots(table, number), on_event, before_move)
    assert watcher is not None
    measured = measurements_of(record, state, watcher)
    if habits:
        measured = measured._replace(counts={**measured.counts, HABITS.name: habits.counts()})
    return PlayedGame(measured, record.moves)


play_with_habits = partial(play_game, with_habits=True)


def measurements_of(record: Record, state: Any, watcher: Watcher) -> Measurements:
    """Return what a watcher has measured in a finished game, with the wins by seat."""
    game = registry.game(record.game)
    shares = game.outcome(state).shares
    contenders = game.contenders(record.rules, len(shares))
    seats = {str(seat + 1): win_count(shares[seat]) for seat in range(contenders)}
    measured = watcher.measurements()
    return measured._replace(counts={SEAT_WINS.name: seats, **measured.counts})


def play_batch(
    study: Study, batch: DealBatch, play: Callable[[Study, int, int, int], PlayedGame] = play_game
) -> Totals:
    """Play a batch and add it up. A caller may pass ``play`` to keep or reuse the games."""
    if study.other_bots_version:
        raise RecordError("lab.errors.other_bots", version=study.bots_version)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    totals = Totals()
    variants = range(len(study.variants))
    began = perf_counter()
    for number in range(batch.start, batch.stop):
        games = [play(study, batch.table, variant, number) for variant in variants]
        totals.add(number, games, study.metrics.outliers)
    totals.seconds = perf_counter() - began
    return totals


def play_for_needs(study: Study) -> Needs:
    """Play a study of one table and one variant, and list what each of its games needed."""
    games = [play_game(study, 0, 0, number).measurements.needs for number in range(study.deals)]
    return {component: [game[component] for game in games] for component in games[0]}
