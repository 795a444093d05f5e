"""The parts that 24's printed cards share: the frame, the corner indexes, the city, a stamp."""

from __future__ import annotations

from functools import cache

from pygames.kit.html import Child, Html, fragment, h
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Box, Pen
from pygames.kit.printed_cards import FOOT, CardFormat, Face, background, placed, rectangle
from pygames.terror.printing.colours import RED, Inks
from pygames.terror.ui.city import GROUND, NIGHT, Palette, city
from pygames.terror.ui.portraits import silhouette

#: The frame's width. Cards that touch on a sheet share its colour, so a cut need not be exact.
FRAME = 3
INDEX_WIDTH = 11.5
_INDEX_HEIGHT = 21
#: The middle of the place under an index's number, where its sign goes.
INDEX_SIGN = (INDEX_WIDTH / 2, 15.6)
_LABEL_HEIGHT = 17
#: How far down a back's picture the middle of the sun is.
SUN_HEIGHT = 188 / 310
_PORTRAIT = 64


def window(card: CardFormat) -> Box:
    """Return the part of a front that lies inside the frame."""
    return Box(FRAME, FRAME, card.width - 2 * FRAME, card.height - FRAME - FOOT - 0.5)


def above_label(card: CardFormat) -> Box:
    """Return the part of the window that ``label`` leaves for a picture."""
    box = window(card)
    return box._replace(height=box.height - _LABEL_HEIGHT)


def front(name: str, card: CardFormat, *parts: Child) -> Face:
    inks = Inks(card.saves_ink)
    box = window(card)
    # A hair smaller, or it would show as a light line around a dark picture.
    paper = rectangle(
        box.left + 0.1, box.top + 0.1, box.width - 0.2, box.height - 0.2, fill=inks.paper
    )
    return Face(name, _framed(card, box, paper, parts), inks.on_frame)


def back(name: str, card: CardFormat, palette: Palette, title: str, *parts: Child) -> Face:
    """Draw a back with a title in its sky, and ``parts`` around the middle of the city's sun."""
    inks = Inks(card.saves_ink)
    box = Box(FRAME, FRAME, card.width - 2 * FRAME, card.height - 2 * FRAME)
    sky = skyline(box, inks.sky(palette), top=-20, bottom=290)
    words = Pen(CONDENSED_BOLD, 8, inks.on_frame).line(
        title.upper(), card.width / 2, 18, room=box.width - 6
    )
    middle = placed(card.width / 2, box.top + box.height * SUN_HEIGHT, parts)
    return Face(f"back {name}", _framed(card, box, sky, words, middle))


def _framed(card: CardFormat, box: Box, *parts: Child) -> Html:
    outline = card.saves_ink and rectangle(*box, fill="none", stroke=NIGHT, stroke_width=0.25)
    return fragment(background(card, Inks(card.saves_ink).frame), parts, outline)


def indexes(card: CardFormat, number: str, sign: Child) -> Html:
    """Draw a tab in two opposite corners, so that a fanned hand can be read either way up."""
    inks = Inks(card.saves_ink)
    tab = f"M0 0H{INDEX_WIDTH}V{_INDEX_HEIGHT - 2.5}l-2.5 2.5H0z"
    pen = Pen(CONDENSED_BOLD, 9.5, NIGHT)
    # Upside down, a 6 and a 9 could be taken for each other.
    underline = number in ("6", "9") and rectangle(3.3, 10.1, INDEX_WIDTH - 6.6, 0.6, fill=NIGHT)
    index = fragment(
        h("path", d=tab, fill=inks.paper, stroke=NIGHT, stroke_width=0.3),
        pen.line(number, INDEX_WIDTH / 2, 9.4, room=INDEX_WIDTH - 1.5),
        underline,
        sign,
    )
    box = window(card)
    return fragment(
        placed(box.left, box.top, index),
        placed(box.left + box.width, box.top + box.height, index, angle=180),
    )


def label(card: CardFormat, title: str, detail: str, colour: str, letters: str) -> Child:
    """Draw the band at a card's foot, which names it."""
    inks = Inks(card.saves_ink)
    box = window(card)
    left, foot = box.left + 2.5, box.top + box.height
    room = box.width - INDEX_WIDTH - 4
    letters = inks.on_fill(letters)
    return (
        rectangle(box.left, foot - _LABEL_HEIGHT, box.width, _LABEL_HEIGHT, **inks.fill(colour)),
        Pen(CONDENSED_BOLD, 7, letters, "start").line(title.upper(), left, foot - 8, room=room),
        Pen(CONDENSED, 4, letters, "start").line(detail, left, foot - 2.6, room=room),
    )


def picture(box: Box, view: str, *parts: Child) -> Html:
    """Fill a box with the part of a drawing that ``view`` names, cut off at its sides."""
    place = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return h("svg", parts, **place, viewBox=view, preserveAspectRatio="xMidYMax slice")


@cache
def skyline(box: Box, palette: Palette, *, top: int, bottom: int = GROUND) -> Html:
    """Fill a box with the city, from ``top`` to ``bottom`` in the city's own units."""
    above = rectangle(0, top, 400, 70, fill=palette.sky[0])
    return picture(box, f"0 {top} 400 {bottom - top}", above, city(palette))


def bust(role: str, x: float, foot: float, size: float, colour: str) -> Html:
    return placed(x - size / 2, foot - size, silhouette(role, colour), scale=size / _PORTRAIT)


def stamp(words: str, x: float, y: float, paper: str) -> Html:
    """Draw a rubber stamp, 36 millimetres wide."""
    return placed(
        x,
        y,
        rectangle(-18, -4.6, 36, 9.2, fill=paper, stroke=RED, stroke_width=0.7, rx=1),
        rectangle(-17, -3.6, 34, 7.2, fill="none", stroke=RED, stroke_width=0.25, rx=0.5),
        Pen(CONDENSED_BOLD, 5.4, RED).line(words.upper(), 0, 2.1, room=33),
        angle=-7,
    )
