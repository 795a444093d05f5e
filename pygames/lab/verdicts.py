"""Conclusions as sentences: those under a chart, and those that open a result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.kit.measures import Measure
from pygames.lab.conclusions import Conclusion, conclusions, headlines
from pygames.lab.wording import Wording


class Verdict(NamedTuple):
    text: str
    #: The further deals that it asks for.
    more: int = 0


def verdicts(words: Wording, measure: Measure, tables: Sequence[int]) -> list[Verdict]:
    """Each clear difference in a measure, and what can be said of all the rest."""
    cells = (cell for cell, _ in words.figures(measure, tables))
    found, lines = list(conclusions(words.findings, cells)), []
    for against_even in (False, True):
        group = [each for each in found if each.against_even == against_even]
        clear = [each for each in group if each.kind == "clear"]
        lines += [_clear(words, each, with_table=len(tables) > 1) for each in clear]
        if rest := [each for each in group if each.kind != "clear"]:
            lines.append(_unclear(words, rest, len(tables) > 1, are_others=bool(clear)))
    return lines


def _clear(words: Wording, found: Conclusion, *, with_table: bool) -> Verdict:
    label, is_up = words.label(found.cell, with_table=with_table), found.gap.value > 0
    if found.against_even:
        side = "above_even" if is_up else "below_even"
        return Verdict(words.t(f"lab.words.{side}", label=label))
    key = "higher" if is_up else "lower"
    return Verdict(words.t(f"lab.words.{key}", label=label, change=_gap(words, found)))


def _unclear(
    words: Wording, rest: list[Conclusion], with_table: bool, *, are_others: bool
) -> Verdict:
    """The question that is nearest to an answer speaks for all."""
    t, base = words.t, _base(words, rest[0])
    unsettled = [each for each in rest if each.more]
    if not unsettled:
        key = "no_other_larger" if are_others else "none_larger"
        widest = max(rest, key=lambda each: each.bound)
        return Verdict(t(f"lab.words.{key}", base=base, bound=_bound(words, widest)))
    found = max(unsettled, key=lambda each: (each.kind == "hint", each.size))
    measure = words.findings.measures[found.cell.measure]
    label = words.label(found.cell, with_table=with_table) or words.title(measure)
    text = t(
        "lab.words.likely" if found.kind == "hint" else "lab.words.too_few",
        label=label,
        base=base,
        change=_gap(words, found),
        more=f"{found.more:,}",
    )
    return Verdict(text, found.more)


def opening(words: Wording) -> list[Verdict]:
    """The biggest findings, in a sentence each."""
    return [Verdict(_headline(words, found), found.more) for found in headlines(words.findings)]


def _headline(words: Wording, found: Conclusion) -> str:
    t, cell = words.t, found.cell
    measure = words.findings.measures[cell.measure]
    where = words.label(cell, with_table=len(words.study.tables) > 1, with_variant=False)
    what = (
        t("lab.findings.within", title=words.title(measure), where=where)
        if where
        else words.title(measure)
    )
    if found.kind == "plain":
        return t("lab.findings.plain", what=what, figure=words.in_full(measure, found.gap))
    sides = _sides(words, found)
    if found.kind == "clear":
        return t("lab.findings.clear", what=what, sides=sides, change=_gap(words, found))
    if found.kind == "small":
        return t("lab.findings.small", what=what, sides=sides, bound=_bound(words, found))
    key = "hint" if found.kind == "hint" else "open"
    return t(f"lab.findings.{key}", what=what, sides=sides, more=f"{found.more:,}")


def _sides(words: Wording, found: Conclusion) -> str:
    """The two figures that were compared."""
    t, cell, findings = words.t, found.cell, words.findings
    measure, letter = findings.measures[cell.measure], words.tag(cell.variant)

    def shown(variant: int) -> str:
        return words.value(measure, findings.figures[cell._replace(variant=variant)].estimate)

    def even(variant: int) -> str:
        return f"{findings.even_share(measure, cell.table, variant):.1%}"

    def beside_even(variant: int) -> str:
        return t(
            "lab.findings.under_one",
            letter=words.tag(variant),
            now=shown(variant),
            was=even(variant),
        )

    now = shown(cell.variant)
    if found.against_even:
        alone = t("lab.findings.against_even", now=now, was=even(cell.variant))
        return beside_even(cell.variant) if words.compares else alone
    if findings.even_shares_differ(measure, cell.table):
        return t("lab.findings.from_even", first=beside_even(0), other=beside_even(cell.variant))
    return t("lab.findings.under_both", first=words.tag(0), letter=letter, now=now, was=shown(0))


def _base(words: Wording, found: Conclusion) -> str:
    return words.t("lab.words.even_share") if found.against_even else words.letter(0)


def _gap(words: Wording, found: Conclusion) -> str:
    return words.in_full(words.findings.measures[found.cell.measure], found.gap, change=True)


def _bound(words: Wording, found: Conclusion) -> str:
    measure = words.findings.measures[found.cell.measure]
    return words.value(measure, found.gap._replace(value=found.bound), change=True).lstrip("+")
