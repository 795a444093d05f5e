"""Everybody's score over the game's incidents, with the leader under each."""

from __future__ import annotations

from itertools import groupby

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.options import INCIDENTS
from pygames.terror.ui import pieces
from pygames.terror.ui.history import GameHistory
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.score_lines import counting_order
from pygames.terror.view import View

#: Badges at the lines' ends keep this share of the chart's height between them.
_BADGE_GAP = 0.16
#: Lines differ by more than colour.
_DASHES = ("none", "8 4", "2 4", "12 4 2 4", "5 8")


def lead_chart(scene: Scene[View], history: GameHistory) -> Html:
    t = scene.t
    roles = [detective.role for detective in scene.view.detectives]
    played = scene.view.rules.seasons
    top = max(1, *map(max, history.scores))
    length = len(played) * INCIDENTS
    order = counting_order(scene.view)
    lines = (
        h(
            "polyline",
            points=" ".join(f"{at},{top - row[seat]}" for at, row in enumerate(history.scores)),
            stroke_dasharray=_DASHES[len(order) - 1 - order.index(seat)],
            cls=f"role-{roles[seat]}",
        )
        for seat in order
    )
    seasons = h("path", d="".join(f"M{at} 0V{top}" for at in range(0, length + 1, INCIDENTS)))
    heights = _spread([history.scores[-1][seat] / top for seat in order])
    ends = (
        h(
            "span",
            pieces.badge(roles[seat]),
            history.scores[-1][seat],
            style=f"bottom:{height:.1%}",
        )
        for seat, height in zip(order, heights, strict=True)
    )
    leaders = (
        pieces.badge(roles[seats[0]]) if len(seats) == 1 else h("span", "=")
        for seats in history.leaders()
    )
    names = (h("span", t("terror.table.season", season=season)) for season in played)
    return h(
        ".t-chart",
        h("svg", seasons, lines, viewBox=f"0 0 {length} {top}", preserveAspectRatio="none"),
        h(".t-line-ends", ends),
        h(".t-leaders", leaders),
        h(".t-seasons", names),
        style=f"--seasons:{len(played)}",
        role="img",
        aria_label=t("terror.ending.chart", spells=_lead_periods(scene, history)),
    )


def _spread(rising: list[float]) -> list[float]:
    """The heights, moved apart where they crowd, and kept between 0 and 1."""
    heights = []
    ceiling = 1.0
    for index, height in reversed(list(enumerate(rising))):
        heights.append(max(min(height, ceiling), index * _BADGE_GAP))
        ceiling = heights[-1] - _BADGE_GAP
    return heights[::-1]


def _lead_periods(scene: Scene[View], history: GameHistory) -> list[Message]:
    return [
        Message("terror.ending.spell", who=[name_of(scene, s) for s in seats], count=len(list(run)))
        for seats, run in groupby(history.leaders())
    ]
