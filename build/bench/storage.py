"""What opening, saving and finishing a game cost, beside a short history and a long one."""

from __future__ import annotations

import argparse
import gc
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from statistics import median
from typing import cast

from pygames import registry
from pygames.core.record import Record
from pygames.kit.host import Host
from pygames.match.play import play_out
from pygames.shell.storage.library import Library

HISTORIES = (10, 1000)
#: Timing noise; anything that went through the history would be many times over.
TOLERANCE = 1.25


class MemoryStorage(dict[str, str]):
    def set(self, key: str, value: str) -> None:
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)


class MemoryHost:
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
        self.host = MemoryHost()
        self.library = Library(cast(Host, self.host), print)
        self.ids = (f"game{number}" for number in count())
        for _ in range(games):
            self.finish()
        self.library.start(self.late)
        self.prepared = dict(self.host.storage)

    def open(self) -> None:
        library = Library(cast(Host, self.host), print)
        assert library.settings and library.open("terror") and not library.troubled

    def save(self) -> None:
        assert self.library.save(self.late)

    def finish(self) -> None:
        self.library.finish(replace(self.finished, id=next(self.ids)), self.last_state)

    def statistics(self) -> None:
        assert self.library.statistics()

    def microseconds(self, operation: Callable[[Session], None]) -> float:
        gc.collect(0)  # or a collection can fall on the same session in every round
        start = time.process_time()
        operation(self)
        spent = time.process_time() - start
        for key in self.host.storage.keys() - self.prepared.keys():
            self.host.storage.remove(key)
        return spent * 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    rounds = max(1, parser.parse_args().rounds)
    sessions = [Session(games) for games in HISTORIES]
    print(f"{'median µs':<12}" + "".join(f"{games:>7} games" for games in HISTORIES) + "   ratio")
    ratios = []
    for operation in (Session.open, Session.save, Session.finish, Session.statistics):
        runs = [[session.microseconds(operation) for session in sessions] for _ in range(rounds)]
        short, long = map(median, zip(*runs, strict=True))
        ratios.append(long / short)
        print(f"{operation.__name__:<12}{short:>13.0f}{long:>13.0f}{ratios[-1]:>8.2f}")
    size = sum(len(key + text) for key, text in sessions[-1].prepared.items()) // HISTORIES[-1]
    print(f"A finished four-seat game of 24 takes {size} characters.")
    return int(max(ratios) > TOLERANCE)


if __name__ == "__main__":
    raise SystemExit(main())
