"""The showdown for a real table: the incident's two cards over the towers."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.power_track import power_track
from pygames.terror.view import View

#: Small enough to stay under the heading.
_SUN_SIZE = 66


def towers(scene: Scene[View]) -> Html:
    t, view = scene.t, scene.view
    prizes = (
        h(
            "span",
            h("span.t-medal", t(pieces.place_name(place)), cls=f"place-{place}"),
            pieces.incident_card(view.rules, card),
            h("span.sr-only", t(card_name(card))),
        )
        for place, card in enumerate(view.prizes(view.incident), 1)
    )
    head = h("header", h("h2", t("terror.table.incident", number=view.incident)), prizes)
    return h(
        ".t-table.t-towers",
        backdrop(view.season, _SUN_SIZE),
        head,
        power_track(scene),
        style=f"--seats:{len(scene.seats)}",
    )
