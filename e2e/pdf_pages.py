"""Reads what a PDF draws, and where. Lengths are millimetres from a page's top left corner.

A PDF has no notion of a card. Here a card starts with a filled rectangle of roughly a card's
size, and owns all that is drawn until the next one starts, wherever on the page that lands.
"""

import math
import re
import unicodedata
from ctypes import addressof, c_double, c_float, c_int
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MM_PER_POINT = 25.4 / 72
#: Both sides of any card's background are in this range.
CARD_SIDES = (45, 110)


def squeezed(text):
    """The text without what differs between a page and its PDF: spaces, case and letter forms."""
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text)).casefold()


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points):
        across, down = zip(*points, strict=True)
        return cls(min(across), min(down), max(across), max(down))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def shared_with(self, other):
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def overlaps(self, other):
        return min(self.shared_with(other).size) > 0

    def holds(self, other):
        return self.shared_with(other) == other


class Letter(NamedTuple):
    text: str
    #: The box of its ink, and the part of the page outside which it would be cut off.
    box: Box
    clip: Box
    #: Where it stands on its baseline, and the direction of that line as a unit vector.
    origin: tuple[float, float]
    forward: tuple[float, float]

    def follows(self, other):
        """Whether it goes on along the baseline of the other letter."""
        across, down = (now - then for now, then in zip(self.origin, other.origin, strict=True))
        x, y = self.forward
        return across * x + down * y > -0.01 and abs(down * x - across * y) < 0.05


@dataclass
class Writing:
    #: In the order of drawing, without spaces.
    letters: list[Letter] = field(default_factory=list, repr=False, kw_only=True)

    @property
    def text(self):
        return text_of(self.letters)

    @property
    def lines(self):
        lines = []
        for letter in self.letters:
            if not lines or not letter.follows(lines[-1][-1]):
                lines.append([])
            lines[-1].append(letter)
        return lines


@dataclass
class Card(Writing):
    #: All that shows of its background, which is the cut and any bleed.
    box: Box
    #: The unit vectors on the page that point to the card's right side, and to its top.
    right: tuple[float, float]
    up: tuple[float, float]
    #: The number of points in each of its shapes, which tells drawings apart.
    shapes: list[int] = field(default_factory=list, repr=False)


@dataclass
class Page(Writing):
    """Its own letters and lines are those that belong to no card."""

    box: Box
    cards: list[Card] = field(default_factory=list)
    #: The straight lines of each path. A line is a box without width or without height.
    strokes: list[list[Box]] = field(default_factory=list)
    #: A dashed line reaches the PDF as one filled shape, and this has the box around each.
    dashed_lines: list[Box] = field(default_factory=list)

    @property
    def all_letters(self):
        return [letter for part in (self, *self.cards) for letter in part.letters]


def text_of(letters):
    return squeezed("".join(letter.text for letter in letters))


def box_of(letters):
    return Box.around(corner for each in letters for corner in (each.box[:2], each.box[2:]))


def read_pages(pdf, sheets_of_cards):
    """Read every page. Cards are looked for on the first ``sheets_of_cards`` of them."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [_Reader(page).read(at < sheets_of_cards) for at, page in enumerate(document)]


class _Reader:
    """Uses PDFium's own functions, as its wrappers do not give clips."""

    def __init__(self, page):
        self._page = page
        self._height = page.get_height()
        self._box = self._box_of(0, 0, *page.get_size())

    def read(self, has_cards):
        page = owner = Page(self._box)
        letters = self._letters()
        for index in range(raw.FPDFPage_CountObjects(self._page)):
            drawn = raw.FPDFPage_GetObject(self._page, index)
            owner.letters += letters.pop(addressof(drawn.contents), [])
            if not has_cards or raw.FPDFPageObj_GetType(drawn) != raw.FPDF_PAGEOBJ_PATH:
                continue
            is_filled = _outputs(c_int, 2, raw.FPDFPath_GetDrawMode, drawn)[0]
            card = is_filled and self._card(drawn)
            if card and not (page.cards and owner.box.grown(0.1).holds(card.box)):
                owner = card
                page.cards.append(card)
            elif page.cards:
                owner.shapes.append(raw.FPDFPath_CountSegments(drawn))
            elif not is_filled:
                page.strokes.append(self._lines(drawn))
            elif min(self._bounds(drawn).size) < 1:
                page.dashed_lines.append(self._bounds(drawn))
        assert not letters, "Some text is in a group, such as a translucent one, and was not read."
        return page

    def _letters(self):
        """Return the letters of each text object, by its address."""
        text = self._page.get_textpage()
        letters = {}
        matrix = raw.FS_MATRIX()
        for index in range(text.count_chars()):
            # PDFium has a code of its own for a hyphen that ends a line.
            sign = chr(raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-")
            if sign.isspace():
                continue
            drawn = raw.FPDFText_GetTextObject(text, index)
            box = self._box_of(*text.get_charbox(index))
            origin = self._point(*_outputs(c_double, 2, raw.FPDFText_GetCharOrigin, text, index))
            raw.FPDFText_GetMatrix(text, index, matrix)
            letter = Letter(sign, box, self._clip(drawn), origin, _unit(matrix.a, -matrix.b))
            letters.setdefault(addressof(drawn.contents), []).append(letter)
        return letters

    def _card(self, path):
        """Return the card that this filled path would be the background of, if it could be one."""
        box = self._bounds(path)
        least, most = CARD_SIDES
        if not all(least < side < most for side in box.size):
            return None
        box = box.shared_with(self._clip(path))
        matrix = _matrix(path)
        return Card(box, _unit(matrix.a, -matrix.b), _unit(-matrix.c, matrix.d))

    def _lines(self, path):
        matrix = _matrix(path)
        count = raw.FPDFPath_CountSegments(path)
        steps = [raw.FPDFPath_GetPathSegment(path, at) for at in range(count)]
        return [
            Box.around(self._point(*matrix.on_point(*_end_of(step))) for step in pair)
            for pair in pairwise(steps)
            if raw.FPDFPathSegment_GetType(pair[1]) == raw.FPDF_SEGMENT_LINETO
        ]

    def _bounds(self, drawn):
        return self._box_of(*_outputs(c_float, 4, raw.FPDFPageObj_GetBounds, drawn))

    def _clip(self, drawn):
        clip = raw.FPDFPageObj_GetClipPath(drawn)
        box = self._box
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            count = raw.FPDFClipPath_CountPathSegments(clip, path)
            steps = (raw.FPDFClipPath_GetPathSegment(clip, path, at) for at in range(count))
            box = box.shared_with(Box.around(self._point(*_end_of(step)) for step in steps))
        return box

    def _point(self, x, y):
        return x * MM_PER_POINT, (self._height - y) * MM_PER_POINT

    def _box_of(self, left, bottom, right, top):
        return Box(*self._point(left, top), *self._point(right, bottom))


def _outputs(kind, count, function, *arguments):
    """Call a function of PDFium, and return the numbers that it writes to its last arguments."""
    numbers = [kind() for _ in range(count)]
    function(*arguments, *numbers)
    return [number.value for number in numbers]


def _end_of(step):
    return _outputs(c_float, 2, raw.FPDFPathSegment_GetPoint, step)


def _matrix(drawn):
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(drawn, matrix)
    return pypdfium2.PdfMatrix.from_raw(matrix)


def _unit(x, y):
    length = math.hypot(x, y)
    return round(x / length, 4), round(y / length, 4)
