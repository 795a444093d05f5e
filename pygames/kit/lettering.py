"""Text in an SVG drawing, wrapped and shrunk to fit its place.

The same drawing is printed and made into a picture file, so nothing is left to a style sheet.
Widths are estimated, and err on the wide side.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import category, normalize

from pygames.kit.html import Html, fragment, h

Anchor = Literal["start", "middle", "end"]

_SANS = '"Hiragino Sans", "Noto Sans CJK JP", "Yu Gothic UI", sans-serif'
_SERIF = '"Hiragino Mincho ProN", "Noto Serif CJK JP", "Yu Mincho", serif'
_LINE_HEIGHT = 1.25
#: The smallest letters that a home printer keeps legible, in millimetres.
SMALLEST = 1.8
_SHRINK = 0.95
_NARROW = "'’.,:;!|ijlIft()[]"
_BROAD = "mwMW"
_CLOSING = "、。，．）」』！？：・〜…"
#: A place where a line may not break: a word, or a Japanese word with its endings and brackets.
_WORD = re.compile(
    f"[（「『]*(?:[ァ-ヺー]+|[一-龥々]+|[ぁ-ん]|[^ ぁ-んァ-ヺー一-龥々（「『{_CLOSING}]+|.)"
    f"[ぁ-ん]*[{_CLOSING}]* *"
)


class Font(NamedTuple):
    family: str
    weight: int
    #: The widths in ems of its widest narrow letter, small letter, capital or digit, and M or W.
    widths: tuple[float, float, float, float]


CONDENSED = Font(f'"Oswald", {_SANS}', 500, (0.34, 0.48, 0.59, 0.72))
CONDENSED_BOLD = Font(f'"Oswald", {_SANS}', 700, (0.35, 0.51, 0.61, 0.75))
TYPEWRITER = Font(f'"Special Elite", {_SERIF}', 400, (0.59, 0.66, 0.66, 0.7))
SERIF_BOLD = Font(f'"Playfair Display", {_SERIF}', 900, (0.4, 0.62, 0.83, 1.04))


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Pen(NamedTuple):
    """A way to write. ``size`` is the largest that it uses."""

    font: Font
    size: float
    colour: str
    anchor: Anchor = "middle"

    def line(self, words: str | int, x: float, y: float, *, room: float = 0) -> Html:
        """Write one line on the baseline ``y``. It shrinks to be no wider than ``room``."""
        words = str(words)
        size = self.size
        if room and words:
            size = min(size, max(room / width_of(words, self.font), SMALLEST))
            words = _cut_short(words, self.font, room / size)
        return h(
            "text",
            words,
            x=f"{x:.2f}",
            y=f"{y:.2f}",
            fill=self.colour,
            font_family=self.font.family,
            font_weight=self.font.weight,
            font_size=f"{size:.2f}",
            text_anchor=self.anchor,
        )

    def paragraph(self, words: str, box: Box) -> Html:
        """Wrap text into the middle of a box, and start a new line at each line break.

        What does not fit in the smallest size is cut off.
        """
        parts = words.replace("\n", " \n").split("\n")
        size = self.size
        while True:
            ems = box.width / size
            lines = [line for part in parts for line in wrapped(part, self.font, ems)]
            most = max(int(box.height / (size * _LINE_HEIGHT)), 1)
            if len(lines) <= most or size * _SHRINK < SMALLEST:
                break
            size *= _SHRINK
        if len(lines) > most:
            lines[most - 1 :] = [_cut_short("".join(lines[most - 1 :]), self.font, ems)]
        step = size * _LINE_HEIGHT
        x = box.left + box.width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        first = box.top + (box.height - step * len(lines)) / 2 + size
        pen = self._replace(size=size)
        # The space at a break stays between the lines, so that copied text keeps its words apart.
        return fragment(
            (pen.line(line.rstrip(), x, first + number * step), line[len(line.rstrip()) :])
            for number, line in enumerate(lines)
        )


def wrapped(words: str, font: Font, ems: float) -> list[str]:
    """Break text into lines of at most this width. A line keeps the space after its last word."""
    lines = [""]
    for word in unbroken_words(words):
        is_too_long = width_of(word.rstrip(), font) > ems
        for piece in word if is_too_long else [word]:
            if lines[-1] and width_of((lines[-1] + piece).rstrip(), font) > ems:
                lines.append("")
            lines[-1] += piece
    return lines


def unbroken_words(words: str) -> list[str]:
    """Split text at each place where a line may break. A word keeps the space after it."""
    return _WORD.findall(words)


def width_of(words: str, font: Font) -> float:
    """Estimate the width of a text in ems."""
    return sum([_letter_width(letter, font) for letter in words]) or 1


@lru_cache(maxsize=4096)
def _letter_width(letter: str, font: Font) -> float:
    narrow, small, capital, broad = font.widths
    plain = normalize("NFD", letter)[0]
    if plain == " ":
        return 0.29
    if category(plain) in ("Mn", "Cf"):
        return 0
    if plain in _NARROW:
        return narrow
    if plain in _BROAD:
        return broad
    if plain.isascii() and plain not in "@%&":
        return small if plain.islower() else capital
    # Japanese letters are squares. Dashes, emoji and some alphabets are wider.
    return 1 if "\u3000" <= plain <= "\uffef" else 1.3


def _cut_short(words: str, font: Font, ems: float) -> str:
    if width_of(words.rstrip(), font) <= ems + 0.001:
        return words
    return wrapped(words.replace(" ", "\N{NO-BREAK SPACE}"), font, ems - 1.3)[0].rstrip() + "…"
