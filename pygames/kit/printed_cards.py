"""Cards that are drawn for paper. All lengths are in millimetres.

A face is SVG with its colours in attributes, as a picture file is made without the style sheet.
Its text comes from ``lettering``, and lies above all else in such a file.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.kit.html import Child, Html, h
from pygames.kit.lettering import CONDENSED, Pen

#: How far a face's background reaches beyond the cut.
BLEED = 3
#: A face leaves this much of its foot free, for the small print.
FOOT = 5.5
_SMALL_PRINT_SIZE = 2.1
_SMALL_PRINT_MARGIN = 4
WHITE = "#ffffff"


class CardFormat(NamedTuple):
    """The size at which cards are cut, and whether they are drawn on white to save ink."""

    width: float
    height: float
    saves_ink: bool = False


class Face(NamedTuple):
    #: Its ``data-face``, such as "assist".
    name: str
    #: The drawing, measured from the card's top left corner.
    art: Html
    #: The colour of the small print. A back has none, so that cards of two versions look alike.
    small_print: str = ""


class PrintedCard(NamedTuple):
    #: What the player calls this card, and the kind of component that it is.
    title: str
    kind: str
    front: Face
    back: Face
    copies: int = 1

    @property
    def is_two_sided(self) -> bool:
        """Whether the back is needed in play, and so is printed even when backs are not."""
        return bool(self.back.small_print)


class CardSet(NamedTuple):
    """All that is needed to print some cards, or to make files of them."""

    #: The name of the draft or deck, which every card bears in small print.
    name: str
    #: Names the game's designer and the emblems' artists, and says what the cards are for.
    credit: str
    format: CardFormat
    cards: Sequence[PrintedCard]

    def svg(self, face: Face, bleed: float) -> Html:
        """Draw a face with its small print, and with this much background around the cut."""
        width, height, _ = self.format
        pen = Pen(CONDENSED, _SMALL_PRINT_SIZE, face.small_print)
        room = width - 2 * _SMALL_PRINT_MARGIN
        name = face.small_print and pen.line(self.name, width / 2, height - 3, room=room)
        box = f"{-bleed:g} {-bleed:g} {width + 2 * bleed:g} {height + 2 * bleed:g}"
        return h("svg", face.art, name, viewBox=box)


def background(card: CardFormat, colour: str) -> Html:
    """Fill a card and its bleed."""
    return rectangle(-BLEED, -BLEED, card.width + 2 * BLEED, card.height + 2 * BLEED, fill=colour)


def rectangle(left: float, top: float, width: float, height: float, **paint: object) -> Html:
    place = {"x": left, "y": top, "width": width, "height": height}
    return h("rect", **{name: f"{length:.2f}" for name, length in place.items()}, **paint)


def emblem(name: str, x: float, y: float, size: float, colour: str) -> Html:
    """Draw an emblem from the sprite, with its middle at ``x`` and ``y``."""
    corner = {"x": f"{x - size / 2:.2f}", "y": f"{y - size / 2:.2f}"}
    return h("use", href=f"#i-{name}", width=size, height=size, color=colour, **corner)


def placed(x: float, y: float, *parts: Child, scale: float = 1, angle: float = 0) -> Html:
    """Move a drawing's origin to ``x`` and ``y``, and turn and scale it around that point."""
    turn = f" rotate({angle:g})" if angle else ""
    size = f" scale({scale:.4f})" if scale != 1 else ""
    return h("g", parts, transform=f"translate({x:.2f} {y:.2f}){turn}{size}")
