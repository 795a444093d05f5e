"""The signs of types, marks, effects and edges, drawn for paper."""

from __future__ import annotations

from functools import cache, lru_cache

from pygames.kit.html import Html, fragment, h
from pygames.kit.printed_cards import BLEED, WHITE, CardFormat, placed, rectangle
from pygames.noir.printing.colours import BROWN, CARD, TECHNIQUE_COLOURS
from pygames.noir.rules.cards import ANY, MUST_EFFECTS, TECHNIQUES
from pygames.noir.ui.cover import BLOOD, INK
from pygames.noir.ui.glyphs import outline

#: Text and signs keep this far from the cut.
MARGIN = 3.5
#: The picture lies between these heights on every card. Each technique has a quarter of it.
PICTURE_TOP, PICTURE_BOTTOM = 15, 50
#: The width of a fine line.
LINE = 0.3
_TAB_HEIGHT = 7.4
_TAB_SIGN = 4.8
_TAB_SIGN_INSET = 5.6
_RED_MARKS = ("puzzle", "madness")


@lru_cache(maxsize=512)
def sign(word: str, x: float, y: float, size: float, colour: str) -> Html:
    """Draw a sign with its middle at ``x`` and ``y``."""
    shape = h("path", d=outline(word), fill=colour, fill_rule="evenodd")
    return placed(x - size / 2, y - size / 2, shape, scale=size / 24)


def mark(word: str, x: float, y: float, size: float) -> Html:
    return sign(word, x, y, size, BLOOD if word in _RED_MARKS else INK)


def disc(x: float, y: float, radius: float, **paint: object) -> Html:
    return h("circle", cx=f"{x:.2f}", cy=f"{y:.2f}", r=f"{radius:.2f}", **paint)


@lru_cache(maxsize=256)
def badge(
    word: str,
    x: float,
    y: float,
    size: float,
    colour: str,
    card_format: CardFormat,
    *,
    corner: float,
) -> Html:
    """Draw a sign on a coloured ground. ``corner`` is from 0 for a square to 0.5 for a circle."""
    ground = rectangle(
        x - size / 2,
        y - size / 2,
        size,
        size,
        rx=f"{size * corner:.2f}",
        fill=WHITE if card_format.saves_ink else colour,
        stroke=colour,
        stroke_width=f"{size / 20:.2f}",
    )
    sign_size = size * (0.78 - 0.28 * corner)
    return fragment(ground, sign(word, x, y, sign_size, colour if card_format.saves_ink else CARD))


def effect_badge(word: str, x: float, y: float, size: float, card_format: CardFormat) -> Html:
    """Draw an effect: square and black if it must happen, round and brown if it may."""
    if word in MUST_EFFECTS:
        return badge(word, x, y, size, INK, card_format, corner=0)
    return badge(word, x, y, size, BROWN, card_format, corner=0.5)


@cache
def edge(techniques: tuple[str, ...], side: str, width: float) -> Html:
    """Draw an edge's tabs. Two that match close into one seal, and "any" has all four."""
    if ANY in techniques:
        return fragment(_tab(technique, ANY, side, width) for technique in TECHNIQUES)
    return fragment(_tab(word, word, side, width) for word in TECHNIQUES if word in techniques)


def _tab(technique: str, word: str, side: str, width: float) -> Html:
    quarter = (PICTURE_BOTTOM - PICTURE_TOP) / len(TECHNIQUES)
    y = PICTURE_TOP + quarter * (TECHNIQUES.index(technique) + 0.5)
    is_left = side == "left"
    outside = -BLEED if is_left else width + BLEED
    x = _TAB_SIGN_INSET if is_left else width - _TAB_SIGN_INSET
    radius = _TAB_HEIGHT / 2
    half_circle = f"a{radius} {radius} 0 0 {int(is_left)} 0 {_TAB_HEIGHT}"
    shape = h(
        "path",
        d=f"M{outside:g} {y - radius:.2f}H{x:g}{half_circle}H{outside:g}",
        fill=TECHNIQUE_COLOURS[technique],
        stroke=INK,
        stroke_width=LINE,
    )
    return fragment(shape, sign(word, x, y, _TAB_SIGN, INK))
