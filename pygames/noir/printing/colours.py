"""The colours of printed cards. They are the table's, and the same for every deck."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.printed_cards import WHITE, CardFormat
from pygames.noir.ui.cover import BLOOD, INK

CARD = "#f6eed8"
AGED = "#d3c097"
FADED = "#52452f"
BROWN = "#7a4a1c"
LAMP = "#ffd884"
TECHNIQUE_COLOURS = {
    "interview": "#efb84a",
    "research": "#8dbbe0",
    "surveillance": "#8fc58a",
    "collection": "#e6a1b4",
}


class Palette(NamedTuple):
    """The colours of one kind of card."""

    paper: str
    text: str
    faint_text: str
    accent: str
    #: These four are the picture's.
    sky: str
    rain: str
    moon: str
    emblem: str

    def for_format(self, card_format: CardFormat) -> Palette:
        """Return these colours, or those that take their place to save ink."""
        if not card_format.saves_ink:
            return self
        emblem = BLOOD if self.sky == BLOOD else INK
        return Palette(WHITE, INK, FADED, BLOOD, WHITE, WHITE, WHITE, emblem)


CLUE = Palette(CARD, INK, FADED, BLOOD, sky=FADED, rain="#85765a", moon=INK, emblem=CARD)
PIECE = CLUE._replace(sky=BLOOD, rain="#c9483c")
VICTIM = Palette(INK, CARD, AGED, "#e0574b", sky=AGED, rain="#a8946a", moon=BLOOD, emblem=CARD)
EXPERT = CLUE._replace(sky=AGED, rain="#a8946a", moon=LAMP, emblem=INK)
