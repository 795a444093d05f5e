"""The cards that turn the printed kit of an earlier version into this one."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, fragment
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Pen, wrapped
from pygames.kit.printed_cards import FOOT, WHITE, CardFormat, Face, PrintedCard, background

_INK = "#000"
_MARGIN = 5
_PEN = Pen(CONDENSED, 3, _INK, "start")
_LINE = 4
_FIRST_LINE = 21


def changed_cards(now: Sequence[PrintedCard], before: Sequence[PrintedCard]) -> list[PrintedCard]:
    """Return the cards that are drawn differently or are new, and any further copies."""
    printed = {(card.front, card.back): card.copies for card in before}
    lacking = (
        card._replace(copies=card.copies - printed.get((card.front, card.back), 0)) for card in now
    )
    return [card for card in lacking if card.copies > 0]


def what_to_take_out(
    t: Translator, now: Sequence[PrintedCard], before: Sequence[PrintedCard]
) -> list[str]:
    """Say which of the earlier cards leave the box."""
    gone = [
        Message("printing.screen.copies", card=card.title, count=card.copies)
        for card in changed_cards(before, now)
    ]
    return [t("printing.screen.take_out", cards=gone)] if gone else []


def notice_cards(
    t: Translator, card: CardFormat, earlier: str, paragraphs: Sequence[str]
) -> list[PrintedCard]:
    """Write what changed on as many cards as it takes. They share the sheet of the new cards."""
    room = card.width - 2 * _MARGIN
    lines = []
    for paragraph in paragraphs:
        lines += wrapped(f"• {paragraph}", _PEN.font, room / _PEN.size)
    per_card = int((card.height - FOOT - _FIRST_LINE) / _LINE)
    title = t("printing.screen.changes")
    blank = background(card, WHITE)
    heading = fragment(
        blank,
        Pen(CONDENSED_BOLD, 5, _INK, "start").line(title, _MARGIN, 10, room=room),
        _PEN.line(t("printing.screen.changes_since", name=earlier), _MARGIN, 15, room=room),
    )
    return [
        PrintedCard(
            title,
            title,
            Face(f"changes {number}", fragment(heading, _written(lines[first:][:per_card])), _INK),
            Face("back changes", blank),
        )
        for number, first in enumerate(range(0, len(lines), per_card), 1)
    ]


def _written(lines: Sequence[str]) -> list[Html]:
    return [_PEN.line(line, _MARGIN, _FIRST_LINE + at * _LINE) for at, line in enumerate(lines)]
