"""From tallies to figures, and to which differences among them are clear."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from pygames.kit.measures import Measure
from pygames.lab import stats
from pygames.lab.batch import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import Study, level_of
from pygames.lab.tally import Tally


class Cell(NamedTuple):
    measure: str
    table: int
    row: str
    variant: int


@dataclass
class Claim:
    """That there is a difference. Its p-value ends up adjusted for all the other claims."""

    p: float
    #: How many claims it was corrected with, and whether it stands after that.
    family: int = 1
    clear: bool = False


class Figure(NamedTuple):
    estimate: Estimate
    #: This variant less the first, on the same deals. Wins count from each one's even share.
    change: Estimate | None = None
    changed: Claim | None = None
    #: That this chance of winning is not an even share.
    uneven: Claim | None = None


class Disagreement(NamedTuple):
    """That two levels differ: on a figure under the first variant, or on another's change."""

    cell: Cell
    other_table: int
    claim: Claim


class Findings:
    """Unless ``judged``, there are only the estimates, with no comparisons or claims."""

    def __init__(self, study: Study, tallies: Sequence[Tally], *, judged: bool = True) -> None:
        self.study, self.judged = study, judged
        self.tallies = tuple(tallies)
        self.measures = {measure.name: measure for measure in study.metrics.measures}
        self.measures[SEAT_WINS.name] = SEAT_WINS
        self.figures = {
            Cell(measure, table, row, variant): self._figure(table, variant, measure, row)
            for table, tally in enumerate(tallies)
            for variant, measure, row in sorted(tally.cells)
        }
        doubts = list(self._between_levels()) if judged else []
        self._correct(doubts)
        self.disagreements = [doubt for doubt in doubts if doubt.claim.clear]

    def even_share(self, measure: Measure, table: int, variant: int = 0) -> float | None:
        seats = self.study.contenders(table, variant)
        return 1 / seats if measure.even and seats > 1 else None

    def even_shares_differ(self, measure: Measure, table: int) -> bool:
        """Whether the variants differ in what an even share is."""
        variants = range(len(self.study.variants))
        return len({self.even_share(measure, table, variant) for variant in variants}) > 1

    def _figure(self, table: int, variant: int, name: str, row: str) -> Figure:
        tally, measure = self.tallies[table], self.measures[name]
        sums, base = tally.sums((variant, name, row)), tally.sums((0, name, row))
        assert sums is not None
        figure = Figure(stats.share(sums) if measure.unit == "share" else stats.mean(sums))
        if not self.judged:
            return figure
        even = self.even_share(measure, table, variant)
        if variant and base and measure.shape != "spread":
            # With fewer rivals everybody wins more often, which is no finding.
            expected = (even or 0) - (self.even_share(measure, table) or 0)
            of_shares = measure.unit == "share"
            change, p = stats.difference(sums, base, of_shares=of_shares, expected=expected)
            figure = figure._replace(change=change, changed=Claim(p))
        if even:
            figure = figure._replace(uneven=Claim(stats.against(sums, even)))
        return figure

    def _between_levels(self) -> Iterator[Disagreement]:
        tables = self.study.tables
        pairs = [
            (one, other)
            for (one, ours), (other, theirs) in combinations(enumerate(tables), 2)
            if len(ours) == len(theirs) and level_of(ours[-1]) != level_of(theirs[-1])
        ]
        for cell in self.figures:
            if self.measures[cell.measure].shape == "spread":
                continue
            for other in (other for one, other in pairs if one == cell.table):
                here, there = self.compared(cell), self.compared(cell._replace(table=other))
                if here and there:
                    yield Disagreement(cell, other, Claim(stats.apart(here, there)))

    def compared(self, cell: Cell) -> Estimate | None:
        """What levels may disagree on: the first variant's figure, and each other's change."""
        figure = self.figures.get(cell)
        return figure and (figure.change if cell.variant else figure.estimate)

    def _correct(self, doubts: list[Disagreement]) -> None:
        """Holm's correction, over the measures that the study asks about, and over the rest."""
        claims = [(doubt.cell, doubt.claim) for doubt in doubts] + [
            (cell, claim)
            for cell, figure in self.figures.items()
            for claim in (figure.changed, figure.uneven)
            if claim
        ]
        focus, threshold = self.study.focus, stats.threshold(self.study.look)
        for asked in (True, False):
            family = [claim for cell, claim in claims if (cell.measure in focus) == asked]
            for claim, p in zip(family, stats.holm([claim.p for claim in family]), strict=True):
                claim.p, claim.family, claim.clear = p, len(family), p < threshold
