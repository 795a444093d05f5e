"""The HTML that opens the page and the report: the answer, its one chart, and the rule sets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from pygames.kit.answers import Reading, StudyAnswer
from pygames.kit.html import Child, Html, h
from pygames.lab.answer import further_findings, paragraph, verdict_in_words
from pygames.lab.html_parts import letter
from pygames.lab.labels import Labels
from pygames.lab.plain_words import PlainWords


def answer_card(labels: Labels, answer: StudyAnswer, *steps: Child) -> Html:
    """Draw the answer, the buttons that lead on from it, and its chart."""
    t = labels.t
    verdict = [[h("strong.lab-verdict", t(word)), " "] for word in verdict_in_words(answer)]
    return h(
        "section.lab-answer",
        h("p.lab-sentences", verdict, paragraph(t, answer.sentences)),
        bool(answer.bars) and _chart(labels, answer),
        any(steps) and h(".lab-steps", steps),
    )


def _chart(labels: Labels, answer: StudyAnswer) -> Html:
    """Draw plain bars from 0. Each is labelled by what tells it from the others."""
    bars = answer.bars
    words = PlainWords(labels)
    measure = labels.figures.measures[bars[0].measure]
    has_tables = len({bar.table for bar in bars}) > 1
    has_rows = len({bar.row for bar in bars}) > 1
    has_variants = len({bar.variant for bar in bars}) > 1
    if has_variants and labels.study.sweep:
        order = list(labels.sweep_ticks())
        bars = sorted(bars, key=lambda bar: (bar.table, order.index(bar.variant)))
    fair = {bar: labels.figures.even_share(measure, bar.table, bar.variant) for bar in bars}
    ends = [0, *(bar.value for bar in bars), *filter(None, fair.values())]
    low = min(ends)
    span = (max(ends) - low) * 1.04 or 1

    def at(value: float) -> float:
        return 100 * (value - low) / span

    def row(bar: Reading) -> Html:
        names = [
            has_variants and words.bar_name(bar.variant),
            has_rows and bar.label,
            (has_tables or len(bars) == 1) and labels.table(bar.table),
        ]
        start, end = sorted((at(0), at(bar.value)))
        line = fair[bar]
        return h(
            "li",
            h(
                "span.lab-bar-name",
                has_variants and letter(bar.variant),
                _joined(names),
            ),
            h(
                "span.lab-track",
                h("i.lab-bar", style=f"left:{start:.1f}%;width:{end - start:.1f}%"),
                line is not None and h("i.lab-fair", style=f"left:{at(line):.1f}%"),
            ),
            h("b", bar.shown),
            cls={"named": bar in answer.named},
        )

    first = bars[0]
    study = labels.study
    shared = [
        has_variants and bool(study.sweep) and labels.t(f"{study.game}.options.{study.sweep}"),
        not has_rows and first.label,
        not has_tables and len(bars) > 1 and labels.table(first.table),
        labels.compares and not has_variants and labels.variants()[first.variant],
    ]
    notes = [
        _joined(shared),
        any(fair.values()) and labels.t("lab.answers.fair_line"),
    ]
    return h(
        "figure.lab-chart",
        h("figcaption", h("b", labels.title(measure)), (h("span", note) for note in notes if note)),
        h("ul", map(row, bars)),
    )


def _joined(parts: Iterable[str | Literal[False]]) -> str:
    return " · ".join(part for part in parts if part)


def further_panel(labels: Labels, answer: StudyAnswer) -> Child:
    lines = [h("li", line) for line in further_findings(labels, answer)]
    title = h("h2", labels.t("lab.answers.also"))
    return bool(lines) and h("section.panel.lab-findings", title, h("ul", lines))


def rule_sets_panel(labels: Labels) -> Html:
    """List each rule set with what it changes."""
    items = (
        h(
            "li",
            letter(variant),
            h("div", h("b", name), (h("p.note", line) for line in labels.changes(variant))),
        )
        for variant, name in enumerate(labels.variants())
    )
    return h("section.panel", h("h2", labels.t("lab.words.rule_sets")), h("ul.lab-legend", items))
