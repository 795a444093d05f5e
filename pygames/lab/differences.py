"""Classify each difference in a study's figures, and choose the three to report first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil, inf
from statistics import NormalDist
from typing import Literal, NamedTuple, get_args

from pygames.lab import stats
from pygames.lab.figures import Cell, Significance, StudyFigures
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import Study
from pygames.lab.t_distribution import Z

_FINDINGS = 3
#: The least difference between shares that matters.
_LEAST_OF_SHARES = 0.05
#: A difference between means matters from this part of A's mean, but never below this amount.
_LEAST_PART_OF_MEAN = 0.05
_LEAST_OF_MEANS = 0.25
#: This margin, in standard errors, gives the added games an 80% chance of settling a difference.
_POWER = 0.84
_ROUND_DEALS = 50

#: From the most informative down. "likely" has an interval without 0, but fails the correction.
Kind = Literal["clear", "likely", "unsettled", "small", "untested"]
_ORDER = get_args(Kind)


class Difference(NamedTuple):
    cell: Cell
    kind: Kind
    #: The figure less the first variant's, or less an even share. If untested, the figure.
    gap: Estimate
    against_even: bool = False
    #: The gap divided by the least difference that matters.
    size: float = 0
    #: If it is likely or unsettled, the further deals that should settle it.
    more_deals: int = 0

    @property
    def bound(self) -> float:
        """The largest size of the difference that its interval allows."""
        return max(map(abs, self.gap.interval or (inf,)))


def differences(figures: StudyFigures, cells: Iterable[Cell]) -> Iterator[Difference]:
    """Yield each cell's difference from A, and from an even share, where it has one."""
    for cell in cells:
        estimate, change, change_test, even_test = figures.by_cell[cell]
        if change and change_test:
            yield _classified(figures, cell, change, change_test)
        if even_test:
            even = figures.even_share(figures.measures[cell.measure], cell.table, cell.variant)
            assert even is not None
            assert estimate.interval
            low, high = estimate.interval
            gap = Estimate(estimate.value - even, (low - even, high - even), estimate.games)
            yield _classified(figures, cell, gap, even_test)._replace(against_even=True)


def _classified(figures: StudyFigures, cell: Cell, gap: Estimate, test: Significance) -> Difference:
    least = _LEAST_OF_SHARES
    if figures.measures[cell.measure].unit == "mean":
        baseline = figures.by_cell[cell._replace(variant=0)].estimate.value
        least = max(_LEAST_PART_OF_MEAN * abs(baseline), _LEAST_OF_MEANS)
    found = Difference(cell, "clear", gap, size=abs(gap.value) / least)
    if test.is_clear:
        return found
    if gap.games >= stats.ENOUGH_GAMES and found.bound <= least:
        return found._replace(kind="small")
    low, high = gap.interval or (-inf, inf)
    is_likely = gap.games >= stats.ENOUGH_GAMES and not low <= 0 <= high
    threshold = stats.p_threshold(figures.study.analysis_round + 1) / test.family_size
    deals = figures.table_totals[cell.table].deals
    more_deals = _rounded(deals * (_times_as_many(gap, least, threshold) - 1))
    return found._replace(kind="likely" if is_likely else "unsettled", more_deals=more_deals)


def _times_as_many(gap: Estimate, least: float, threshold: float) -> float:
    """Return the factor by which the games must grow to show this gap to be clear, or small."""
    enough = stats.ENOUGH_GAMES / gap.games
    if gap.interval is None:
        return enough
    error = (gap.interval[1] - gap.interval[0]) / (2 * Z)
    size = abs(gap.value)
    # Rounded up to two decimals, because the last bits differ by machine.
    critical = ceil(-NormalDist().inv_cdf(threshold / 2) * 100) / 100
    to_show = (critical + _POWER) / size if size else inf
    to_bound = (Z + _POWER) / (least - size) if size < least else inf
    return max((error * min(to_show, to_bound)) ** 2, enough)


def _rounded(deals: float) -> int:
    """Round a number of deals up to a round figure, since it is only an estimate."""
    step = max(_ROUND_DEALS, 10 ** (len(str(int(deals))) - 2))
    return int(step * max(ceil(deals / step), 1))


def top_differences(figures: StudyFigures) -> list[Difference]:
    """Choose the differences to report first, about different things where there is a choice."""
    study, measures = figures.study, figures.measures
    has_first_bot = any(len(set(lineup)) > 1 for lineup in study.tables)
    cells = [
        cell
        for cell in figures.by_cell
        if measures[cell.measure].shape != "histogram"
        and (cell.measure != SEAT_WINS.name or (has_first_bot and cell.row == "1"))
    ]
    candidates = list(differences(figures, cells))
    tested = {found.cell for found in candidates}
    candidates += [
        Difference(cell, "untested", figures.by_cell[cell].estimate)
        for cell in cells
        if cell not in tested and not cell.variant and len(study.variants) == 1
    ]
    place = {name: place for place, name in enumerate(dict.fromkeys([*study.focus, *measures]))}
    reported: Counter[object] = Counter()
    targets = _targets(study)

    def rank(found: Difference) -> tuple[object, ...]:
        cell = found.cell
        is_news = found.kind in ("clear", "likely")
        return (
            cell.measure not in study.focus,
            # Whoever compares rules asks first what changes.
            found.against_even and len(study.variants) > 1,
            # The first finding is about what the changed options are meant to move.
            bool(reported) or (cell.measure, cell.row) not in targets[cell.variant],
            not is_news,
            reported[cell.measure, cell.row],
            # Who wins is what a designer asks first.
            not measures[cell.measure].is_win_rate or reported[cell.measure] > 0,
            _ORDER.index(found.kind),
            reported[cell.measure],
            -found.size if is_news else place[cell.measure],
            -found.size,
        )

    chosen: list[Difference] = []
    while candidates and len(chosen) < _FINDINGS:
        best = min(candidates, key=rank)
        chosen.append(best)
        candidates.remove(best)
        reported.update([best.cell.measure, (best.cell.measure, best.cell.row)])
    return chosen


def _targets(study: Study) -> list[set[tuple[str, str]]]:
    """Return the measures and rows that each variant's changed options are meant to move."""
    first = study.variants[0].rules
    targets = study.metrics.option_targets
    return [
        {targets[name] for name in targets if variant.rules.get(name) != first.get(name)}
        for variant in study.variants
    ]
