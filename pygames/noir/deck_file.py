"""Deck files: reading one however a spreadsheet saved it, and writing one that Excel opens."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.reading import MEGABYTE, check_size, decode, fold
from pygames.core.record import DeckRows
from pygames.noir.deck import COLUMNS, OPTIONAL_COLUMNS, clean_rows, likely_word

MAX_BYTES = MEGABYTE

_ALL_COLUMNS = COLUMNS + OPTIONAL_COLUMNS
_SEPARATORS = ",;\t"
#: How far down the header may be, and how far across, not counting empty rows and cells.
_HEADER_SEARCH = 200
#: Zip (xlsx, ods, numbers) and OLE (xls).
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_XML_WORKBOOK = re.compile(r"\s*<(\?xml|html|!doctype)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
#: What a spreadsheet would run, after any apostrophes that already guard it.
_FORMULA = re.compile("'*[-=+@＝＋－＠]")

#: A row's number as a spreadsheet shows it, and its cells.
_Row = tuple[int, list[str]]


class _Header(NamedTuple):
    separator: str
    row: int
    names: list[str]

    @property
    def known(self) -> int:
        return sum(column in self.names for column in COLUMNS)


def read_deck(data: bytes) -> DeckRows:
    """The clean rows of a deck file. Raises RecordError, which names the row and column."""
    text = _text(data)
    header = _find_header(text)
    places = _column_places(header)
    rows, numbers = [], []
    for number, cells in _rows(text, header.separator):
        row = {name: _unguarded(cells[at]) for name, at in places.items() if at < len(cells)}
        # A row may hold only notes in other columns, or repeat the header.
        if number > header.row and any(_column_name(row[name]) not in ("", name) for name in row):
            rows.append(row)
            numbers.append(number)
    return clean_rows(rows, numbers)


def write_deck(rows: DeckRows) -> bytes:
    """A file with every column. Excel needs the byte order mark to read it as UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_ALL_COLUMNS)
    writer.writerows([_guarded(row.get(name, "")) for name in _ALL_COLUMNS] for row in rows)
    return f"\ufeff{file.getvalue()}".encode()


def _text(data: bytes) -> str:
    check_size(len(data), MAX_BYTES)
    if data.startswith(_WORKBOOKS):
        raise RecordError("noir.deck_file.workbook")
    text = decode(data).removesuffix("\x1a")
    if _XML_WORKBOOK.match(text):
        raise RecordError("noir.deck_file.workbook")
    if not text.strip():
        raise RecordError("core.errors.empty")
    return re.sub("\r\r\n|\r\n|\r", "\n", text)


def _rows(text: str, separator: str) -> Iterator[_Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(_unpadded(text, separator)), delimiter=separator)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, cells
    except csv.Error:
        raise RecordError("noir.deck_file.long_cell", row=number + 1) from None


def _unpadded(text: str, separator: str) -> str:
    """Without the spaces around quoted cells, which would hide their quotes from ``csv``."""
    ends = re.escape(separator) + r"\n"
    padding = rf"[^\S{ends}]*+"
    return re.sub(rf'(?<![^{ends}]){padding}("(?:[^"]++|"")*+"){padding}', r"\1", text)


def _find_header(text: str) -> _Header:
    """The first row that names the most columns, with whichever separator makes it so."""
    declared = _SEPARATOR_LINE.match(text)
    separators = _SEPARATORS + (declared[1] if declared and declared[1] != '"' else "")
    headers = (
        _Header(separator, number, [cell and _column_name(cell) for cell in cells])
        for separator in separators
        for number, cells in islice(_rows(text, separator), _HEADER_SEARCH)
    )
    best = _Header(",", 0, [])
    for header in headers:
        if header.known == len(COLUMNS):
            return header
        best = max(best, header, key=lambda candidate: candidate.known)
    if best.known < 2:
        raise RecordError("noir.deck_file.no_header", columns=COLUMNS)
    raise _missing_column(best)


def _missing_column(header: _Header) -> RecordError:
    column = next(column for column in COLUMNS if column not in header.names)
    others = [quote(name) for name in header.names if name and name not in _ALL_COLUMNS]
    if word := likely_word(column, others[:_HEADER_SEARCH]):
        key = "noir.deck_file.misspelt_column"
        return RecordError(key, row=header.row, column=column, word=word)
    return RecordError("noir.deck_file.missing_column", row=header.row, column=column)


def _column_places(header: _Header) -> dict[str, int]:
    for name in _ALL_COLUMNS:
        if header.names.count(name) > 1:
            raise RecordError("noir.deck_file.repeated_column", row=header.row, column=name)
    return {name: header.names.index(name) for name in _ALL_COLUMNS if name in header.names}


def _column_name(cell: str) -> str:
    return re.sub("[ -]", "_", fold(cell.lstrip("\ufeff"))).replace("flavor", "flavour")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
