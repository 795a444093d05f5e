"""What is kept of a table's games: a few sums for each figure, however many games there are."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from pygames.kit.measures import Counts, Outlier, Reading

#: A variant, a measure and one of its rows.
SumsKey = tuple[int, str, str]
_NOTHING: Counts = {}


class Sums(NamedTuple):
    """Over the games that count, each of which adds x out of n. The baseline's are y and m."""

    games: int
    x: int
    n: int
    xx: int
    xn: int
    nn: int
    xy: int
    xm: int
    ny: int
    nm: int


class Played(NamedTuple):
    reading: Reading
    moves: Sequence[str]


class Holder(NamedTuple):
    """The game that holds a record. Of two, the one that sorts first holds it."""

    rank: int
    number: int
    value: int
    moves: Sequence[str]


@dataclass
class Tally:
    deals: int = 0
    moves: int = 0
    #: The time that the games took, added up over all processes.
    seconds: float = field(default=0.0, compare=False)
    cells: dict[SumsKey, list[int]] = field(default_factory=dict)
    #: By variant and outlier.
    holders: dict[tuple[int, str], Holder] = field(default_factory=dict)

    def sums(self, cell: SumsKey) -> Sums | None:
        return Sums._make(self.cells[cell]) if cell in self.cells else None

    def add(self, number: int, games: Sequence[Played], outliers: Sequence[Outlier]) -> None:
        """Count one deal, as it went under each variant."""
        self.deals += 1
        for variant, (reading, moves) in enumerate(games):
            self.moves += len(moves)
            for measure, counts in reading.counts.items():
                baseline = games[0].reading.counts.get(measure, _NOTHING) if variant else _NOTHING
                self._add_counts(variant, measure, counts, baseline)
            for name, lowest in outliers:
                if (value := reading.outliers.get(name)) is not None:
                    rank = value if lowest else -value
                    self._challenge((variant, name), Holder(rank, number, value, moves))

    def _add_counts(self, variant: int, measure: str, counts: Counts, baseline: Counts) -> None:
        for row, (x, n) in counts.items():
            if not n:
                continue
            sums = self.cells.get((variant, measure, row))
            if sums is None:
                sums = self.cells[variant, measure, row] = [0] * len(Sums._fields)
            # In the order of Sums, spelt out because this runs a hundred times a game.
            sums[0] += 1
            sums[1] += x
            sums[2] += n
            sums[3] += x * x
            sums[4] += x * n
            sums[5] += n * n
            if row in baseline:
                y, m = baseline[row]
                sums[6] += x * y
                sums[7] += x * m
                sums[8] += n * y
                sums[9] += n * m

    def _challenge(self, key: tuple[int, str], rival: Holder) -> None:
        self.holders[key] = min(self.holders.get(key, rival), rival)

    def __add__(self, other: Tally) -> Tally:
        total = Tally(
            self.deals + other.deals,
            self.moves + other.moves,
            self.seconds + other.seconds,
            {cell: list(sums) for cell, sums in self.cells.items()},
            dict(self.holders),
        )
        for cell, sums in other.cells.items():
            total.cells[cell] = list(map(add, sums, total.cells.get(cell, [0] * len(sums))))
        for key, holder in other.holders.items():
            total._challenge(key, holder)
        return total

    def to_json(self) -> str:
        lists = [list(self.cells.items()), list(self.holders.items())]
        return json.dumps([self.deals, self.moves, self.seconds, *lists])

    @classmethod
    def from_json(cls, text: str) -> Tally:
        deals, moves, seconds, cells, holders = json.loads(text)
        return cls(
            deals,
            moves,
            seconds,
            {(variant, measure, row): sums for (variant, measure, row), sums in cells},
            {
                (variant, name): Holder(rank, number, value, tuple(moves))
                for (variant, name), (rank, number, value, moves) in holders
            },
        )
