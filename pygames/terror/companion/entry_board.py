"""A season's cards as they lie on the real table. A tap on one that was entered corrects it."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.terror.companion.choices import ROWS
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.words import answer_name, answer_picture, row_name, say, spot_name
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.entries import Spot
from pygames.terror.rules.position import dealt_face_down
from pygames.terror.ui import pieces
from pygames.terror.view import View

_NUMBERS = range(1, INCIDENTS + 1)


def entry_board(scene: Scene[View], follower: Follower, asked: Spot) -> Html:
    """Draw the incidents, and under them the detectives' cards unless an incident is asked for."""
    rows = [_incident_row(scene, follower, asked, row) for row in ROWS]
    if asked.kind not in ROWS:
        living = (seat for seat, each in enumerate(scene.view.detectives) if not each.martyr)
        rows += (_detective_row(scene, follower, asked, seat) for seat in living)
    numbers = (h("b", number, cls={"asked": number == asked.incident}) for number in _NUMBERS)
    head = h(".t-entry-row.numbers", h("span", scene.t(say("incident"))), numbers, aria_hidden=True)
    return h(".t-entry-board", head, rows, cls={"only-incidents": asked.kind in ROWS})


def _incident_row(scene: Scene[View], follower: Follower, asked: Spot, row: str) -> Html:
    def cell(number: int) -> Html:
        spot = Spot(asked.season, number, row)
        is_face_down = dealt_face_down(spot.season, ROWS.index(row), number - 1)
        back = is_face_down and spot != asked and pieces.incident_card(scene.view.rules, None)
        return _cell(scene, follower, asked, [spot], back)

    return h(".t-entry-row", h("span", scene.t(row_name(row))), map(cell, _NUMBERS))


def _detective_row(scene: Scene[View], follower: Follower, asked: Spot, seat: int) -> Html:
    detective = scene.view.detectives[seat]

    def cell(number: int) -> Html:
        spots = [Spot(asked.season, number, kind, detective.role) for kind in ("first", "second")]
        return _cell(scene, follower, asked, spots, None)

    name = pieces.badge(detective.persona), h("span.t-name", pieces.shown_name(scene, seat))
    classes = {f"role-{detective.persona}": True, "asked": detective.role == asked.role}
    return h(".t-entry-row", h("span", name), map(cell, _NUMBERS), cls=classes)


def _cell(
    scene: Scene[View], follower: Follower, asked: Spot, spots: list[Spot], back: Child
) -> Html:
    t = scene.t
    known = {spot: follower.known[spot] for spot in spots if spot in follower.known}
    pictures = [answer_picture(scene, spot, answer) for spot, answer in known.items()]
    is_asked = asked in spots
    content = pictures or back, is_asked and h("span.t-wanted", "?", aria_hidden=True)
    classes = {"asked": is_asked, "pair": len(known) + is_asked > 1}
    words = [
        say("spot_is", spot=spot_name(scene, spot), answer=answer_name(spot, answer))
        for spot, answer in known.items()
    ]
    entered = [spot for spot in known if spot not in follower.filled]
    if not entered:
        return h(".t-entry-cell", content, h("span.sr-only", t.sentences(words)), cls=classes)
    if len(entered) == 1:
        action = f"correct {entered[0]}"
    else:
        action = f"explain entries {asked.season} {entered[0].incident}"
    return h(
        "button.t-entry-cell",
        content,
        cls=classes,
        type="button",
        data_act=action,
        aria_label=t.sentences([*words, say("tap_to_correct")]),
    )
