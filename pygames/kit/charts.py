"""Charts with error bars, in SVG.

Widths are percentages and there is no viewBox, so a chart fills any box while its text keeps its
size. All styling is in attributes, so it looks the same in the page, a report and a file.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from pygames.kit.html import Child, Html, h

#: Mid-tones that show on paper and on a dark page. A letter always goes with the colour.
COLOURS = (
    "#4d94d6",
    "#e08a2e",
    "#3fa886",
    "#cf6ba9",
    "#9b87e0",
    "#a9a032",
    "#dd6b5c",
    "#8a97a3",
    "#55b5c4",
    "#b98f62",
)

# Heights are in pixels, and widths in percent.
_LINE = 22
_BAR = 14
_GAP = 8
_COLUMN_HEIGHT = 72
_TALLEST = 700
_LETTER_WIDTH = 6.0
_PLOT_WIDTH = 55.0
_DOT_MARGIN = 4.0
_DOT_WIDTH = 4.0
_MOST_TICKS = 8


class Mark(NamedTuple):
    """One value in a chart, with its error bar and its text."""

    value: float
    interval: tuple[float, float] | None
    text: str
    #: Which of the compared series it belongs to.
    series: int = 0
    #: Shown after the text, in smaller type.
    aside: str = ""
    #: Where a dashed line goes.
    reference: float | None = None


class Group(NamedTuple):
    label: str
    marks: Sequence[Mark]


class Chart(NamedTuple):
    shapes: Sequence[Child]
    height: int
    #: Where each part that stands alone ends: how many shapes there are by then, and the height.
    part_ends: Sequence[tuple[int, int]]

    def svg(self, label: str) -> Html:
        """Draw the chart. One too tall for a printed page is drawn in parts, so none is cut."""
        if self.height <= _TALLEST:
            return _svg(self.shapes, self.height, role="img", aria_label=label)
        parts = (
            _svg(h("g", self.shapes[first:last], transform=f"translate(0 {-top})"), bottom - top)
            for (first, top), (last, bottom) in pairwise([(0, 0), *self.part_ends])
        )
        return h("div", parts, role="img", aria_label=label)


def _svg(shapes: Child, height: int, **attributes: str) -> Html:
    return h(
        "svg.chart", shapes, width="100%", height=height, fill="currentColor", font_size=13,
        overflow="visible", display="block", **attributes,
    )  # fmt: skip


def bars(groups: Sequence[Group], letters: Sequence[str] = (), *, up_to: float = 0) -> Chart:
    """Draw horizontal bars under each group's label, on one scale that includes 0 and ``up_to``."""
    low, high = _extent(groups)
    high = max(high, up_to)
    left = _LETTER_WIDTH if letters else 0

    def x(value: float) -> float:
        return left + (value - low) / (high - low) * (_PLOT_WIDTH - left)

    shapes: list[Child] = []
    part_ends = []
    y = 0
    for label, marks in groups:
        if label:
            shapes.append(h("text", label, x=0, y=y + 14, font_weight=600))
            y += _LINE - 2
        for mark in marks:
            middle = y + _LINE // 2
            start, end = sorted((x(0), x(mark.value)))
            band = {"y": middle - _BAR // 2, "height": _BAR, "rx": 2}
            shapes += [
                bool(letters) and h("text", letters[mark.series], x=0, y=middle + 4),
                h("rect", x=_pc(left), width=_pc(_PLOT_WIDTH - left), opacity=0.08, **band),
                h("rect", x=_pc(start), width=_pc(end - start), fill=COLOURS[mark.series], **band),
                _value_text(mark, middle + 4),
            ]
            if mark.interval:
                ends = [_pc(x(end)) for end in mark.interval]
                shapes.append(_line(ends[0], middle, ends[1], middle))
                shapes += [_line(end, middle - 4, end, middle + 4) for end in ends]
            if mark.reference is not None:
                at = _pc(x(mark.reference))
                shapes.append(_line(at, y, at, y + _LINE, dashes="3 2.5"))
            y += _LINE
        y += _GAP
        part_ends.append((len(shapes), y))
    return Chart(shapes, y, part_ends)


def histograms(groups: Sequence[Group], letters: Sequence[str] = ()) -> Chart:
    """Draw a histogram for each series, with a column for each group, all on one scale."""
    high = _extent(groups)[1]
    left = _LETTER_WIDTH if letters else 0
    step = (100 - left) / max(len(groups), 1)
    small = {"text_anchor": "middle", "font_size": 11 if len(groups) < 8 else 9.5}
    shapes: list[Child] = []
    part_ends = []
    floor = 0
    for series in sorted({mark.series for group in groups for mark in group.marks}):
        floor += _COLUMN_HEIGHT + _LINE
        if letters:
            shapes.append(h("text", letters[series], x=0, y=floor - 4))
        shapes.append(h("rect", x=_pc(left), y=floor, width=_pc(100 - left), height=1, opacity=0.4))
        for column, group in enumerate(groups):
            centre = left + (column + 0.5) * step
            shapes.append(h("text", group.label, x=_pc(centre), y=floor + 14, opacity=0.8, **small))
            for mark in (mark for mark in group.marks if mark.series == series):
                values = (mark.value, *(mark.interval or (mark.value, mark.value)))
                top, lower, upper = (
                    round(floor - max(value, 0) / high * _COLUMN_HEIGHT, 1) for value in values
                )
                box = {"y": top, "width": _pc(step * 0.8), "height": round(floor - top, 1)}
                shapes += [
                    h("rect", x=_pc(centre - step * 0.4), fill=COLOURS[series], **box),
                    _line(_pc(centre), lower, _pc(centre), upper),
                    h("text", mark.text, x=_pc(centre), y=round(upper - 4, 1), **small),
                ]
        floor += _LINE - 4
        part_ends.append((len(shapes), floor))
    return Chart(shapes, floor, part_ends)


def dots(values: Sequence[float], series: int, reference: Mark | None = None) -> Chart:
    """Draw each value as a dot over a number line. ``reference`` is a dashed line with its text."""
    ends = [*values, reference.value] if reference else values
    step = 1 if 0 < max(ends) - min(ends) <= 5 else 5
    step *= max(ceil((max(ends) - min(ends)) / step / _MOST_TICKS), 1)
    low = int(min(ends) // step) * step
    high = max(ceil(max(ends) / step) * step, low + step)

    def x(value: float) -> float:
        return _DOT_MARGIN + (value - low) / (high - low) * (100 - 2 * _DOT_MARGIN)

    # Each dot goes into the lowest row in which it touches no other.
    last_in_row: list[float] = []
    placed = []
    for at in sorted(map(x, values)):
        free = (row for row, last in enumerate(last_in_row) if at - last >= _DOT_WIDTH)
        row = next(free, len(last_in_row))
        last_in_row[row : row + 1] = [at]
        placed.append((at, row))
    axis = _LINE + _BAR * len(last_in_row)
    shapes: list[Child] = [h("rect", y=axis, width="100%", height=1, opacity=0.4)]
    for tick in range(low, high + 1, step):
        shapes.append(h("text", tick, x=_pc(x(tick)), y=axis + 15, text_anchor="middle"))
    for at, row in placed:
        shapes.append(
            h("circle", cx=_pc(at), cy=axis - _GAP - _BAR * row, r=6, fill=COLOURS[series])
        )
    if reference:
        where = x(reference.value)
        anchor = "start" if where < 50 else "end"
        shapes.append(_line(_pc(where), _BAR + 2, _pc(where), axis, dashes="3 2.5"))
        shapes.append(h("text", reference.text, x=_pc(where), y=12, text_anchor=anchor))
    height = axis + _LINE
    return Chart(shapes, height, [(len(shapes), height)])


def curves(groups: Sequence[Group], ticks: Mapping[int, str]) -> Chart:
    """Draw a curve for each group, on one scale. ``ticks`` labels the series from the left."""
    low, high = _extent(groups, from_zero=False)
    order = list(ticks)
    width = 100 / len(ticks)
    small = {"text_anchor": "middle", "font_size": 11 if len(ticks) < 8 else 9.5}
    shapes: list[Child] = []
    part_ends = []
    floor = 0

    def x(series: int, across: float = 0.5) -> str:
        return _pc((order.index(series) + across) * width)

    def y(value: float) -> float:
        return round(floor - _GAP - (value - low) / (high - low) * _COLUMN_HEIGHT, 1)

    for label, marks in groups:
        if label:
            shapes.append(h("text", label, x=0, y=floor + 14, font_weight=600))
            floor += _LINE - 4
        floor += _COLUMN_HEIGHT + _LINE + _GAP
        shapes.append(h("rect", y=floor, width="100%", height=1, opacity=0.4))
        shapes += [
            h("text", s, x=x(n), y=floor + 14, opacity=0.8, **small) for n, s in ticks.items()
        ]
        for one, next_one in pairwise(sorted(marks, key=lambda mark: order.index(mark.series))):
            ends = x(one.series), y(one.value), x(next_one.series), y(next_one.value)
            shapes.append(h("g", _line(*ends), color=COLOURS[0]))
        for mark in marks:
            at = x(mark.series)
            lower, upper = map(y, mark.interval or (mark.value, mark.value))
            if mark.reference is not None:
                even = y(mark.reference)
                shapes.append(_line(x(mark.series, 0), even, x(mark.series, 1), even, "3 3"))
            shapes += [
                _line(at, lower, at, upper),
                h("circle", cx=at, cy=y(mark.value), r=4.5, fill=COLOURS[mark.series]),
                h("text", mark.text, x=at, y=round(upper - 5, 1), **small),
            ]
        floor += _LINE
        part_ends.append((len(shapes), floor))
    return Chart(shapes, floor, part_ends)


def _extent(groups: Sequence[Group], *, from_zero: bool = True) -> tuple[float, float]:
    values = [0.0] if from_zero or not groups else []
    for group in groups:
        for mark in group.marks:
            values += [mark.value, *(mark.interval or ())]
            if mark.reference is not None:
                values.append(mark.reference)
    low, high = min(values), max(values)
    return (low, high) if low < high else (low, low + 1)


def _value_text(mark: Mark, y: int) -> Html:
    return h(
        "text", h("tspan", mark.text, font_weight=700),
        h("tspan", f" {mark.aside}", font_size=11, opacity=0.8), x=_pc(_PLOT_WIDTH + 2), y=y,
    )  # fmt: skip


def _line(x1: str, y1: float, x2: str, y2: float, dashes: str | None = None) -> Html:
    return h(
        "line", x1=x1, y1=y1, x2=x2, y2=y2,
        stroke="currentColor", stroke_width=1.5, stroke_dasharray=dashes,
    )  # fmt: skip


def _pc(percent: float) -> str:
    return f"{percent:.2f}%"
