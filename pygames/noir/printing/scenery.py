"""The picture behind a card's emblem, and its parts: rain, a moon and the town's roofs."""

from __future__ import annotations

from functools import cache

from pygames.kit.html import Html, fragment, h
from pygames.kit.lettering import Box
from pygames.kit.printed_cards import BLEED, CardFormat, background, placed, rectangle
from pygames.noir.printing.colours import LAMP, Palette
from pygames.noir.printing.signs import LINE, PICTURE_BOTTOM, PICTURE_TOP, disc
from pygames.noir.ui.art import ROOFS, WINDOWS
from pygames.noir.ui.cover import INK

MOON_Y = (PICTURE_TOP + PICTURE_BOTTOM) / 2
_MOON_RADIUS = 15.2
_RAIN_GAP = 3
SKYLINE_WIDTH, _SKYLINE_HEIGHT = 630, 200


@cache
def picture(palette: Palette, card_format: CardFormat) -> Html:
    """Draw a card's paper, and across it the town under a moon that will hold the emblem."""
    middle = card_format.width / 2
    band = Box(-BLEED, PICTURE_TOP, card_format.width + 2 * BLEED, PICTURE_BOTTOM - PICTURE_TOP)
    town = not card_format.saves_ink and [
        rectangle(*band, fill=palette.sky),
        rain(band, palette.rain),
        skyline(middle, PICTURE_BOTTOM, band.width, LAMP, fill=INK),
    ]
    rules = "".join(f"M{band.left} {y}h{band.width:g}" for y in (PICTURE_TOP, PICTURE_BOTTOM))
    ring = {"stroke": palette.emblem, "fill": palette.moon}
    return fragment(
        background(card_format, palette.paper),
        town,
        h("path", d=rules, stroke=palette.text, stroke_width=LINE),
        disc(middle, MOON_Y, _MOON_RADIUS, **ring, stroke_width=2 * LINE),
        disc(middle, MOON_Y, _MOON_RADIUS - 1, **ring, stroke_width=LINE / 2),
    )


def rain(box: Box, colour: str) -> Html:
    """Draw slanting streaks from the top of a box to its foot."""
    slant = round(box.height / 4)
    starts = range(int(box.left), int(box.left + box.width) + slant, _RAIN_GAP)
    streaks = "".join(f"M{x} {box.top:g}l-{slant} {box.height:g}" for x in starts[::2])
    # Every other streak is drawn upwards, so that its dashes fall elsewhere.
    bottom = box.top + box.height
    streaks += "".join(f"M{x - slant} {bottom:g}l{slant}-{box.height:g}" for x in starts[1::2])
    return h("path", d=streaks, stroke=colour, stroke_width=0.2, stroke_dasharray="9 2 3 4 14 3")


def skyline(middle: float, foot: float, width: float, windows: str, **paint: object) -> Html:
    """Draw the town's roofs, standing on the height ``foot``."""
    scale = width / SKYLINE_WIDTH
    parts = h("path", d=ROOFS, **paint), h("path", d=WINDOWS, fill=windows)
    return placed(middle - width / 2, foot - _SKYLINE_HEIGHT * scale, parts, scale=scale)
