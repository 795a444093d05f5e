"""The HTML that the page and the report share: charts and tables of figures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from pygames.kit import charts
from pygames.kit.html import Child, Html, h
from pygames.kit.measures import ONLY_ROW, Measure
from pygames.lab.figures import Cell, Figure
from pygames.lab.labels import Labels
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.sentences import chart_sentences, level_disagreements
from pygames.lab.study import LETTERS

#: Draws the button after a sentence that asks for this many more deals.
MoreDealsButton = Callable[[int], Child]


def _no_button(deals: int) -> Child:
    return None


def fits_one_chart(measure: Measure) -> bool:
    """Whether the measure is one number, so that one chart can show it for all tables."""
    return measure.rows == (ONLY_ROW,) and measure.shape == "bars" and measure != SEAT_WINS


def chart(
    labels: Labels, measure: Measure, tables: Sequence[int], rows: Sequence[str] = ()
) -> charts.Chart:
    """Draw a measure at these tables. ``rows`` limits it to some rows."""
    shown = labels.ordered_figures(measure, tables, rows)
    groups = [
        charts.Group(
            labels.label(row, with_table=len(tables) > 1, with_variant=False),
            [_mark(labels, measure, cell, figure) for cell, figure in variants],
        )
        for row, variants in groupby(shown, lambda pair: pair[0]._replace(variant=0))
    ]
    if _is_curve(labels, measure):
        return charts.curves(groups, labels.sweep_ticks())
    draw = charts.histograms if measure.shape == "histogram" else charts.bars
    return draw(groups, LETTERS if labels.compares else "")


def _is_curve(labels: Labels, measure: Measure) -> bool:
    return bool(labels.study.sweep) and measure.shape == "bars"


def caption(
    labels: Labels, measure: Measure, tables: Sequence[int], rows: Sequence[str] = ()
) -> str:
    """Say what a chart shows, and from how many games."""
    shown = labels.ordered_figures(measure, tables, rows)
    games = sorted({figure.estimate.games for _, figure in shown}) or [0]
    count = f"{games[0]:,}" if len(games) == 1 else f"{games[0]:,}–{games[-1]:,}"
    even = labels.figures.even_share(measure, tables[0]) is not None
    key = "lab.words.caption_even" if even else "lab.words.caption"
    if labels.figures.even_shares_differ(measure, tables[0]):
        key = "lab.words.caption_evens"
    return labels.t(key, note=labels.note(measure), games=count)


def measure_card(
    labels: Labels,
    measure: Measure,
    tables: Sequence[int],
    *extras: Child,
    more_button: MoreDealsButton = _no_button,
) -> Html:
    """Draw a measure's title, chart and sentences, followed by ``extras``."""
    title = labels.title(measure)
    lines = [
        h("li", line.text, more_button(line.more_deals))
        for line in chart_sentences(labels, measure, tables)
    ]
    return h(
        "section.lab-panel",
        h("h3", title),
        len(tables) == 1 and h("p.lab-where", labels.table(tables[0])),
        h("p.lab-note", caption(labels, measure, tables)),
        chart(labels, measure, tables).svg(title),
        bool(lines) and h("ul.lab-verdicts", lines),
        *extras,
        data_measure=measure.name,
    )


def disagreements(labels: Labels, measure: Measure) -> Child:
    lines = level_disagreements(labels, measure)
    return bool(lines) and h("ul.lab-verdicts.lab-doubts", (h("li", line) for line in lines))


def figure_table(labels: Labels, measure: Measure, tables: Sequence[int]) -> Html:
    shown = list(labels.ordered_figures(measure, tables))
    title = labels.title(measure)
    changes = any(figure.change for _, figure in shown)
    heads = ["what", "figure", "games", *(["change"] if changes else [])]
    rows = (
        h(
            "tr",
            h("th", labels.label(at, with_table=len(tables) > 1) or title, scope="row"),
            h("td", labels.with_interval(measure, figure.estimate)),
            h("td", f"{figure.estimate.games:,}"),
            changes and h("td", labels.change(measure, figure)),
        )
        for at, figure in shown
    )
    head = h("tr", (h("th", labels.t(f"lab.words.head_{name}"), scope="col") for name in heads))
    return h("table.lab-figures", h("thead", head), h("tbody", rows))


def letter(variant: int, letters: Sequence[str] = LETTERS) -> Html:
    return h("b.lab-letter", letters[variant], style=f"background:{charts.COLOURS[variant]}")


def _mark(labels: Labels, measure: Measure, cell: Cell, figure: Figure) -> charts.Mark:
    estimate = figure.estimate
    value, interval, _ = estimate
    if measure.shape != "histogram":
        text = labels.value(measure, estimate)
        aside = labels.interval(measure, estimate)
        if _is_curve(labels, measure) and measure.unit == "share":
            text = f"{value:.0%}"
        even = labels.figures.even_share(measure, cell.table, cell.variant)
        return charts.Mark(value, interval, text, cell.variant, aside, even)
    return charts.Mark(value, interval, brief_value(measure, value), cell.variant)


def brief_value(measure: Measure, value: float) -> str:
    """Write a value short enough to stand over a histogram's column."""
    brief = f"{value:.0%}" if measure.unit == "share" else f"{value:.2f}".removeprefix("0")
    return brief if value else ""
