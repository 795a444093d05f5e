"""Put a study's differences into sentences: the findings at the top, and those under a chart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.kit.measures import Measure
from pygames.lab.differences import Difference, differences, top_differences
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
    """Say where bots of different levels give clearly different figures for a measure."""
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
        lines.append(labels.t("lab.words.levels_disagree", label=label, sides=sides))
    return lines


def top_findings(labels: Labels) -> list[Sentence]:
    """Return the findings that open a study's results, in a sentence each."""
    return [
        Sentence(_finding(labels, found), found.more_deals)
        for found in top_differences(labels.figures)
    ]


def _finding(labels: Labels, found: Difference) -> str:
    t, cell = labels.t, found.cell
    measure = labels.figures.measures[cell.measure]
    where = labels.label(cell, with_table=len(labels.study.tables) > 1, with_variant=False)
    what = labels.title(measure)
    if where:
        what = t("lab.findings.within", title=what, where=where)
    if found.kind == "untested":
        return t("lab.findings.plain", what=what, figure=labels.with_interval(measure, found.gap))
    sides = _sides(labels, found)
    if found.kind == "clear":
        return t("lab.findings.clear", what=what, sides=sides, change=_gap(labels, found))
    if found.kind == "small":
        return t("lab.findings.small", what=what, sides=sides, bound=_bound(labels, found))
    key = "hint" if found.kind == "likely" else "open"
    return t(f"lab.findings.{key}", what=what, sides=sides, more=f"{found.more_deals:,}")


def _sides(labels: Labels, found: Difference) -> str:
    """Describe the two figures that were compared."""
    t, cell, figures = labels.t, found.cell, labels.figures
    measure = figures.measures[cell.measure]
    name = labels.letter_and_name

    def shown(variant: int) -> str:
        return labels.value(measure, figures.by_cell[cell._replace(variant=variant)].estimate)

    def even(variant: int) -> str:
        return f"{figures.even_share(measure, cell.table, variant):.1%}"

    def beside_even(variant: int) -> str:
        now = shown(variant)
        return t("lab.findings.under_one", letter=name(variant), now=now, was=even(variant))

    now = shown(cell.variant)
    if found.against_even:
        alone = t("lab.findings.against_even", now=now, was=even(cell.variant))
        return beside_even(cell.variant) if labels.compares else alone
    if figures.even_shares_differ(measure, cell.table):
        return t("lab.findings.from_even", first=beside_even(0), other=beside_even(cell.variant))
    first, other = name(0), name(cell.variant)
    return t("lab.findings.under_both", first=first, letter=other, now=now, was=shown(0))


def _gap(labels: Labels, found: Difference) -> str:
    return labels.with_interval(labels.figures.measures[found.cell.measure], found.gap, change=True)


def _bound(labels: Labels, found: Difference) -> str:
    measure = labels.figures.measures[found.cell.measure]
    return labels.value(measure, found.gap._replace(value=found.bound), change=True).lstrip("+")
