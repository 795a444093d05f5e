"""The colours of printed cards. They are the table's."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.printed_cards import WHITE, CardFormat
from pygames.noir.decks.story import Story, tint_of
from pygames.noir.ui.art import cover_emblem
from pygames.noir.ui.cover import BLOOD, INK, PAPER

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


class Tint(NamedTuple):
    """The colours of a tint, named as in the style sheet."""

    paper: str
    aged: str
    picture: str


TINT_COLOURS = {
    # A printed picture has black roofs in it, so it cannot be black itself.
    "sepia": Tint(PAPER, AGED, FADED),
    "blue": Tint("#d5dee0", "#a9bcc3", "#14425a"),
    "green": Tint("#dae1c4", "#adc09c", "#174a38"),
    "violet": Tint("#e1dae6", "#bfb2d2", "#3c2c6b"),
    "rose": Tint("#f0dad2", "#dfb4ae", "#402a3c"),
    "grey": Tint("#dededa", "#bbbbb7", "#3d4144"),
}


class Look(NamedTuple):
    """The tint and the emblem that a player's own deck is printed with."""

    tint: Tint
    emblem: str

    @classmethod
    def of(cls, story: Story) -> Look:
        return cls(TINT_COLOURS[tint_of(story)], cover_emblem(story))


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
