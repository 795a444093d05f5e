"""Time the storage's operations with a short history of games and with long ones.

A missed target exits with 1.
"""

from __future__ import annotations

import argparse
import gc
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from statistics import median
from typing import cast

from build.bench._timing import machine
from build.measure._arguments import at_least
from build.measure._figures import Figures, check_target
from pygames import registry
from pygames.core.record import Record
from pygames.kit.device import Device
from pygames.match.headless import play_out
from pygames.shell.storage.library import Library

#: The numbers of finished games in storage.
HISTORIES = (10, 1000, 2000)
ROUNDS = 300
#: This allows for noise. An operation that read every game would take many times as long.
TOLERANCE = 1.25
STORAGE = Figures(
    name="storage",
    title="Storage",
    command="bench storage",
    method=f"""Each operation runs in CPython, on a storage in memory that already holds a number of
        finished games. Each figure is the median processor time of {ROUNDS} runs.""",
    head=("Operation", *(f"With {games:,} games" for games in HISTORIES)),
)


class MemoryStorage(dict[str, str]):
    """A stand-in for the browser's storage."""

    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


class MemoryDevice:
    """The part of a device that a library uses."""

    def __init__(self) -> None:
        self.storage = MemoryStorage()
        self.clock = time.time

    def ask_to_persist(self) -> None:
        """There is no browser to ask."""


class FilledLibrary:
    """A library that holds finished games and a game in progress, and the operations to time."""

    def __init__(self, games: int) -> None:
        seats = registry.game("terror").seats(4, 0)
        fresh = Record("terror", seats=seats, deal=1, bot_seed=1, id="current")
        self.finished, self.last_state = play_out(fresh, ["random"] * len(seats))
        self.late = replace(self.finished, moves=self.finished.moves[:-5])
        self.device = MemoryDevice()
        self.library = Library(cast(Device, self.device), print)
        self.deals = count(2)
        self.ids = (f"game{number}" for number in count())
        for _ in range(games):
            self.finish()
        self.library.start(self.late)
        self.find_a_deal()
        self.percent = self.library.percent_in_use()
        self.prepared = dict(self.device.storage)

    def open(self) -> None:
        library = Library(cast(Device, self.device), print)
        assert library.settings
        assert library.open("terror")
        assert not library.needs_attention

    def save(self) -> None:
        assert self.library.save(self.late)

    def finish(self) -> None:
        self.library.finish(
            replace(self.finished, id=next(self.ids), deal=next(self.deals)), self.last_state
        )

    def statistics(self) -> None:
        assert self.library.history.totals().level_stats

    def find_a_deal(self) -> None:
        assert self.library.find_duplicate(replace(self.late, id="", deal=5, moves=())).duplicate

    def delete(self) -> None:
        """Do all that the History page does once a deletion is confirmed."""
        self.library.delete_finished("game0")
        self.library.percent_in_use(at_most=self.percent)

    def microseconds(self, operation: Callable[[FilledLibrary], None]) -> float:
        """Time an operation, and then put the storage back as it was."""
        gc.collect(0)  # Otherwise a collection can fall on the same library in every round.
        start = time.process_time()
        operation(self)
        spent = time.process_time() - start
        for key in self.device.storage.keys() - self.prepared.keys():
            self.device.storage.remove(key)
        self.device.storage.update(self.prepared)
        return spent * 1e6


OPERATIONS = {
    "Open a late game of 24, replay included": FilledLibrary.open,
    "Save a move": FilledLibrary.save,
    "Finish a game": FilledLibrary.finish,
    "Show the statistics": FilledLibrary.statistics,
    "Find a numbered deal": FilledLibrary.find_a_deal,
    "Delete a finished game": FilledLibrary.delete,
}
#: These must take no longer with the second history than with the first.
LEVEL_OPERATIONS = (FilledLibrary.open, FilledLibrary.save, FilledLibrary.finish)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=at_least(1), default=ROUNDS)
    rounds = parser.parse_args().rounds
    libraries = [FilledLibrary(games) for games in HISTORIES]
    rows = []
    met = []
    for name, operation in OPERATIONS.items():
        runs = [[library.microseconds(operation) for library in libraries] for _ in range(rounds)]
        times = list(map(median, zip(*runs, strict=True)))
        rows.append((name, *(f"{spent:,.0f} µs" for spent in times)))
        if operation in LEVEL_OPERATIONS:
            ratio = times[1] / times[0]
            target = f"at most {TOLERANCE} times as long with {HISTORIES[1]:,} games"
            met.append(check_target(f"{target} ({name}: {ratio:.2f})", met=ratio <= TOLERANCE))
    size = sum(len(key + text) for key, text in libraries[-1].prepared.items()) // HISTORIES[-1]
    note = f"A finished game of 24 with four seats takes {size:,} characters. {machine()}"
    STORAGE.publish(rows, write=rounds == ROUNDS, note=note)
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
