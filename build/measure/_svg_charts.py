"""Draws the lab's charts as an SVG file, for the docs."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.kit.charts import COLOURS, Chart
from pygames.kit.html import Child, h

_FILE_WIDTH = 760
_MARGIN = 20


def svg_file(title: str, legend: Sequence[str], parts: Sequence[tuple[str, str, Chart]]) -> str:
    """Return an SVG file with a title, a legend, and each chart under its heading and note."""
    shapes: list[Child] = [h("text", title, x=_MARGIN, y=32, font_size=17, font_weight=700)]
    y = 44
    for colour, line in zip(COLOURS, legend, strict=False):
        shapes.append(h("rect", x=_MARGIN, y=y + 4, width=12, height=12, rx=2, fill=colour))
        shapes.append(h("text", line, x=_MARGIN + 18, y=y + 15))
        y += 20
    for heading, note, chart in parts:
        box = {"width": _FILE_WIDTH - 2 * _MARGIN, "height": chart.height}
        shapes.append(h("text", heading, x=_MARGIN, y=y + 26, font_size=15, font_weight=700))
        shapes.append(h("text", note, x=_MARGIN, y=y + 43, font_size=11, fill="#555b63"))
        shapes.append(h("svg", chart.shapes, x=_MARGIN, y=y + 52, overflow="visible", **box))
        y += chart.height + 52
    return h(
        "svg", h("title", title), h("rect", width="100%", height="100%", rx=8, fill="#fff"), shapes,
        xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {_FILE_WIDTH} {y + 12}",
        width=_FILE_WIDTH, role="img", color="#1d2127", fill="currentColor",
        font_family="system-ui, sans-serif", font_size=13,
    )  # fmt: skip
