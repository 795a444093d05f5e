"""Reads and writes deck files, which are CSV or workbooks (.xlsx).

The modules for workbooks import openpyxl, which the page must first fetch, so they come in late.
"""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.core.reading import MEGABYTE, check_size, encoding_warning
from pygames.core.record import DeckRows
from pygames.kit.decks import DeckReading, WonDeal
from pygames.noir.decks.checks import deck_warnings
from pygames.noir.decks.csv_file import read_csv, write_csv
from pygames.noir.decks.from_table import FileDeck
from pygames.noir.decks.story import NO_STORY, Story
from pygames.noir.decks.story_rows import story_rows
from pygames.noir.decks.table import ALL_COLUMNS
from pygames.noir.decks.workbook_zip import is_workbook, unpacked_workbook

MAX_CSV_BYTES = MEGABYTE
XLSX = "xlsx"
#: The media type of each kind of file that is written, the recommended one first.
MEDIA_TYPES = {
    XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}


def read_deck(data: bytes, encoding: str | None = None) -> list[DeckReading]:
    """Return each way in which a deck file can be read, the likeliest first.

    Raises RecordError, which names the sheet, row and column. A workbook needs no ``encoding``.
    """
    if is_workbook(data):
        unpacked = unpacked_workbook(data)
        from pygames.noir.decks.workbook_reader import read_workbook

        return [_reading(XLSX, read_workbook(unpacked), None)]
    check_size(len(data), MAX_CSV_BYTES)
    readings: list[DeckReading] = []
    for name, found in read_csv(data, encoding).items():
        deck = found.deck
        if all((deck.rows, deck.story) != (other.rows, other.story) for other in readings):
            # The story's texts count as notes, so that a card's name is the first to be shown.
            texts = (deck.rows, {"note": list(deck.story.values())})
            guess = encoding_warning(name, texts, "noir.deck_file.save_as_utf8")
            readings.append(_reading(name, found, None if encoding else guess))
    return readings


def _reading(encoding: str, found: FileDeck, guess: Message | None) -> DeckReading:
    deck = found.deck
    warnings = (*([guess] if guess else []), *found.remarks, *deck_warnings(deck.rows, deck.story))
    return DeckReading(encoding, deck.rows, warnings, deck.story, deck.winnable)


def write_deck(
    rows: DeckRows,
    story: Story = NO_STORY,
    winnable: Sequence[WonDeal] = (),
    *,
    extension: str = "csv",
) -> bytes:
    """Write a deck file with every column, and every part of a story."""
    cards = [list(ALL_COLUMNS), *([row.get(name, "") for name in ALL_COLUMNS] for row in rows)]
    about = story_rows(story, winnable)
    if extension == XLSX:
        from pygames.noir.decks.workbook_writer import write_workbook

        return write_workbook(cards, about)
    return write_csv([*about, [], *cards])
