"""The printed incident cards, and the assists that stand in for them."""

from __future__ import annotations

from math import cos, radians, sin

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Box, Pen
from pygames.kit.printed_cards import WHITE, CardFormat, Face, emblem, placed, rectangle
from pygames.terror.options import Rules
from pygames.terror.printing import card_parts as parts
from pygames.terror.printing.colours import GOLD, LIGHT_SUITS, RED, SUIT_COLOURS, Inks, sky_of
from pygames.terror.rules.cards import SUITS, VALUE, Card, is_mastermind, suit_of
from pygames.terror.rules.names import suit_name
from pygames.terror.ui.attacks import PLACES
from pygames.terror.ui.city import DUSK, MIDNIGHT, NIGHT
from pygames.terror.ui.pieces import EMBLEMS

#: The tower and the airport are left out, so that no card sets an airliner beside a tower.
_PLACES = PLACES[:3]
_ASSIST = "shaking-hands"
#: A man in a wide hat and a raised collar, and his eyes, on a square of 64.
_MASTERMIND = (
    "M0 64c2-10 8-14 16-16l-4-17 9 6c-1-3-1-7-1-11C13 26 7 25 3 22c6-3 12-4 17-4l3-13q9-4 18 0"
    "l3 13c5 0 11 1 17 4-4 3-10 4-17 4 0 4 0 8-1 11l9-6-4 17c8 2 14 6 16 16z"
)
_MASTERMIND_EYES = "M23 28l7 2.4-1 1.4-5-1.2zM41 28l-7 2.4 1 1.4 5-1.2z"


def incident_face(t: Translator, rules: Rules, card: CardFormat, incident: Card) -> Face:
    inks = Inks(card.saves_ink)
    suit, value = suit_of(incident), VALUE[incident]
    colour = SUIT_COLOURS[suit]
    scene = parts.above_label(card)
    points = t("terror.printed_cards.points", count=value)
    sun = (scene.left + scene.width - 19, scene.top + 17.5)
    if is_mastermind(rules, incident):
        foreground = _mastermind(t, scene, inks)
    else:
        foreground = _place(scene, value, inks)
    return parts.front(
        f"incident {incident}",
        card,
        not card.saves_ink and _sky(scene, colour),
        h("circle", cx=sun[0], cy=sun[1], r=14.5, fill=inks.paper, stroke=colour, stroke_width=0.8),
        emblem(EMBLEMS[suit], *sun, 20, NIGHT),
        foreground,
        parts.label(card, t(suit_name(suit)), points, colour, _on_suit(suit)),
        parts.indexes(card, str(value), _suit_sign(suit, *parts.INDEX_SIGN, 4.2, inks)),
    )


def incident_back(t: Translator, card: CardFormat) -> Face:
    number = Pen(CONDENSED_BOLD, 24, RED).line(t("terror.cover.short"), 0, 0)
    return parts.back("incident", card, DUSK, t("terror.cover.subtitle"), number)


def assist_face(t: Translator, rules: Rules, card: CardFormat) -> Face:
    inks = Inks(card.saves_ink)
    box = parts.window(card)
    x, y = card.width / 2, 38.5
    radius = box.width / 2 - 8.5
    ring = [
        _suit_sign(suit, x + radius * sin(turn), y - radius * cos(turn), 4.6, inks)
        for suit, turn in zip(SUITS, map(radians, range(0, 360, 60)), strict=True)
    ]
    note = Pen(CONDENSED, 2.7, NIGHT).paragraph(
        t("terror.printed_cards.any_suit"), Box(15.5, 4, box.width - 14, 8)
    )
    points = t("terror.printed_cards.points", count=rules.assist_value)
    return parts.front(
        "assist",
        card,
        h("circle", cx=x, cy=y + 2, r=radius, fill="none", stroke=NIGHT, stroke_width=0.4),
        placed(0, 2, ring, emblem(_ASSIST, x, y, radius * 1.15, NIGHT)),
        rules.has_sets and note,
        parts.label(card, t("terror.names.assist"), points, GOLD, NIGHT),
        parts.indexes(card, str(rules.assist_value), emblem(_ASSIST, *parts.INDEX_SIGN, 8, NIGHT)),
    )


def assist_back(t: Translator, card: CardFormat) -> Face:
    hands = emblem(_ASSIST, 0, -7, 24, NIGHT)
    return parts.back("assist", card, MIDNIGHT, t("terror.names.assist"), hands)


def _sky(scene: Box, colour: str) -> list[Html]:
    """Draw bands of sky, which get narrower and brighter towards the horizon."""
    tops = (scene.height * share for share in (0, 0.24, 0.42, 0.56, 0.67, 0.76))
    return [
        rectangle(scene.left, scene.top + top, scene.width, scene.height - top, fill=band)
        for top, band in zip(tops, sky_of(colour).sky, strict=True)
    ]


def _place(scene: Box, value: int, inks: Inks) -> Html:
    """Draw a place in the city. It depends on the value alone, so other cards cannot change it."""
    shapes, lights = _PLACES[(value - 2) % len(_PLACES)]
    ground = Box(scene.left, scene.top + scene.height - 36, scene.width, 36.1)
    drawing = h("path", d=shapes, fill=inks.silhouette), h("path", d=lights, fill=GOLD)
    return parts.picture(ground, "22 0 138 90", drawing)


def _mastermind(t: Translator, scene: Box, inks: Inks) -> Child:
    size = 38
    foot = scene.top + scene.height
    man = h("path", d=_MASTERMIND, fill=inks.silhouette), h("path", d=_MASTERMIND_EYES, fill=GOLD)
    return (
        placed(scene.left, foot - size + 0.1, man, scale=size / 64),
        parts.stamp(t("terror.printed_cards.mastermind"), scene.left + 21, foot - 8, inks.paper),
    )


def _suit_sign(suit: str, x: float, y: float, radius: float, inks: Inks) -> Child:
    on_colour = inks.on_fill(_on_suit(suit))
    disc = h("circle", cx=f"{x:.2f}", cy=f"{y:.2f}", r=radius, **inks.fill(SUIT_COLOURS[suit]))
    return disc, emblem(EMBLEMS[suit], x, y, radius * 1.45, on_colour)


def _on_suit(suit: str) -> str:
    return NIGHT if suit in LIGHT_SUITS else WHITE
