from xml.etree import ElementTree

import pytest

from build.measure._svg_charts import svg_file
from pygames.kit.charts import COLOURS, Group, Mark, bars, curves, histograms

TEN_TICKS = {series: str(series) for series in range(10)}


def coloured(chart):
    shapes = ElementTree.fromstring(chart.svg("a chart")).iter("rect")
    boxes = [shape.attrib for shape in shapes if shape.get("fill") in COLOURS]
    return [{n: float(box[n].rstrip("%")) for n in ("x", "width", "height")} for box in boxes]


def test_bars_share_a_scale_and_a_negative_one_points_left():
    long, short, negative = coloured(bars([Group("", [Mark(v, None, "")]) for v in (4, 2, -1)]))
    assert long["width"] == pytest.approx(2 * short["width"], abs=0.02)
    assert negative["x"] + negative["width"] == pytest.approx(long["x"], abs=0.02)


def test_histograms_share_a_scale_between_series():
    group = Group("0", [Mark(0.6, (0.5, 0.7), "", 0), Mark(0.3, (0.2, 0.4), "", 1)])
    tall, low = coloured(histograms([group], "AB"))
    assert tall["height"] == pytest.approx(2 * low["height"], abs=0.2)


@pytest.mark.parametrize("draw", [bars, histograms])
def test_nothing_but_zeros_can_be_drawn(draw):
    assert coloured(draw([])) == []
    (box,) = coloured(draw([Group("", [Mark(0, (0, 0), "0")])]))
    assert box["width"] * box["height"] == 0


def test_a_picture_is_a_file_whose_labels_stay_text():
    chart = bars([Group("<b>&", [Mark(1, (0.5, 2), "1", reference=1)])], "A")
    root = ElementTree.fromstring(svg_file("Title", ["A: one"], [("Head", "caption", chart)]))
    assert {"Title", "A: one", "caption", "<b>&"} <= set(root.itertext())


@pytest.mark.parametrize("draw", [bars, histograms, lambda groups: curves(groups, TEN_TICKS)])
def test_a_chart_taller_than_a_page_is_drawn_whole_in_parts(draw):
    chart = draw([Group("row", [Mark(1, None, "", series) for series in range(10)])] * 8)
    parts = ElementTree.fromstring(chart.svg("a chart")).findall("svg")
    assert max(int(part.get("height")) for part in parts) < 300
    assert sum(int(part.get("height")) for part in parts) == chart.height
    assert sum(len(part.find("g")) for part in parts) == len(list(filter(None, chart.shapes)))
