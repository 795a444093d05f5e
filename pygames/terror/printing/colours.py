"""The colours of the printed cards. The suits' and the detectives' are those of the table."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.printed_cards import WHITE
from pygames.terror.ui.city import NIGHT, Palette

PAPER = "#f6ecd4"
GOLD = "#ffc14d"
SUIT_COLOURS = {
    "R": "#b92b22",
    "B": "#1d5cae",
    "G": "#1a6e3c",
    "Y": "#f2c12e",
    "P": "#71379c",
    "W": "#d9dde3",
}
#: The suits whose colour is too light for white letters.
LIGHT_SUITS = "YW"
ROLE_COLOURS = {
    "scotch": "#e9a23b",
    "wolf": "#86aee0",
    "hibachi": "#f0705a",
    "lloyd": "#5fc4ae",
    "dokaben": "#c195dc",
}
RED = SUIT_COLOURS["R"]
DIE_COLOURS = {"green": SUIT_COLOURS["G"], "red": RED}
_PALE = "#d3d6de"
_BANDS = 6


class Inks(NamedTuple):
    """The colours in which the ink-saving cards differ from the others."""

    saves_ink: bool

    @property
    def frame(self) -> str:
        return WHITE if self.saves_ink else NIGHT

    @property
    def on_frame(self) -> str:
        return NIGHT if self.saves_ink else PAPER

    @property
    def paper(self) -> str:
        return WHITE if self.saves_ink else PAPER

    @property
    def silhouette(self) -> str:
        return _PALE if self.saves_ink else NIGHT

    def fill(self, colour: str) -> dict[str, object]:
        """Return the attributes that fill a shape, or only outline it."""
        if self.saves_ink:
            return {"fill": WHITE, "stroke": colour, "stroke_width": 0.6}
        return {"fill": colour}

    def on_fill(self, colour: str) -> str:
        """Return the colour of what is drawn on a filled shape."""
        return NIGHT if self.saves_ink else colour

    def sky(self, palette: Palette) -> Palette:
        return Palette((WHITE,) * _BANDS, WHITE, "#eceef2") if self.saves_ink else palette


def sky_of(colour: str) -> Palette:
    """Return a night sky that brightens to this colour at the horizon."""
    bands = tuple(blend(NIGHT, colour, 0.3 + 0.7 * band / (_BANDS - 1)) for band in range(_BANDS))
    return Palette(bands, PAPER, blend(NIGHT, colour, 0.22))


def blend(start: str, end: str, share: float) -> str:
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in channels).hex()
