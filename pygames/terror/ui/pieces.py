"""The things on the table: cards, dice and badges. They are pictures; their holder names them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import ID
from pygames.terror.rules.cards import HERO, VALUE, Card, Die, is_mastermind, suit_of
from pygames.terror.rules.names import card_name
from pygames.terror.ui.portraits import silhouette

EMBLEMS = {
    "R": "unlit-bomb",
    "B": "commercial-airplane",
    "G": "biohazard",
    "Y": "pistol-gun",
    "P": "barrier",
    "W": "human-target",
}
#: The two dice differ in outline as well as in colour: one shows an edge, the other a corner.
_DIE_SHAPES = {
    "green": ("M32 2l27 15v30L32 62 5 47V17z", "M32 2l27 45H5z"),
    "red": ("M32 1l31 31-31 31L1 32z", "M32 1l22 40H10zM10 41l22 22 22-22"),
}


@cache
def incident_card(card: Card | None, fly: str | None = None) -> Html:
    if card is None:
        return h("span.t-card.back", icon("police-badge"), aria_hidden=True)
    return h(
        "span.t-card",
        h("b", VALUE[card]),
        icon(EMBLEMS[suit_of(card)]),
        cls={f"suit-{suit_of(card)}": True, "mastermind": is_mastermind(card)},
        data_fly=fly,
        aria_hidden=True,
    )


def assist_card(value: int) -> Html:
    return h("span.t-card.assist", h("b", value), icon("shaking-hands"), aria_hidden=True)


@cache
def action_card(card: int | None, fly: str | None = None) -> Html:
    if card is None:
        return h("span.t-action.back", aria_hidden=True)
    return h(
        "span.t-action",
        icon("round-star") if card == HERO else h("b", card),
        h("i", "H" if card == HERO else f"{card}h"),
        cls={"hero": card == HERO},
        data_fly=fly,
        aria_hidden=True,
    )


def action_label(t: Translator, card: int | None) -> str:
    if card is None:
        return t("terror.names.face_down")
    return t("terror.names.hero") if card == HERO else str(card)


def card_row(t: Translator, cards: Iterable[Card], assists: int = 0, value: int = 0) -> Html:
    """Cards side by side, named for a screen reader."""
    cards = sorted(cards)
    names = [t(card_name(card)) for card in cards] + [t("terror.names.assist")] * assists
    if not names:
        return h("span.t-cards.empty", t("terror.names.none"))
    pictures = [incident_card(card) for card in cards] + [assist_card(value)] * assists
    return h("span.t-cards", pictures, role="img", aria_label=", ".join(names))


@cache
def die(kind: Die, face: int | None = None) -> Html:
    outline, facets = _DIE_SHAPES[kind.name]
    return h(
        "svg.t-die",
        h("path.body", d=outline),
        h("path.facets", d=facets),
        face is not None and h("text", face, x=32, y=41),
        cls=kind.name,
        viewBox="0 0 64 64",
        aria_hidden=True,
    )


@cache
def badge(role: str) -> Html:
    picture = h("svg", silhouette(role), viewBox="0 0 64 64")
    return h("span.t-badge", picture, cls=f"role-{role}", aria_hidden=True)


@cache
def bust(role: str) -> Html:
    """The silhouette with no badge around it."""
    return h("svg.t-bust", silhouette(role), viewBox="0 0 64 64", aria_hidden=True)


def place_name(place: int) -> Message:
    return Message(f"terror.names.place_{place}")


def shown_name(scene: Scene[Any], seat: int) -> str:
    return scene.t("kit.common.text", text=name_of(scene, seat))


def name_of(scene: Scene[Any], seat: int) -> Message | str:
    return seat_name(ID, scene.seats[seat])
