"""Deck files: reading one however a spreadsheet saved it, and writing one that Excel opens."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import (
    ENCODINGS,
    MEGABYTE,
    check_size,
    encoding_warning,
    normalise,
    parse_in_encodings,
)
from pygames.core.record import DeckRows
from pygames.core.spreadsheet import escape_formula, unescape_formula
from pygames.kit.decks import DeckReading
from pygames.noir.decks.checks import deck_warnings
from pygames.noir.decks.rows import OPTIONAL_COLUMNS, clean_rows, likely_word
from pygames.noir.options import COLUMNS
from pygames.noir.rules.cards import EFFECTS, MARKS, TECHNIQUES, TYPES, VICTIM

MAX_BYTES = MEGABYTE

_ALL_COLUMNS = COLUMNS + OPTIONAL_COLUMNS
_SEPARATORS = ",;\t"
#: How far down the header may be, and how far across, not counting empty rows and cells.
_HEADER_SEARCH = 200
#: The first bytes of a zip file (xlsx, ods, numbers) and of an OLE file (xls).
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_XML_WORKBOOK = re.compile(r"\s*<(\?xml|html|!doctype)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
#: In western countries, Excel saves a CSV file as cp1252.
_ENCODINGS = (*ENCODINGS, "cp1252")
_QUESTION_MARKS = re.compile(r"\?[?\s]*")
_KEYWORDS = frozenset((*TYPES, *TECHNIQUES, *MARKS, *EFFECTS))

#: A row's number as a spreadsheet shows it, and its cells.
_Row = tuple[int, list[str]]


class _Header(NamedTuple):
    separator: str
    row: int
    names: list[str]

    @property
    def known(self) -> int:
        return sum(column in self.names for column in COLUMNS)


def read_deck(data: bytes, encoding: str | None = None) -> list[DeckReading]:
    """Each way in which a deck file can be read, the likeliest first.

    Raises RecordError, which names the row and column.
    """
    check_size(len(data), MAX_BYTES)
    if data.startswith(_WORKBOOKS):
        raise RecordError("noir.deck_file.workbook")
    try:
        found = (
            {encoding: _parse(data.decode(encoding))}
            if encoding
            else parse_in_encodings(data, _parse, _ENCODINGS)
        )
    except UnicodeError:
        raise RecordError("noir.deck_file.other_encoding", encoding=encoding) from None
    decks: list[DeckReading] = []
    for name, (rows, remarks) in found.items():
        if all(rows != deck.rows for deck in decks):
            guess = not encoding and encoding_warning(name, rows, "noir.deck_file.save_as_utf8")
            warnings = (*([guess] if guess else []), *remarks, *deck_warnings(rows))
            decks.append(DeckReading(name, rows, warnings))
    return decks


def write_deck(rows: DeckRows) -> bytes:
    """Write a deck file with every column, and the byte order mark that Excel needs."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_ALL_COLUMNS)
    writer.writerows([escape_formula(row.get(name, "")) for name in _ALL_COLUMNS] for row in rows)
    return f"\ufeff{file.getvalue()}".encode()


def _parse(source: str) -> tuple[DeckRows, list[Message]]:
    """The clean rows, and warnings of what was passed over."""
    text = re.sub("\r\r\n|\r\n|\r", "\n", source.removeprefix("\ufeff").removesuffix("\x1a"))
    if _XML_WORKBOOK.match(text):
        raise RecordError("noir.deck_file.workbook")
    if not text.strip():
        raise RecordError("core.errors.empty")
    header = _find_header(text)
    areas = _column_places(header)
    rows, numbers = [], []
    ignored: list[Message] = []
    for number, cells in _rows(text, header.separator, strict=True):
        if number <= header.row:
            continue
        _check_no_row_swallowed(header, number, cells)
        row = {
            name: unescape_formula(cells[at].strip())
            for name, at in areas.items()
            if at < len(cells)
        }
        # A row may hold only notes in other columns, or repeat the header.
        if any(_column_name(row[name]) not in ("", name) for name in row):
            ignored += _stray_cells(header, number, cells)
            rows.append(row)
            numbers.append(number)
    lost = _drop_lost_text(rows, numbers)
    return clean_rows(rows, numbers), [*lost, *ignored[:1]]


def _drop_lost_text(rows: list[dict[str, str]], numbers: list[int]) -> list[Message]:
    """Empty the cells in which a spreadsheet has left only question marks, and warn of the names.

    A card must have a name, so one that has lost its own goes by its other name or its id.
    """
    lost: list[tuple[int, str]] = []
    for number, row in zip(numbers, rows, strict=True):
        for column in ("name_ja", "name", "flavour", "flavour_ja"):
            if not _QUESTION_MARKS.fullmatch(row.get(column, "")):
                continue
            row[column] = (row.get("name_ja") or row.get("id", "")) if column == "name" else ""
            if column.startswith("name"):
                lost.append((number, column))
    if not lost:
        return []
    first_row, first_column = lost[0]
    key = "noir.deck_file.question_marks"
    return [Message(key, count=len(lost), row=first_row, column=first_column)]


def _check_no_row_swallowed(header: _Header, number: int, cells: list[str]) -> None:
    """Refuse a cell that holds whole rows, because a stray quote closed one left open."""
    at = header.names.index("type")
    for line in (line for cell in cells for line in cell.split("\n")[1:]):
        parts = line.split(header.separator)
        if len(parts) >= max(len(COLUMNS), at + 1) and normalise(parts[at]) in (*TYPES, VICTIM):
            raise RecordError("noir.deck_file.open_quote", row=number)


def _stray_cells(header: _Header, number: int, cells: list[str]) -> Iterator[Message]:
    """Warn of cells beyond the last heading, and refuse one that was cut off from its card."""
    for at, cell in enumerate(cells):
        beyond = at >= len(header.names)
        if not cell.strip() or not (beyond or header.names[at] == ""):
            continue
        cuts_text = beyond and header.names[-1] in ("name", *OPTIONAL_COLUMNS)
        is_keyword = at > header.names.index("id") and _KEYWORDS.issuperset(normalise(cell).split())
        if cuts_text or is_keyword:
            raise RecordError("noir.deck_file.extra_cell", row=number, cell=quote(cell.strip()))
        if beyond:
            yield Message("noir.deck_file.ignored_cell", row=number, cell=quote(cell.strip()))


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[_Row]:
    """The rows that hold anything. ``strict`` refuses a quote that is not closed."""
    reader = csv.reader(io.StringIO(_requoted(text, separator)), delimiter=separator, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, cells
    except csv.Error:
        raise RecordError("noir.deck_file.open_quote", row=number + 1) from None


def _requoted(text: str, separator: str) -> str:
    """Rewrite quoted cells as ``csv`` wants them, with no spaces around and no words after."""

    def whole(cell: re.Match[str]) -> str:
        quoted, rest = cell[1], cell[2].rstrip()
        if rest and "\n" in quoted:
            return cell[0].lstrip()
        return '"' + quoted + rest.replace('"', '""') + '"'

    ends = re.escape(separator) + r"\n"
    return re.sub(rf'(?<![^{ends}])[^\S{ends}]*+"((?:[^"]++|"")*+)"([^{ends}]*+)', whole, text)


def _find_header(text: str) -> _Header:
    """Find the first row that names every column, trying each separator."""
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
    return re.sub("[ -]", "_", normalise(cell.lstrip("\ufeff"))).replace("flavor", "flavour")
