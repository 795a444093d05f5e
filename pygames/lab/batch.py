"""Playing a stretch of a study's deals. This is what a process or a web worker does."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.errors import RecordError
from pygames.kit.measures import Measure, Reading, Watcher, wins
from pygames.lab.study import Study
from pygames.lab.tally import Played, Tally
from pygames.match.headless import play_out

#: The one measure that every game has. Its rows are the seats, from "1".
SEAT_WINS = Measure("seat_wins", "wins", "share", even=True)


class Batch(NamedTuple):
    table: int
    start: int
    stop: int


def play_game(study: Study, table: int, variant: int, number: int) -> Played:
    watcher: Watcher | None = None

    def before_move(state: Any, move: object) -> None:
        nonlocal watcher
        watcher = watcher or study.metrics.watch(state)

    def tell(event: object) -> None:
        if watcher:
            watcher.hear(event)

    start = study.record(table, variant, number)
    record, state = play_out(start, study.players(table), tell, before_move)
    assert watcher is not None
    counts, outliers = watcher.read()
    shares = registry.game(study.game).outcome(state).shares
    seats = {str(n + 1): wins(shares[n]) for n in range(study.contenders(table, variant))}
    return Played(Reading({SEAT_WINS.name: seats, **counts}, outliers), record.moves)


def play_batch(
    study: Study, batch: Batch, play: Callable[[Study, int, int, int], Played] = play_game
) -> Tally:
    if study.other_bots:
        raise RecordError("lab.errors.other_bots", version=study.bots)
    tally, began = Tally(), perf_counter()
    for number in range(batch.start, batch.stop):
        games = [
            play(study, batch.table, variant, number) for variant in range(len(study.variants))
        ]
        tally.add(number, games, study.metrics.outliers)
    tally.seconds = perf_counter() - began
    return tally
