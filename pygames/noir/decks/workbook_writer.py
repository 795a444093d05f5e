"""Writes a deck's rows as a workbook, in which every cell is text and stays so when edited."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.styles.numbers import FORMAT_TEXT
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from pygames.core.spreadsheet import escape_formula
from pygames.noir.decks.story_rows import STORY_SHEET

_CARDS_SHEET = "cards"
#: The characters that XML cannot hold, and the start of text that looks like their escape.
_NEEDS_ESCAPE = re.compile("[\x00-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_CARD_WIDTHS = range(10, 41)
_STORY_WIDTHS = (22, 90)

_Rows = Sequence[Sequence[str]]


def write_workbook(cards: _Rows, story: _Rows) -> bytes:
    """Write a sheet of cards, whose first row is the header, and a sheet for the story."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = None
    longest = (max(map(len, column)) + 2 for column in zip(*cards, strict=True))
    widths = [min(max(width, _CARD_WIDTHS[0]), _CARD_WIDTHS[-1]) for width in longest]
    card_sheet = _add_sheet(book, _CARDS_SHEET, cards, widths)
    card_sheet.freeze_panes = "A2"
    story_sheet = _add_sheet(book, STORY_SHEET, story, _STORY_WIDTHS)
    for heading in (*card_sheet[1], *story_sheet["A"]):
        heading.font = Font(name="Calibri", size=11, bold=True)
    for cell in (*story_sheet["A"], *story_sheet["B"]):
        cell.alignment = Alignment(wrap_text=True, vertical="top")
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_sheet(book: Workbook, name: str, rows: _Rows, widths: Sequence[int]) -> Worksheet:
    sheet: Worksheet = book.create_sheet(name)
    for index, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(index)]
        column.width = width
        column.number_format = FORMAT_TEXT
    for number, texts in enumerate(rows, 1):
        for index, text in enumerate(texts, 1):
            cell = sheet.cell(number, index, _escaped(text) or None)
            cell.number_format = FORMAT_TEXT
            if text:
                cell.data_type = "s"  # openpyxl would take =1+1 for a formula.
    return sheet


def _escaped(text: str) -> str:
    # A reader drops the apostrophe of '=1, as a sheet may have been made from our CSV.
    kept = escape_formula(text) if text.startswith("'") else text
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", kept)
