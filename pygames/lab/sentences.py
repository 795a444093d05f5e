"""The sentences under each chart of a study's details, with their intervals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.core.bots import style_of
from pygames.kit.measures import Measure
from pygames.lab.differences import Difference, differences
from pygames.lab.labels import Labels


class Sentence(NamedTuple):
    text: str
    #: The further deals that the sentence says are needed.
    more_deals: int = 0


def chart_sentences(labels: Labels, measure: Measure, tables: Sequence[int]) -> list[Sentence]:
    """Say each clear difference in a measure, and sum up the others."""
    cells = (cell for cell, _ in labels.ordered_figures(measure, tables))
    found = list(differences(labels.figures, cells))
    lines = []
    for against_even in (False, True):
        group = [each for each in found if each.against_even == against_even]
        clear = [each for each in group if each.kind == "clear"]
        lines += [_clear(labels, each, with_table=len(tables) > 1) for each in clear]
        if rest := [each for each in group if each.kind != "clear"]:
            lines.append(_unclear(labels, rest, len(tables) > 1, are_others=bool(clear)))
    return lines


def _clear(labels: Labels, found: Difference, *, with_table: bool) -> Sentence:
    label = labels.label(found.cell, with_table=with_table)
    is_up = found.gap.value > 0
    if found.against_even:
        side = "above_even" if is_up else "below_even"
        return Sentence(labels.t(f"lab.words.{side}", label=label))
    key = "higher" if is_up else "lower"
    return Sentence(labels.t(f"lab.words.{key}", label=label, change=_gap(labels, found)))


def _unclear(
    labels: Labels, rest: list[Difference], with_table: bool, *, are_others: bool
) -> Sentence:
    """Sum up the differences that are not clear, by the one that is nearest to being so."""
    t = labels.t
    base = t("lab.words.even_share") if rest[0].against_even else labels.letter(0)
    unsettled = [each for each in rest if each.more_deals]
    if not unsettled:
        key = "no_other_larger" if are_others else "none_larger"
        widest = max(rest, key=lambda each: each.bound)
        return Sentence(t(f"lab.words.{key}", base=base, bound=_bound(labels, widest)))
    found = max(unsettled, key=lambda each: (each.kind == "likely", each.size))
    measure = labels.figures.measures[found.cell.measure]
    label = labels.label(found.cell, with_table=with_table) or labels.title(measure)
    text = t(
        "lab.words.likely" if found.kind == "likely" else "lab.words.too_few",
        label=label,
        base=base,
        change=_gap(labels, found),
        more=f"{found.more_deals:,}",
    )
    return Sentence(text, found.more_deals)


def level_disagreements(labels: Labels, measure: Measure) -> list[str]:
    """Say where bots of different levels or styles give clearly different figures for a measure."""
    lines = []
    for cell, other, _ in labels.figures.disagreements:
        if cell.measure != measure.name:
            continue
        sides = [
            f"{labels.value(measure, estimate, change=cell.variant > 0)} [{labels.table(table)}]"
            for table in (cell.table, other)
            if (estimate := labels.figures.compared(cell._replace(table=table)))
        ]
        label = labels.label(cell, with_table=False)
        if not cell.row:
            label = " · ".join(filter(None, (labels.title(measure), label)))
        styles = {style_of(labels.study.tables[table][-1]) for table in (cell.table, other)}
        key = "lab.words.levels_disagree" if len(styles) == 1 else "lab.words.tables_disagree"
        lines.append(labels.t(key, label=label, sides=sides))
    return lines


def _gap(labels: Labels, found: Difference) -> str:
    return labels.with_interval(labels.figures.measures[found.cell.measure], found.gap, change=True)


def _bound(labels: Labels, found: Difference) -> str:
    measure = labels.figures.measures[found.cell.measure]
    return labels.value(measure, found.gap._replace(value=found.bound), change=True).lstrip("+")
