"""A clue's effects in their order: with their words if they are few, and else as signs alone."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, groupby
from math import ceil
from typing import NamedTuple

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Box, Pen, wrapped
from pygames.kit.printed_cards import CardFormat, placed, rectangle
from pygames.noir.printing.colours import BROWN, FADED
from pygames.noir.printing.signs import LINE, MARGIN, effect_badge
from pygames.noir.rules.cards import MUST_EFFECTS
from pygames.noir.rules.steps import Steps
from pygames.noir.ui.card_faces import term
from pygames.noir.ui.cover import INK, PAPER

_MOST_ROWS = 3
_ROW_HEIGHT = 4.7
_PADDING = 0.7
_GRID_HEIGHT = 12
_LARGEST_CELL = 7.5
_MEANING_SIZE = 2.3


class Panel(NamedTuple):
    """A drawing that is measured from its own top, and from the card's left edge."""

    art: Html
    height: float


def meaning(word: str, t: Translator) -> str:
    """Say in a few words what a mark or an effect does."""
    return t(f"noir.print.sign_{word}")


@lru_cache(maxsize=64)
def effects_panel(effects: Steps, card_format: CardFormat, t: Translator) -> Panel:
    runs = [(word, len(list(repeats))) for word, repeats in groupby(effects)]
    if len(runs) == 1:
        content = _explained(*runs[0], card_format, t)
    elif len(runs) <= _MOST_ROWS:
        content = _rows(runs, card_format, t)
    else:
        content = _grid(effects, card_format, t)
    height = content.height + 2 * _PADDING
    fill = "none" if card_format.saves_ink else PAPER
    width = card_format.width - 2 * MARGIN
    label = rectangle(MARGIN, 0, width, height, fill=fill, stroke=FADED, stroke_width=LINE / 2)
    return Panel(fragment(label, placed(0, _PADDING, content.art)), height)


def _explained(word: str, times: int, card_format: CardFormat, t: Translator) -> Panel:
    left = MARGIN + 9.4
    room = card_format.width - MARGIN - 1 - left
    words = meaning(word, t)
    lines = min(len(wrapped(words, CONDENSED, room / _MEANING_SIZE)), 2)
    box = Box(left, 4.1, room, lines * 2.9)
    height = box.top + box.height + 0.4
    art = fragment(
        effect_badge(word, MARGIN + 4.7, height / 2, 6.6, card_format),
        _heading(word, times, left, 3.4, card_format, t),
        Pen(CONDENSED, _MEANING_SIZE, FADED, "start").paragraph(words, box),
    )
    return Panel(art, height)


def _rows(runs: Sequence[tuple[str, int]], card_format: CardFormat, t: Translator) -> Panel:
    rows = []
    for number, (word, times) in enumerate(runs):
        y = (number + 0.5) * _ROW_HEIGHT
        rows.append(effect_badge(word, MARGIN + 3, y, _ROW_HEIGHT - 0.7, card_format))
        rows.append(_heading(word, times, MARGIN + 6.2, y + 1.1, card_format, t))
    return Panel(fragment(rows), len(runs) * _ROW_HEIGHT)


def _heading(
    word: str, times: int, left: float, y: float, card_format: CardFormat, t: Translator
) -> Html:
    """Write how often an effect happens and its name, and at the right whether it must."""
    right = card_format.width - MARGIN - 1.2
    is_forced = word in MUST_EFFECTS
    colour = INK if is_forced else BROWN
    duty = t("noir.print.must" if is_forced else "noir.print.may")
    # The count comes first, so that a name which is cut short cannot take it along.
    title = t(term(word)) if times == 1 else f"{times} × {t(term(word))}"
    return fragment(
        Pen(CONDENSED_BOLD, 3, colour, "start").line(title, left, y, room=right - left - 5.6),
        Pen(CONDENSED, 2.3, colour, "end").line(duty.upper(), right, y),
    )


def _grid(effects: Steps, card_format: CardFormat, t: Translator) -> Panel:
    """Draw a badge for every effect, as large as lets them all fit."""
    width = card_format.width - 2 * (MARGIN + _PADDING)
    for columns in count(ceil(width / _LARGEST_CELL)):
        cell = width / columns
        rows = ceil(len(effects) / columns)
        if rows * cell <= _GRID_HEIGHT:
            break
    top = 2.6
    left = (card_format.width - cell * min(columns, len(effects))) / 2
    badges = []
    for number, word in enumerate(effects):
        row, column = divmod(number, columns)
        x, y = left + (column + 0.5) * cell, top + (row + 0.5) * cell
        badges.append(effect_badge(word, x, y, cell * 0.84, card_format))
    note = Pen(CONDENSED, 2.1, FADED).line(t("noir.print.in_order"), card_format.width / 2, 1.9)
    return Panel(fragment(note, badges), top + rows * cell)
