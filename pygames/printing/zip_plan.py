"""What a zip of cards will hold, before anything is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pygames.kit.printed_cards import CardSet, Face
from pygames.kit.zip_writer import Area

DPI = 350
MM_PER_INCH = 25.4
README = "README.txt"


class PictureFile(NamedTuple):
    name: str
    #: Its size in pixels.
    width: int
    height: int
    dpi: float
    faces: Sequence[tuple[Face, Area]]


class ZipPlan(NamedTuple):
    name: str
    card_set: CardSet
    #: How much background is drawn around each face, in millimetres.
    bleed: float
    pictures: Sequence[PictureFile]
    #: The text of each other file, by its name.
    texts: Mapping[str, str]


def pixels(millimetres: float, dpi: float = DPI) -> int:
    return round(millimetres * dpi / MM_PER_INCH)


def picture_of(face: Face, name: str, width: float, height: float) -> PictureFile:
    """Plan a picture of one face, which is this many millimetres in size."""
    area = Area(0, 0, pixels(width), pixels(height))
    return PictureFile(name, area.width, area.height, DPI, [(face, area)])


def readme(card_set: CardSet, paragraphs: Iterable[str]) -> str:
    """Put the paragraphs between the name of the cards and their credit."""
    return "\n\n".join([card_set.name, *paragraphs, card_set.credit]) + "\n"
