"""What each comparison comes to: a clear difference, none that matters, or too few games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil, inf
from typing import Literal, NamedTuple

from pygames.lab import stats
from pygames.lab.figures import Cell, Significance, StudyFigures
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.stats import Estimate
from pygames.lab.study import Study
from pygames.lab.t_distribution import Z, normal_critical

_FINDINGS = 3
#: The least difference that matters: of a share, and of a mean, as a part of it or at least.
_OF_A_SHARE, _OF_A_MEAN, _AT_LEAST = 0.05, 0.05, 0.25
#: So many errors to spare give four chances in five that more games settle a question.
_POWER = 0.84
_ROUND_DEALS = 50

#: From the most telling down. A hint's own interval leaves out 0, but it is one among many.
Kind = Literal["clear", "likely", "unsettled", "small", "untested"]
_ORDER: tuple[Kind, ...] = ("clear", "likely", "unsettled", "small", "untested")


class Difference(NamedTuple):
    cell: Cell
    kind: Kind
    #: The figure less the first variant's, or less an even share. If plain, the figure itself.
    gap: Estimate
    against_even: bool = False
    #: The gap, in least differences that matter.
    size: float = 0
    #: For a hint or an open question: the further deals that should settle it.
    more_deals: int = 0

    @property
    def bound(self) -> float:
        """The largest difference that the interval allows."""
        return max(map(abs, self.gap.interval or (inf,)))


def differences(figures: StudyFigures, cells: Iterable[Cell]) -> Iterator[Difference]:
    for cell in cells:
        estimate, change, change_test, even_test = figures.by_cell[cell]
        if change and change_test:
            yield _classified(figures, cell, change, change_test)
        if even_test:
            even = figures.even_share(figures.measures[cell.measure], cell.table, cell.variant)
            assert even is not None and estimate.interval
            low, high = estimate.interval
            gap = Estimate(estimate.value - even, (low - even, high - even), estimate.games)
            yield _classified(figures, cell, gap, even_test)._replace(against_even=True)


def _classified(figures: StudyFigures, cell: Cell, gap: Estimate, test: Significance) -> Difference:
    least = _OF_A_SHARE
    if figures.measures[cell.measure].unit == "mean":
        baseline = figures.by_cell[cell._replace(variant=0)].estimate.value
        least = max(_OF_A_MEAN * abs(baseline), _AT_LEAST)
    found = Difference(cell, "clear", gap, size=abs(gap.value) / least)
    if test.is_clear:
        return found
    if gap.games >= stats.ENOUGH_GAMES and found.bound <= least:
        return found._replace(kind="small")
    low, high = gap.interval or (-inf, inf)
    is_likely = gap.games >= stats.ENOUGH_GAMES and not low <= 0 <= high
    times = _times_as_many(
        gap, least, stats.p_threshold(figures.study.analysis_round + 1) / test.family
    )
    deals = figures.table_totals[cell.table].deals
    return found._replace(
        kind="likely" if is_likely else "unsettled", more_deals=_rounded(deals * (times - 1))
    )


def _times_as_many(gap: Estimate, least: float, p_threshold: float) -> float:
    """If the gap stays as it is: until it is clear, or its interval lies within ``least``."""
    enough = stats.ENOUGH_GAMES / gap.games
    if gap.interval is None:
        return enough
    error, size = (gap.interval[1] - gap.interval[0]) / (2 * Z), abs(gap.value)
    to_show = (normal_critical(p_threshold) + _POWER) / size if size else inf
    to_bound = (Z + _POWER) / (least - size) if size < least else inf
    return max((error * min(to_show, to_bound)) ** 2, enough)


def _rounded(deals: float) -> int:
    """Up, since it is only an estimate."""
    step = max(_ROUND_DEALS, 10 ** (len(str(int(deals))) - 2))
    return int(step * max(ceil(deals / step), 1))


def top_differences(figures: StudyFigures) -> list[Difference]:
    """The biggest findings, about different things where there is a choice."""
    study, measures = figures.study, figures.measures
    has_first_bot = any(len(set(lineup)) > 1 for lineup in study.tables)
    cells = [
        cell
        for cell in figures.by_cell
        if measures[cell.measure].shape != "histogram"
        and (cell.measure != SEAT_WINS.name or (has_first_bot and cell.row == "1"))
    ]
    left = list(differences(figures, cells))
    tested = {found.cell for found in left}
    left += [
        Difference(cell, "untested", figures.by_cell[cell].estimate)
        for cell in cells
        if cell not in tested and not cell.variant and len(study.variants) == 1
    ]
    place = {name: place for place, name in enumerate(dict.fromkeys([*study.focus, *measures]))}
    told: Counter[object] = Counter()
    aimed_at = _aims(study)

    def rank(found: Difference) -> tuple[object, ...]:
        cell, is_news = found.cell, found.kind in ("clear", "likely")
        return (
            cell.measure not in study.focus,
            # Whoever compares rules asks first what changes.
            found.against_even and len(study.variants) > 1,
            bool(told) or (cell.measure, cell.row) not in aimed_at[cell.variant],
            not is_news,
            told[cell.measure, cell.row],
            # Who wins is what a designer asks first.
            not measures[cell.measure].is_win_rate or told[cell.measure] > 0,
            _ORDER.index(found.kind),
            told[cell.measure],
            -found.size if is_news else place[cell.measure],
            -found.size,
        )

    chosen: list[Difference] = []
    while left and len(chosen) < _FINDINGS:
        chosen.append(best := min(left, key=rank))
        left.remove(best)
        told.update([best.cell.measure, (best.cell.measure, best.cell.row)])
    return chosen


def _aims(study: Study) -> list[set[tuple[str, str]]]:
    """For each variant: what its changes from the first are meant to move."""
    first, option_targets = study.variants[0].rules, study.metrics.option_targets
    return [
        {
            option_targets[name]
            for name in option_targets
            if variant.rules.get(name) != first.get(name)
        }
        for variant in study.variants
    ]
