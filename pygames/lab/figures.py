"""Turn a study's totals into figures, and test which differences between them are clear."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pygames.kit.measures import Measure
from pygames.lab import stats
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import Study
from pygames.lab.totals import Totals


class Cell(NamedTuple):
    """The address of one figure in a study."""

    measure: str
    table: int
    row: str
    variant: int


@dataclass
class Significance:
    """A test of a difference. ``StudyFigures`` corrects it for the other tests in its family."""

    p: float
    #: The number of tests that were corrected together.
    family_size: int = 1
    is_clear: bool = False


class Figure(NamedTuple):
    estimate: Estimate
    #: This variant less the first, on the same deals. Wins count from each one's even share.
    change: Estimate | None = None
    change_test: Significance | None = None
    #: For a win rate, the test against an even share.
    even_test: Significance | None = None


class Disagreement(NamedTuple):
    """A figure, or its change from A, that differs between two levels or styles of bots."""

    cell: Cell
    other_table: int
    test: Significance


class StudyFigures:
    """All the figures of a study. Unless ``tested``, they have no changes and no tests."""

    def __init__(
        self, study: Study, table_totals: Sequence[Totals], *, tested: bool = True
    ) -> None:
        self.study = study
        self.tested = tested
        self.table_totals = tuple(table_totals)
        self.measures = {measure.name: measure for measure in study.metrics.measures}
        self.measures[SEAT_WINS.name] = SEAT_WINS
        self.by_cell = {
            Cell(measure, table, row, variant): self._figure(table, variant, measure, row)
            for table, totals in enumerate(table_totals)
            for variant, measure, row in sorted(totals.cells)
        }
        candidates = list(self._between_tables()) if tested else []
        self._correct(candidates)
        self.disagreements = [each for each in candidates if each.test.is_clear]

    def even_share(self, measure: Measure, table: int, variant: int = 0) -> float | None:
        seats = self.study.contenders(table, variant)
        return 1 / seats if measure.is_win_rate and seats > 1 else None

    def even_shares_differ(self, measure: Measure, table: int) -> bool:
        """Whether an even share differs between the variants, as it does with dummies."""
        variants = range(len(self.study.variants))
        return len({self.even_share(measure, table, variant) for variant in variants}) > 1

    def _figure(self, table: int, variant: int, name: str, row: str) -> Figure:
        totals = self.table_totals[table]
        measure = self.measures[name]
        sums, base = totals.sums((variant, name, row)), totals.sums((0, name, row))
        assert sums is not None
        figure = Figure(stats.share(sums) if measure.unit == "share" else stats.mean(sums))
        if not self.tested:
            return figure
        even = self.even_share(measure, table, variant)
        if variant and base and measure.shape != "histogram":
            # With fewer rivals everybody wins more often, which is no finding.
            expected = (even or 0) - (self.even_share(measure, table) or 0)
            of_shares = measure.unit == "share"
            change, p = stats.difference(sums, base, of_shares=of_shares, expected=expected)
            figure = figure._replace(change=change, change_test=Significance(p))
        if even:
            figure = figure._replace(even_test=Significance(stats.p_against_share(sums, even)))
        return figure

    def _between_tables(self) -> Iterator[Disagreement]:
        tables = self.study.tables
        pairs = [
            (one, other)
            for (one, ours), (other, theirs) in combinations(enumerate(tables), 2)
            if len(ours) == len(theirs) and ours[-1] != theirs[-1]
        ]
        for cell in self.by_cell:
            if self.measures[cell.measure].shape == "histogram":
                continue
            for other in (other for one, other in pairs if one == cell.table):
                here, there = self.compared(cell), self.compared(cell._replace(table=other))
                if here and there:
                    yield Disagreement(cell, other, Significance(stats.p_between(here, there)))

    def compared(self, cell: Cell) -> Estimate | None:
        """Return what is compared between tables: A's figure, or another variant's change."""
        figure = self.by_cell.get(cell)
        return figure and (figure.change if cell.variant else figure.estimate)

    def _correct(self, candidates: list[Disagreement]) -> None:
        """Apply Holm's correction to the tests of the study's focus, and then to all others."""
        tests = [(each.cell, each.test) for each in candidates]
        tests += [
            (cell, test)
            for cell, figure in self.by_cell.items()
            for test in (figure.change_test, figure.even_test)
            if test
        ]
        threshold = stats.p_threshold(self.study.analysis_round)
        for in_focus in (True, False):
            family = [
                test for cell, test in tests if (cell.measure in self.study.focus) == in_focus
            ]
            for test, p in zip(family, stats.holm([test.p for test in family]), strict=True):
                test.p = p
                test.family_size = len(family)
                test.is_clear = p < threshold
