"""A measure as HTML, for the page and the report alike: its chart, verdicts and figures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from pygames.kit import charts
from pygames.kit.html import Child, Html, h
from pygames.kit.measures import ONLY, Measure
from pygames.lab.batch import SEAT_WINS
from pygames.lab.findings import Cell, Figure
from pygames.lab.study import LETTERS
from pygames.lab.verdicts import opening, verdicts
from pygames.lab.wording import Wording

#: What follows a verdict that asks for so many more deals.
Offer = Callable[[int], Child]


def _no_offer(deals: int) -> Child:
    return None


def findings_panel(words: Wording, offer: Offer = _no_offer) -> Child:
    lines = [h("li", h("p", line.text), offer(line.more)) for line in opening(words)]
    title = h("h2", words.t("lab.findings.title"))
    return bool(lines) and h("section.panel.lab-findings", title, h("ol", lines))


def spans_tables(measure: Measure) -> bool:
    """Whether it is one number, so that all the tables fit in one chart."""
    return measure.rows == (ONLY,) and measure.shape == "bars" and measure != SEAT_WINS


def chart(
    words: Wording, measure: Measure, tables: Sequence[int], rows: Sequence[str] = ()
) -> charts.Chart:
    """The measure at these tables: the given rows, or all of them."""
    figures = words.figures(measure, tables, rows)
    groups = [
        charts.Group(
            words.label(row, with_table=len(tables) > 1, with_variant=False),
            [_mark(words, measure, cell, figure) for cell, figure in variants],
        )
        for row, variants in groupby(figures, lambda pair: pair[0]._replace(variant=0))
    ]
    if _is_curve(words, measure):
        return charts.curves(groups, words.steps())
    draw = charts.histograms if measure.shape == "spread" else charts.bars
    return draw(groups, LETTERS if words.compares else "")


def _is_curve(words: Wording, measure: Measure) -> bool:
    return bool(words.study.sweep) and measure.shape == "bars"


def caption(
    words: Wording, measure: Measure, tables: Sequence[int], rows: Sequence[str] = ()
) -> str:
    """What the chart shows, and from how many games."""
    games = sorted(
        {figure.estimate.games for _, figure in words.figures(measure, tables, rows)}
    ) or [0]
    count = f"{games[0]:,}" if len(games) == 1 else f"{games[0]:,}–{games[-1]:,}"
    even = words.findings.even_share(measure, tables[0]) is not None
    key = "lab.words.caption_even" if even else "lab.words.caption"
    if words.findings.even_shares_differ(measure, tables[0]):
        key = "lab.words.caption_evens"
    return words.t(key, note=words.note(measure), games=count)


def panel(
    words: Wording, measure: Measure, tables: Sequence[int], *more: Child, offer: Offer = _no_offer
) -> Html:
    title = words.title(measure)
    lines = [h("li", line.text, offer(line.more)) for line in verdicts(words, measure, tables)]
    several = len(words.study.tables) > len(tables)
    return h(
        "section.lab-panel",
        h("h3", title),
        several and h("p.lab-where", words.table(tables[0])),
        h("p.lab-note", caption(words, measure, tables)),
        chart(words, measure, tables).svg(title),
        bool(lines) and h("ul.lab-verdicts", lines),
        *more,
        data_measure=measure.name,
    )


def disagreements(words: Wording, measure: Measure) -> Child:
    lines = words.disagreements(measure)
    return bool(lines) and h("ul.lab-verdicts.lab-doubts", (h("li", line) for line in lines))


def figure_table(words: Wording, measure: Measure, tables: Sequence[int]) -> Html:
    figures = list(words.figures(measure, tables))
    changes = any(figure.change for _, figure in figures)
    heads = ["what", "figure", "games", *(["change"] if changes else [])]
    rows = (
        h(
            "tr",
            h(
                "th",
                words.label(at, with_table=len(tables) > 1) or words.title(measure),
                scope="row",
            ),
            h("td", words.in_full(measure, figure.estimate)),
            h("td", f"{figure.estimate.games:,}"),
            changes and h("td", change_text(words, measure, figure)),
        )
        for at, figure in figures
    )
    head = h("tr", (h("th", words.t(f"lab.words.head_{name}"), scope="col") for name in heads))
    return h("table.lab-figures", h("thead", head), h("tbody", rows))


def change_text(words: Wording, measure: Measure, figure: Figure) -> str:
    if not (figure.change and figure.changed):
        return ""
    key = "lab.words.clear" if figure.changed.clear else "lab.words.unclear"
    return words.t(key, change=words.in_full(measure, figure.change, change=True))


def letter(variant: int) -> Html:
    return h("b.lab-letter", LETTERS[variant], style=f"background:{charts.COLOURS[variant]}")


def _mark(words: Wording, measure: Measure, cell: Cell, figure: Figure) -> charts.Mark:
    value, interval, _ = estimate = figure.estimate
    if measure.shape != "spread":
        text, aside = words.value(measure, estimate), words.interval(measure, estimate)
        if _is_curve(words, measure) and measure.unit == "share":
            text = f"{value:.0%}"
        even = words.findings.even_share(measure, cell.table, cell.variant)
        return charts.Mark(value, interval, text, cell.variant, aside, even)
    brief = f"{value:.0%}" if measure.unit == "share" else f"{value:.2f}".removeprefix("0")
    return charts.Mark(value, interval, brief if value else "", cell.variant)
