"""What storage costs, beside a short history and a long one."""

from __future__ import annotations

import argparse
import gc
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from statistics import median
from typing import cast

from build.measure._docs import Figures
from pygames import registry
from pygames.core.record import Record
from pygames.kit.device import Device
from pygames.match.play import play_out
from pygames.shell.storage.library import Library

COST = Figures("storage.md", "cost")
HISTORIES = (10, 1000, 2000)
#: Timing noise; anything that went through the history would be many times over.
TOLERANCE = 1.25


class MemoryStorage(dict[str, str]):
    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


class MemoryDevice:
    """The part of a host that a library uses."""

    def __init__(self) -> None:
        self.storage = MemoryStorage()
        self.clock = time.time

    def ask_to_persist(self) -> None:
        """There is no browser to ask."""


class Session:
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
        assert library.settings and library.open("terror") and not library.troubled

    def save(self) -> None:
        assert self.library.save(self.late)

    def finish(self) -> None:
        self.library.finish(
            replace(self.finished, id=next(self.ids), deal=next(self.deals)), self.last_state
        )

    def statistics(self) -> None:
        assert self.library.statistics()

    def find_a_deal(self) -> None:
        assert self.library.meet(replace(self.late, id="", deal=5, moves=())).known

    def delete(self) -> None:
        """All that the History page does after the question."""
        self.library.delete_finished("game0")
        self.library.percent_in_use(at_most=self.percent)

    def microseconds(self, operation: Callable[[Session], None]) -> float:
        gc.collect(0)  # or a collection can fall on the same session in every round
        start = time.process_time()
        operation(self)
        spent = time.process_time() - start
        for key in self.device.storage.keys() - self.prepared.keys():
            self.device.storage.remove(key)
        self.device.storage.update(self.prepared)
        return spent * 1e6


#: The first four have TOLERANCE as their target.
OPERATIONS = {
    "Open a late game of 24, replay included": Session.open,
    "Save a move": Session.save,
    "Finish a game": Session.finish,
    "Show the statistics": Session.statistics,
    "Find a numbered deal": Session.find_a_deal,
    "Delete a finished game": Session.delete,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    rounds = max(1, parser.parse_args().rounds)
    sessions = [Session(games) for games in HISTORIES]
    rows, ratios = [], []
    for name, operation in OPERATIONS.items():
        runs = [[session.microseconds(operation) for session in sessions] for _ in range(rounds)]
        times = list(map(median, zip(*runs, strict=True)))
        ratios.append(times[1] / times[0])
        rows.append((name, *(f"{spent:,.0f} µs" for spent in times)))
    head = ("Finished games", *(f"{games:,}" for games in HISTORIES))
    COST.publish(head, rows, write=rounds == parser.get_default("rounds"), align="lrrr")
    size = sum(len(key + text) for key, text in sessions[-1].prepared.items()) // HISTORIES[-1]
    print(f"A finished four-seat game of 24 takes {size} characters.")
    return int(max(ratios[:4]) > TOLERANCE)


if __name__ == "__main__":
    raise SystemExit(main())
