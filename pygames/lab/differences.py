"""Classify each difference in a study's figures, and choose those to report first."""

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
from pygames.lab.t_distribution import Z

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
    #: Whether it is surely too small to matter. A clear difference can be.
    is_small: bool = False

    @property
    def bound(self) -> float:
        """The largest size of the difference that its interval allows."""
        return max(map(abs, self.gap.interval or (inf,)))


def differences(figures: StudyFigures, cells: Iterable[Cell]) -> Iterator[Difference]:
    """Yield each cell's difference from A, and from an even share, where it has one."""
    study = figures.study
    for cell in cells:
        if cell.variant in study.copies_of_first:
            continue
        estimate, change, change_test, even_test = figures.by_cell[cell]
        if change and change_test:
            yield _classified(figures, cell, change, change_test)
        if even_test:
            even = figures.even_share(figures.measures[cell.measure], cell.table, cell.variant)
            assert even is not None
            found = _classified(figures, cell, estimate.less(even), even_test)
            # A comparison of a rule set with itself must not ask for more deals.
            if not (found.more_deals and study.compares_nothing):
                yield found._replace(against_even=True)


def least_that_matters(figures: StudyFigures, cell: Cell) -> float:
    if figures.measures[cell.measure].unit == "share":
        return _LEAST_OF_SHARES
    baseline = figures.by_cell[cell._replace(variant=0)].estimate.value
    return max(_LEAST_PART_OF_MEAN * abs(baseline), _LEAST_OF_MEANS)


def _classified(figures: StudyFigures, cell: Cell, gap: Estimate, test: Significance) -> Difference:
    least = least_that_matters(figures, cell)
    found = Difference(cell, "clear", gap, size=abs(gap.value) / least)
    found = found._replace(is_small=gap.games >= stats.ENOUGH_GAMES and found.bound <= least)
    if test.is_clear:
        return found
    if found.is_small:
        return found._replace(kind="small")
    low, high = gap.interval or (-inf, inf)
    is_likely = gap.games >= stats.ENOUGH_GAMES and not low <= 0 <= high
    more_deals = deals_to_settle(figures, cell.table, gap, least, test.family_size)
    return found._replace(kind="likely" if is_likely else "unsettled", more_deals=more_deals)


def deals_to_settle(
    figures: StudyFigures, table: int, gap: Estimate, least: float, family_size: int
) -> int:
    """Return the further deals that should show a gap to be clear, or smaller than ``least``."""
    threshold = stats.p_threshold(figures.study.analysis_round + 1) / family_size
    deals = figures.table_totals[table].deals
    return _rounded(deals * (_times_as_many(gap, least, threshold) - 1))


def _times_as_many(gap: Estimate, least: float, threshold: float) -> float:
    """Return the factor by which the games must grow to show this gap to be clear, or small."""
    enough = stats.ENOUGH_GAMES / gap.games
    if gap.interval is None:
        return enough
    error = (gap.interval[1] - gap.interval[0]) / (2 * Z)
    # With no ``least`` to fall below, a gap near 0 would ask for games without end.
    size = abs(gap.value) if least else max(abs(gap.value), error)
    # Rounded up to two decimals, because the last bits differ by machine.
    critical = ceil(-NormalDist().inv_cdf(threshold / 2) * 100) / 100
    to_show = (critical + _POWER) / size if size else inf
    to_bound = (Z + _POWER) / (least - size) if size < least else inf
    if not error:
        return enough
    return max((error * min(to_show, to_bound)) ** 2, enough)


def _rounded(deals: float) -> int:
    """Round a number of deals up to a round figure, since it is only an estimate."""
    step = max(_ROUND_DEALS, 10 ** (len(str(int(deals))) - 2))
    return int(step * max(ceil(deals / step), 1))


def top_differences(figures: StudyFigures, count: int, told: Iterable[Cell]) -> list[Difference]:
    """Choose the differences to report after those ``told``, preferably about other things."""
    study, measures = figures.study, figures.measures
    told = set(told)
    cells = [
        cell
        for cell in figures.by_cell
        if measures[cell.measure].shape != "histogram"
        and cell not in told
        and (cell.measure != SEAT_WINS.name or (study.has_first_bot and cell.row == "1"))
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
    for cell in told:
        reported.update([cell.measure, (cell.measure, cell.row)])

    def rank(found: Difference) -> tuple[object, ...]:
        cell = found.cell
        is_news = found.kind in ("clear", "likely")
        return (
            found.more_deals > 0,
            cell.measure not in study.focus,
            # Whoever compares rules asks first what changes.
            found.against_even and len(study.variants) > 1,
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
    while candidates and len(chosen) < count:
        best = min(candidates, key=rank)
        chosen.append(best)
        candidates.remove(best)
        reported.update([best.cell.measure, (best.cell.measure, best.cell.row)])
    return chosen
