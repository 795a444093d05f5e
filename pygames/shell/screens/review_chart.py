"""The chance of winning over a game. A tap on it goes to that decision."""

from __future__ import annotations

from bisect import bisect_left

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.shell.screens.reviewed_game import ReviewedGame


def chart(t: Translator, game: ReviewedGame, current: int | None = None) -> Html:
    """Draw the chart on a grid of 100 by 100, which is stretched to fit."""
    analysis = game.analysis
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
    here = None if current is None else bisect_left(analysis.decisions, current)
    line = " ".join(points)
    picture = h(
        "svg",
        h("path.even", d="M0 50H100"),
        bool(points) and h("polygon", points=f"0,100 {line} {point(end, 0)}"),
        h("polyline", points=line),
        here is not None and h("path.here", d=f"M{here * width:.2f} 0V100"),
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
            "b.review-rank",
            rank,
            data_act=f"stop {judged.stop}",
            style=f"left:{analysis.decisions.index(judged.stop) * width:.2f}%;"
            f"top:{100 - 100 * judged.verdict.played_chance:.1f}%",
        )
        # The costliest is drawn last, so that no other mark hides it.
        for rank, judged in reversed(list(enumerate(analysis.costliest(), 1)))
    )
    scale = h(".review-scale", h("span", "100%"), h("span", "0%"))
    plot = h(".review-plot", picture, marks)
    caption = h("figcaption", t("shell.review.chart", whose=game.whose))
    return h("figure.review-chart", caption, h("div", scale, plot, aria_hidden=True))
