"""The backs. Clues and victims never share a pile, so each has a back of its own.

A back has no frame, which would show up a printer's drift and so mark the cards.
"""

from __future__ import annotations

from functools import cache, lru_cache

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment, h
from pygames.kit.lettering import TYPEWRITER, Box, Pen
from pygames.kit.printed_cards import (
    BLEED,
    WHITE,
    CardFormat,
    Face,
    background,
    emblem,
    placed,
    rectangle,
)
from pygames.noir.printing.colours import CARD, EXPERT, FADED, LAMP, Look
from pygames.noir.printing.scenery import SKYLINE_WIDTH, rain, skyline
from pygames.noir.printing.signs import LINE, disc, sign
from pygames.noir.rules.cards import VICTIM
from pygames.noir.ui.art import FAR_HILLS, NEAR_HILLS
from pygames.noir.ui.cover import BLOOD, INK, PAPER, TENTACLES

EXPERT_EMBLEM = "smoking-pipe"
_TOWN_WIDTH = 104
_TENTACLE_SCALE = 0.3
#: Where the cover has the foot of each tentacle, and how far from the middle a back has it.
_TENTACLE_FEET = ((304, -14), (352, 13), (245, 23))
_TENTACLE_DEPTH = 230
_HILLS_WIDTH, _HILLS_HEIGHT = 630, 60
_MOON_RADIUS = 21


@cache
def clue_back(card_format: CardFormat) -> Face:
    """Draw the town under a red moon, and what rises behind it."""
    width, height, saves_ink = card_format
    middle, street = width / 2, height - 4
    tentacles = [
        placed(
            middle + offset - foot * _TENTACLE_SCALE,
            street - 5 - _TENTACLE_DEPTH * _TENTACLE_SCALE,
            h("path", d=shape, **_silhouette(card_format, _TENTACLE_SCALE)),
            scale=_TENTACLE_SCALE,
        )
        for shape, (foot, offset) in zip(TENTACLES, _TENTACLE_FEET, strict=True)
    ]
    roofs = _silhouette(card_format, _TOWN_WIDTH / SKYLINE_WIDTH)
    art = fragment(
        _sky(card_format, PAPER, EXPERT.rain),
        _moon(card_format, INK, height / 2),
        tentacles,
        skyline(middle, street, _TOWN_WIDTH, INK if saves_ink else LAMP, **roofs),
        rectangle(-BLEED, street - 1, width + 2 * BLEED, 5 + BLEED, fill=roofs["fill"]),
    )
    return Face("back clue", art)


@lru_cache(maxsize=8)
def own_clue_back(look: Look, card_format: CardFormat) -> Face:
    """Draw the emblem of a player's own deck in the moon, over hills in its tint."""
    art = fragment(
        landscape(look, card_format.height - 6, card_format),
        moon_with_emblem(look, card_format.height / 2, _MOON_RADIUS, card_format),
    )
    return Face("back clue", art)


def landscape(look: Look, ground: float, card_format: CardFormat) -> Html:
    """Fill a card with a sky, and with hills that stand on the height ``ground``."""
    width = card_format.width + 2 * BLEED
    scale = width / _HILLS_WIDTH
    near = _silhouette(card_format, scale)
    far = not card_format.saves_ink and h("path", d=FAR_HILLS, fill=look.tint.picture)
    hills = far, h("path", d=NEAR_HILLS, **near)
    depth = card_format.height + BLEED - ground
    return fragment(
        _sky(card_format, look.tint.paper, look.tint.aged),
        placed(-BLEED, ground - _HILLS_HEIGHT * scale, hills, scale=scale),
        rectangle(-BLEED, ground - 1, width, depth + 1, fill=near["fill"]),
    )


def moon_with_emblem(look: Look, y: float, radius: float, card_format: CardFormat) -> Html:
    size, colour = (radius, INK) if card_format.saves_ink else (1.35 * radius, CARD)
    return fragment(
        _moon(card_format, CARD, y, radius),
        emblem(look.emblem, card_format.width / 2, y, size, colour),
    )


@cache
def victim_back(card_format: CardFormat, sky: str = INK) -> Face:
    width, height, saves_ink = card_format
    skull = sign(VICTIM, width / 2, height / 2, 22, INK if saves_ink else CARD)
    art = fragment(_sky(card_format, sky, FADED), _moon(card_format, CARD, height / 2), skull)
    return Face("back victim", art)


def expert_back(card_format: CardFormat, t: Translator) -> Face:
    """Draw the side that shows once the expert has helped. Without backs, the card is put away."""
    width, height, _ = card_format
    stamp = fragment(
        rectangle(-18, -6, 36, 12, rx=1, fill="none", stroke=BLOOD, stroke_width=0.8),
        Pen(TYPEWRITER, 7.5, BLOOD).line(t("noir.print.used").upper(), 0, 2.6, room=32),
    )
    art = fragment(
        _sky(card_format, PAPER, EXPERT.rain),
        emblem(EXPERT_EMBLEM, width / 2, height / 2 - 8, 32, INK),
        placed(width / 2, height / 2 + 18, stamp, angle=-8),
    )
    return Face("back expert", art)


def _sky(card_format: CardFormat, colour: str, rain_colour: str) -> Html:
    if card_format.saves_ink:
        return background(card_format, WHITE)
    box = Box(-BLEED, -BLEED, card_format.width + 2 * BLEED, card_format.height + 2 * BLEED)
    return fragment(background(card_format, colour), rain(box, rain_colour))


def _moon(card_format: CardFormat, ring: str, y: float, radius: float = _MOON_RADIUS) -> Html:
    x = card_format.width / 2
    if card_format.saves_ink:
        return disc(x, y, radius, fill="none", stroke=BLOOD, stroke_width=2 * LINE)
    inner = disc(x, y, radius - 1.4, fill="none", stroke=ring, stroke_width=LINE)
    return fragment(disc(x, y, radius, fill=BLOOD), inner)


def _silhouette(card_format: CardFormat, scale: float) -> dict[str, str]:
    """Return the paint of a black shape that is drawn at this scale."""
    if card_format.saves_ink:
        return {"fill": WHITE, "stroke": INK, "stroke_width": f"{LINE / scale:.1f}"}
    return {"fill": INK}
