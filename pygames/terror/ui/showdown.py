"""One incident on the whole screen: its prizes over the city, and the power track."""

from __future__ import annotations

from pygames.kit.html import Html, fragment, h
from pygames.kit.table import Scene
from pygames.kit.widgets import button, icon
from pygames.terror.options import INCIDENTS
from pygames.terror.rules import events
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, suit_of
from pygames.terror.rules.names import suit_name
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.attacks import attack_name
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.pieces import place_name, taken_by
from pygames.terror.ui.power_track import power_track, taker_of
from pygames.terror.ui.prize_notes import own_seat, prize_notes
from pygames.terror.view import View

PHASES = (Phase.CHALLENGE, Phase.ROLL, Phase.TAKE, Phase.DISCARD)
#: Small enough to stay under the prizes' names.
_SUN_SIZE = 66


def showdown(scene: Scene[View]) -> Html:
    return fragment(
        backdrop(scene.view.season, _SUN_SIZE), _incident_header(scene), power_track(scene)
    )


def _incident_header(scene: Scene[View]) -> Html:
    t, view = scene.t, scene.view
    steps = (h("i", cls={"past": n <= view.incident}) for n in range(1, INCIDENTS + 1))
    return h(
        ".t-showdown-head",
        h(
            "h2",
            t("terror.table.incident", number=view.incident),
            " ",
            h("small", t(attack_name(view.incident, view.top[view.incident - 1]))),
        ),
        h("span.t-steps", steps, aria_hidden=True),
        button([icon("files"), t("terror.show.board")], "explain board", kind="small"),
        _prize(scene, TOP),
        _prize(scene, BOTTOM),
    )


def _prize(scene: Scene[View], row: int) -> Html:
    t, view = scene.t, scene.view
    card = view.prizes(view.incident)[row]
    taker = taker_of(view, row)
    notes = [t(note) for note in prize_notes(view, own_seat(scene), card)]
    if taker is not None:
        notes = [taken_by(scene, taker)]
    elif _are_prizes_given(scene):
        notes = [t("terror.table.unclaimed")]
    is_lost = isinstance(scene.event, events.Unclaimed) and taker is None
    return h(
        "button.t-showdown-prize",
        h(
            "span.t-prize-holder",
            taker is None and pieces.incident_card(view.rules, card, f"prize-{row}"),
        ),
        h(
            "span.t-prize-words",
            h("span.t-medal", t(place_name(row + 1)), cls=f"place-{row + 1}"),
            " ",
            h("b", t(suit_name(suit_of(card))), h("span.sr-only", f" {VALUE[card]}")),
            ((" ", h("small", note)) for note in notes),
        ),
        cls={"lost": is_lost},
        type="button",
        data_act=f"explain card {card}",
    )


def _are_prizes_given(scene: Scene[View]) -> bool:
    has_begun = len(scene.view.takers) == scene.view.incident
    return has_begun and not isinstance(scene.event, events.Won | events.DeadHeat)
