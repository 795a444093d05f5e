"""The printed cards that keep count: of damage, and of the power that a die has added."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.lettering import CONDENSED_BOLD, Pen
from pygames.kit.printed_cards import WHITE, CardFormat, Face, emblem, placed
from pygames.terror.printing import card_parts as parts
from pygames.terror.printing.colours import DIE_COLOURS, RED, Inks
from pygames.terror.rules.dice import Die
from pygames.terror.ui.city import DAWN, NIGHT
from pygames.terror.ui.pieces import DIE_SHAPES

_CROSS = "health-normal"
_DIE_SIZE = 64


def damage_face(t: Translator, card: CardFormat, damage: int) -> Face:
    inks = Inks(card.saves_ink)
    scene = parts.above_label(card)
    heights = [42] if damage == 1 else [18, 44]
    crosses = [
        (
            h("circle", cx=card.width / 2, cy=y, r=12, **inks.fill(RED)),
            emblem(_CROSS, card.width / 2, y, 15, RED if card.saves_ink else WHITE),
        )
        for y in heights
    ]
    note = t("terror.printed_cards.damage_note")
    sign = emblem(_CROSS, *parts.INDEX_SIGN, 6.5, RED)
    return parts.front(
        f"damage {damage}",
        card,
        parts.skyline(scene, inks.sky(DAWN), top=0),
        crosses,
        parts.label(card, t("terror.printed_cards.damage_title", count=damage), note, NIGHT, WHITE),
        parts.indexes(card, str(damage), sign),
    )


def marker_face(t: Translator, card: CardFormat, die: Die, *, is_critical: bool) -> Face:
    inks = Inks(card.saves_ink)
    power = die.power + die.critical if is_critical else die.power
    result = t("terror.printed_cards.success")
    if is_critical:
        result = t("terror.printed_cards.critical", face=die.faces)
    number = Pen(CONDENSED_BOLD, 17, inks.on_fill(WHITE)).line(f"+{power}", card.width / 2, 45.5)
    return parts.front(
        f"marker {die.name} {power}",
        card,
        _die_picture(die, card.width / 2, 39, card.width - 17, inks),
        number,
        parts.label(card, t(f"terror.names.die_{die.name}"), result, DIE_COLOURS[die.name], WHITE),
        parts.indexes(card, f"+{power}", _die_picture(die, *parts.INDEX_SIGN, 8, inks)),
    )


def _die_picture(die: Die, x: float, y: float, size: float, inks: Inks) -> Html:
    outline, facets = DIE_SHAPES[die.faces, die.name]
    colour = DIE_COLOURS[die.name]
    lines = colour if inks.saves_ink else WHITE
    return placed(
        x - size / 2,
        y - size / 2,
        h("path", d=outline, **inks.fill(colour) | {"stroke_width": 1.5}),
        h("path", d=facets, fill="none", stroke=lines, stroke_width=0.7, opacity=0.5),
        scale=size / _DIE_SIZE,
    )


def marker_back(t: Translator, card: CardFormat) -> Face:
    """Draw the back of a marker, for a draft in which the highest face adds nothing more."""
    plus = Pen(CONDENSED_BOLD, 30, NIGHT).line("+", 0, 4)
    return parts.back("marker", card, DAWN, t("terror.rulebook.challenge"), plus)
