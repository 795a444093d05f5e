"""The record format that a game or a deck needs. A reader of format 1 would misread format 2."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from pygames.core.record import Record
from pygames.noir.options import EPISODE

STUDIO_FORMAT = 5
_OPTIONS = frozenset({"expert", "first_cases", "hand_limit", "leads"})
_WORDS = {"marks": ("haunted",), "effects": ("reverse_leads", "advance_lead")}


def format_of(record: Record) -> int:
    if EPISODE in record.notes or isinstance(record.deck, str) or _OPTIONS & record.rules.keys():
        return 2
    return format_of_rows(record.deck or ())


def format_of_deck(item: Any) -> int:
    """Return the format of a stored deck. One that is more than its cards is an object."""
    return STUDIO_FORMAT if isinstance(item, dict) else format_of_rows(item)


def format_of_rows(rows: Iterable[Mapping[str, str]]) -> int:
    cells = ((row.get(column, ""), words) for row in rows for column, words in _WORDS.items())
    return 2 if any(word in cell for cell, words in cells for word in words) else 1
