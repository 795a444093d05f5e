"""Pictures of cards, dice and badges. The element around each labels it for screen readers."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import HERO, ID, Rules
from pygames.terror.rules.cards import VALUE, Card, is_mastermind, suit_of
from pygames.terror.rules.detective import DetectiveView
from pygames.terror.rules.dice import Die
from pygames.terror.rules.names import card_name, dummy_name
from pygames.terror.ui.portraits import silhouette

EMBLEMS = {
    "R": "unlit-bomb",
    "B": "commercial-airplane",
    "G": "biohazard",
    "Y": "pistol-gun",
    "P": "barrier",
    "W": "human-target",
}
#: The outline and the facets of each die. The two dice differ in shape as well as in colour.
DIE_SHAPES = {
    (6, "green"): ("M12 6h40q6 0 6 6v40q0 6-6 6H12q-6 0-6-6V12q0-6 6-6z", "M12 12h40v40H12z"),
    (6, "red"): ("M32 1l31 31-31 31L1 32z", "M32 8l24 24-24 24L8 32z"),
    (8, "green"): ("M32 2l27 15v30L32 62 5 47V17z", "M32 2l27 45H5z"),
    (8, "red"): ("M32 1l31 31-31 31L1 32z", "M32 1l22 40H10zM10 41l22 22 22-22"),
    (10, "green"): (
        "M32 2l29 24v12L32 62 3 38V26z",
        "M32 2l19 39-19 10-19-10zM13 41L3 38M51 41l10-3M32 51v11",
    ),
    (10, "red"): (
        "M32 2l30 20-30 41L2 22z",
        "M32 63l19-39-19-11-19 11zM32 13V2M2 22l11 2M62 22l-11 2",
    ),
    (12, "green"): (
        "M32 2l18 6 11 15v18L50 56l-18 6-18-6L3 41V23L14 8z",
        "M32 11l20 15-8 23H20l-8-23zM32 11V2M52 26l9-3M44 49l6 7M20 49l-6 7M12 26l-9-3",
    ),
    (12, "red"): ("M32 1l31 23-12 37H13L1 24z", "M32 11l21 16-8 25H19l-8-25z"),
}


@lru_cache(maxsize=256)
def incident_card(rules: Rules, card: Card | None, fly: str | None = None) -> Html:
    if card is None:
        return h("span.t-card.back", icon("police-badge"), aria_hidden=True)
    return h(
        "span.t-card",
        h("b", VALUE[card]),
        icon(EMBLEMS[suit_of(card)]),
        cls={f"suit-{suit_of(card)}": True, "mastermind": is_mastermind(rules, card)},
        data_fly=fly,
        aria_hidden=True,
    )


def assist_card(rules: Rules) -> Html:
    return h(
        "span.t-card.assist", h("b", rules.assist_value), icon("shaking-hands"), aria_hidden=True
    )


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


def card_row(t: Translator, rules: Rules, cards: Iterable[Card], assists: int = 0) -> Html:
    """Cards side by side, named for a screen reader."""
    cards = sorted(cards)
    names = [t(card_name(card)) for card in cards] + [t("terror.names.assist")] * assists
    if not names:
        return h("span.t-cards.empty", t("terror.names.none"))
    pictures = [incident_card(rules, card) for card in cards] + [assist_card(rules)] * assists
    return h("span.t-cards", pictures, role="img", aria_label=", ".join(names))


@cache
def die(kind: Die, face: int | None = None) -> Html:
    outline, facets = DIE_SHAPES[kind.faces, kind.name]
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


def damage_marks(detective: DetectiveView) -> Html:
    """A mark for each point of the damage limit, filled for the damage taken."""
    marks = range(0 if detective.dummy else detective.damage_limit)
    return h("span.t-damage", (h("i", cls={"hit": mark < detective.damage}) for mark in marks))


def place_name(place: int) -> Message:
    return Message(f"terror.names.place_{place}")


def shown_name(scene: Scene[Any], seat: int) -> str:
    return scene.t("kit.common.text", text=name_of(scene, seat))


def taken_by(scene: Scene[Any], seat: int) -> str:
    key = "discarded_by" if scene.view.detectives[seat].dummy else "taken_by"
    return scene.t(f"terror.table.{key}", who=name_of(scene, seat))


def name_of(scene: Scene[Any], seat: int) -> Message | str:
    if scene.view.detectives[seat].dummy:
        dummies = scene.view.rules.dummies
        return dummy_name(seat + dummies - len(scene.seats), dummies)
    return seat_name(ID, scene.seats[seat])
