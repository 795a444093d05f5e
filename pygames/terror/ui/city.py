"""The city that is the backdrop of 24, drawn in 400 by 300 units."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from pygames.core.luck import mix
from pygames.kit.html import Html, fragment, h
from pygames.terror.ui.portraits import silhouette

GROUND = 250
NIGHT = "#0a0e18"
_BAND_TOPS = (0, 70, 104, 130, 152, 172)


class Palette(NamedTuple):
    #: The colours of the sky, from the top down.
    sky: tuple[str, ...]
    sun: str
    towers: str


DUSK = Palette(
    ("#141a33", "#27204a", "#57255a", "#9c2f45", "#d9542b", "#f28c28"), "#ffc94d", "#3a1733"
)
MIDNIGHT = Palette(
    ("#0d1430", "#14214a", "#1c3566", "#25507f", "#2f7390", "#4a9c9c"), "#e4efd8", "#122347"
)
DAWN = Palette(
    ("#1c1026", "#3c1230", "#6e1634", "#a82230", "#d9402b", "#f2703a"), "#ffe2a0", "#40101f"
)
#: The three seasons are one long night.
SEASON_PALETTES = (DUSK, MIDNIGHT, DAWN)


def palette_of(season: int) -> Palette:
    return SEASON_PALETTES[(season - 1) % len(SEASON_PALETTES)]


@cache
def city(palette: Palette, sun_at: int = 200, sun_size: int = 92) -> Html:
    bands = zip(_BAND_TOPS, palette.sky, strict=True)
    return fragment(
        (h("rect", y=top, width=400, height=300 - top, fill=colour) for top, colour in bands),
        h("circle", cx=sun_at, cy=168, r=sun_size, fill=palette.sun),
        _skyline(palette),
    )


@cache
def backdrop(season: int, sun_size: int = 92) -> Html:
    """The city in a season's colours. It fills its box and stands on the bottom edge."""
    return h(
        "svg.t-city",
        city(palette_of(season), sun_size=sun_size),
        viewBox=f"0 0 400 {GROUND}",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )


def figure(role: str, left: float, size: float) -> Html:
    """A detective who stands on the ground."""
    place = f"translate({left:g} {GROUND - 64 * size:g}) scale({size:g})"
    return h("g", silhouette(role), transform=place)


def _skyline(palette: Palette) -> Html:
    towers, windows = "", ""
    for tower in range(19):
        left = tower * 22 - 6
        top = 168 + mix(24, tower) % 40 + (22 if tower > 7 else 0)
        towers += f"M{left} {top}h21V300h-21z"
        for floor in range(top + 6, GROUND, 9):
            windows += "".join(
                f"M{left + side} {floor}h3v4h-3z"
                for side in (4, 13)
                if mix(tower, floor, side) % 3 == 0
            )
    return h("g", h("path", d=towers, fill=palette.towers), h("path", d=windows, fill=palette.sun))
