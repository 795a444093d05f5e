"""The big picture as a jigsaw: the pieces that were kept, and empty places for the missing ones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.ui.art import skyline
from pygames.noir.ui.card_faces import breakable, emblem, name
from pygames.noir.ui.glyphs import glyph

#: How many places each row has, for each number of pieces. A lone piece needs neighbours for
#: its shape, so it lies between two parts of the frame.
_ROWS = {1: (3,), 2: (2,), 3: (3,), 4: (2, 2), 5: (3, 2), 6: (3, 3)}
_WIDTH, _ROW_HEIGHT = 336, 96
#: A knob as three curves. Each point is how far it lies along the edge, and how far out from it.
_KNOB = ((-2, 0), (-4, 3), (-6, 6), (-11, 16), (11, 16), (6, 6), (4, 3), (2, 0), (9, 0))
_KNOB_START = -9


def jigsaw(kept: Sequence[Card], needed: int, t: Translator) -> Html:
    """Draw one piece of each type that was kept, and as many empty places as are still needed."""
    pieces = list({card.type: card for card in kept}.values())
    count = max(needed, len(pieces))
    rows = _ROWS[count]
    places = [(row, column) for row, length in enumerate(rows) for column in range(length)]
    outlines: list[Html] = []
    labels: list[Html] = []
    if count == 1:
        left, middle, right = places
        outlines = [h("path.n-frame", d=outline(rows, *side)) for side in (left, right)]
        places = [middle]
    for order, ((row, column), card) in enumerate(zip_longest(places, pieces)):
        attributes = {"cls": {"is-missing": card is None}, "style": f"--order:{order}"}
        outlines.append(h("path.n-place", d=outline(rows, row, column), **attributes))
        labels.append(h("li", _label(card, t), data_in_row=rows[row], **attributes))
    height = _ROW_HEIGHT * len(rows)
    drawing = h(
        "svg.n-jigsaw-drawing",
        h("rect", width=_WIDTH, height=height),
        h("svg", skyline(), y=height - _ROW_HEIGHT, height=_ROW_HEIGHT + 1),
        outlines,
        viewBox=f"0 0 {_WIDTH} {height}",
        preserveAspectRatio="none",
        aria_hidden=True,
    )
    board = h("div.n-jigsaw-board", drawing, h("ul", labels), style=f"--shape:{_WIDTH}/{height}")
    caption = t("noir.ending.picture", count=len(pieces), places=count)
    return h("figure.n-jigsaw", board, h("figcaption", caption))


def _label(card: Card | None, t: Translator) -> tuple[Html, Html]:
    if card is None:
        return glyph("query"), h("span", t("noir.ending.missing"))
    return emblem(card), h("span", breakable(name(card, t)))


def outline(rows: Sequence[int], row: int, column: int) -> str:
    """Return a place's path, clockwise. Knobs point right and down, into the next place."""
    width = _WIDTH // rows[row]
    left, top = column * width, row * _ROW_HEIGHT
    right, bottom = left + width, top + _ROW_HEIGHT
    middle = top + _ROW_HEIGHT // 2
    joints = [x for x in _joints_between(rows) if left < x < right]
    path = [f"M{left} {top}"]
    if row > 0:
        path += [_knob(x, top, along=(1, 0), out=(0, 1)) for x in joints]
    path.append(f"L{right} {top}")
    if right < _WIDTH:
        path.append(_knob(right, middle, along=(0, 1), out=(1, 0)))
    path.append(f"L{right} {bottom}")
    if row < len(rows) - 1:
        path += [_knob(x, bottom, along=(-1, 0), out=(0, 1)) for x in reversed(joints)]
    path.append(f"L{left} {bottom}")
    if left > 0:
        path.append(_knob(left, middle, along=(0, -1), out=(1, 0)))
    return "".join(path) + "z"


def _joints_between(rows: Sequence[int]) -> list[int]:
    """Where knobs join two rows: below each upper place, unless two lower ones meet there."""
    upper, lower = _WIDTH // rows[0], _WIDTH // rows[-1]
    return [x for x in range(upper // 2, _WIDTH, upper) if x % lower]


def _knob(x: int, y: int, along: tuple[int, int], out: tuple[int, int]) -> str:
    def point(forward: int, outward: int) -> str:
        across = x + forward * along[0] + outward * out[0]
        down = y + forward * along[1] + outward * out[1]
        return f"{across} {down}"

    return f"L{point(_KNOB_START, 0)}C{' '.join(point(*each) for each in _KNOB)}"
