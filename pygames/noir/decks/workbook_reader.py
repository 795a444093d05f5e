"""Finds the cards and the story among the sheets of a workbook."""

from __future__ import annotations

from math import inf

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.noir.decks.from_table import FileDeck, deck_from_table
from pygames.noir.decks.rows import CLUE_COUNTS
from pygames.noir.decks.story_rows import STORY_SHEET
from pygames.noir.decks.table import Header, Table, column_name, likeliest_header
from pygames.noir.decks.workbook_cells import read_sheets
from pygames.noir.options import COLUMNS


def read_workbook(unpacked: bytes) -> FileDeck:
    """Read what ``unpacked_workbook`` has returned. Raises RecordError."""
    sheets = [(table, likeliest_header(table.rows)) for table in read_sheets(unpacked)]
    # A sheet of instructions may show the header too, over a card or two.
    cards, header = max(sheets, key=lambda sheet: inf if _has_cards(*sheet) else sheet[1].known)
    if header.known < 2 and (fault := header.fault()):
        raise RecordError(fault.key, **fault.values)
    others = [sheet for sheet in sheets if sheet[0] is not cards]
    story = next((table for table, _ in others if column_name(table.sheet) == STORY_SHEET), None)
    found = deck_from_table(cards, header, is_unicode=True, story_sheet=story)
    if rival := next((sheet[0] for sheet in others if _has_cards(*sheet)), None):
        values = {"sheet": quote(cards.sheet), "other": quote(rival.sheet)}
        found.remarks.insert(0, Message("noir.deck_file.other_sheet", **values))
    return found


def _has_cards(table: Table, header: Header) -> bool:
    """Whether a sheet looks like a whole deck, even if a heading or two is misspelt."""
    below = sum(number > header.row for number, _ in table.rows)
    return header.known >= len(COLUMNS) - 2 and below >= CLUE_COUNTS[0]
