"""The final count: one detective at a time, from last place up."""

from __future__ import annotations

from itertools import accumulate

from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.ui import pieces
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.pieces import place_name, shown_name
from pygames.terror.ui.rival_styles import revealed_style, style_name
from pygames.terror.ui.score_lines import counting_order, place_of, score_lines, score_panel
from pygames.terror.view import View


def finale(scene: Scene[View]) -> Html:
    """Count one detective's score. Animation step 1 counts the last place, step 2 the next."""
    view = scene.view
    *counted, seat = counting_order(view)[: scene.step_index]
    sums = accumulate((line.total for line in score_lines(view, seat)), initial=0)
    running = (h("span", points, style=f"--nth:{nth}") for nth, points in enumerate(sums))
    place = place_of(view, seat)
    style = revealed_style(scene, seat)
    stamp = style and h("b.t-stamp", scene.t(style_name(style)))
    return h(
        ".t-finale",
        backdrop(view.season),
        h(
            ".t-counting",
            h("header", h("b.t-title", scene.t(place_name(place))), stamp),
            score_panel(scene, seat, h("b.t-total.running", running)),
            id=f"counting-{seat}",
        ),
        h(".t-counted", (_counted(scene, other) for other in reversed(counted))),
        aria_hidden=True,
    )


def _counted(scene: Scene[View], seat: int) -> Html:
    view = scene.view
    return h(
        "span",
        pieces.badge(view.detectives[seat].role),
        h("span.t-name", shown_name(scene, seat)),
        h("b", view.scores()[seat]),
    )
