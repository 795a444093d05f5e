"""The totals of one table's games: a few sums for each figure, however many games there are."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from pygames.kit.measures import Counts, Measurements, Outlier

#: A variant, a measure and one of its rows.
SumsKey = tuple[int, str, str]


class RatioSums(NamedTuple):
    """A figure's sums and sums of products. Each game adds x out of n, or y out of m under A."""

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


class PlayedGame(NamedTuple):
    measurements: Measurements
    moves: Sequence[str]


class OutlierGame(NamedTuple):
    """The game with the most extreme value of an outlier. The most extreme one sorts first."""

    rank: int
    number: int
    value: int
    moves: Sequence[str]


@dataclass
class Totals:
    deals: int = 0
    moves: int = 0
    #: The time that the games took, added up over all processes.
    seconds: float = field(default=0.0, compare=False)
    cells: dict[SumsKey, list[int]] = field(default_factory=dict)
    #: The most extreme game so far, by variant and the outlier's name.
    outliers: dict[tuple[int, str], OutlierGame] = field(default_factory=dict)

    def sums(self, cell: SumsKey) -> RatioSums | None:
        return RatioSums._make(self.cells[cell]) if cell in self.cells else None

    def add(self, number: int, games: Sequence[PlayedGame], outliers: Sequence[Outlier]) -> None:
        """Count one deal, as it went under each variant."""
        self.deals += 1
        for variant, (measurements, moves) in enumerate(games):
            self.moves += len(moves)
            baseline = games[0].measurements.counts if variant else {}
            for measure, counts in measurements.counts.items():
                self._add_counts(variant, measure, counts, baseline.get(measure, {}))
            for name, lowest in outliers:
                if (value := measurements.outliers.get(name)) is not None:
                    rank = value if lowest else -value
                    self._keep_extreme((variant, name), OutlierGame(rank, number, value, moves))

    def _add_counts(self, variant: int, measure: str, counts: Counts, baseline: Counts) -> None:
        for row, (x, n) in counts.items():
            if not n:
                continue
            sums = self.cells.get((variant, measure, row))
            if sums is None:
                sums = self.cells[variant, measure, row] = [0] * len(RatioSums._fields)
            # In the order of RatioSums, spelt out because this runs a hundred times a game.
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

    def _keep_extreme(self, key: tuple[int, str], rival: OutlierGame) -> None:
        self.outliers[key] = min(self.outliers.get(key, rival), rival)

    def __add__(self, other: Totals) -> Totals:
        total = Totals(
            self.deals + other.deals,
            self.moves + other.moves,
            self.seconds + other.seconds,
            {cell: list(sums) for cell, sums in self.cells.items()},
            dict(self.outliers),
        )
        for cell, sums in other.cells.items():
            total.cells[cell] = list(map(add, sums, total.cells.get(cell, [0] * len(sums))))
        for key, outlier in other.outliers.items():
            total._keep_extreme(key, outlier)
        return total

    def to_json(self) -> str:
        lists = [list(self.cells.items()), list(self.outliers.items())]
        return json.dumps([self.deals, self.moves, self.seconds, *lists])

    @classmethod
    def from_json(cls, text: str) -> Totals:
        deals, moves, seconds, cells, outliers = json.loads(text)
        return cls(
            deals,
            moves,
            seconds,
            {(variant, measure, row): sums for (variant, measure, row), sums in cells},
            {
                (variant, name): OutlierGame(rank, number, value, tuple(moves))
                for (variant, name), (rank, number, value, moves) in outliers
            },
        )
