"""The chance of winning over a game. A tap on it goes to that decision."""

from __future__ import annotations

from bisect import bisect_left

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.match.analysis import Analysis


def chart(t: Translator, analysis: Analysis, current: int) -> Html:
    """Draw the chart on a grid of 100 by 100, which is stretched to fit."""
    width = 100 / max(len(analysis.decisions), 1)

    def point(nth: float, chance: float) -> str:
        return f"{nth * width:.2f},{100 - 100 * chance:.1f}"

    points = [
        point(nth, chance)
        for nth, (_, verdict) in enumerate(analysis.judged)
        for chance in (verdict.best_chance, verdict.played_chance)
    ]
    end = len(analysis.judged) - 1
    if analysis.complete and analysis.result is not None:
        end += 1
        points.append(point(end, analysis.result))
    here = bisect_left(analysis.decisions, current)
    line = " ".join(points)
    picture = h(
        "svg",
        h("path.even", d="M0 50H100"),
        bool(points) and h("polygon", points=f"0,100 {line} {point(end, 0)}"),
        h("polyline", points=line),
        h("path.here", d=f"M{here * width:.2f} 0V100"),
        (
            h(
                "rect",
                x=f"{(nth - 0.5) * width:.2f}",
                width=f"{width:.2f}",
                height=100,
                data_act=f"stop {index}",
            )
            for nth, index in enumerate(analysis.decisions)
        ),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    marks = (
        h(
            "b",
            rank,
            data_act=f"stop {judged.stop}",
            style=f"left:{analysis.decisions.index(judged.stop) * width:.2f}%;"
            f"top:{100 - 100 * judged.verdict.played_chance:.1f}%",
        )
        for rank, judged in enumerate(analysis.costliest(), 1)
    )
    scale = h(".review-scale", h("span", "100%"), h("span", "0%"))
    plot = h(".review-plot", picture, marks)
    return h(".review-chart", scale, plot, role="img", aria_label=t("shell.review.chart"))
