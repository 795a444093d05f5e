"""Deck files as CSV: reading one however a spreadsheet saved it, and writing one for Excel."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygames.core.errors import RecordError
from pygames.core.reading import ENCODINGS, normalise, parse_in_encodings
from pygames.core.spreadsheet import escape_formula
from pygames.noir.decks.from_table import FileDeck, deck_from_table
from pygames.noir.decks.table import Header, Row, Table, likeliest_header
from pygames.noir.options import COLUMNS
from pygames.noir.rules.cards import TYPES, VICTIM

_SEPARATORS = ",;\t"
_XML_WORKBOOK = re.compile(r"\s*<(\?xml|html|!doctype)", re.IGNORECASE)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)
#: In western countries, Excel saves a CSV file as cp1252.
_ENCODINGS = (*ENCODINGS, "cp1252")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_csv(data: bytes, encoding: str | None) -> dict[str, FileDeck]:
    """Read the file in each encoding that gives a deck, the likeliest first."""
    parse = partial(_parse, is_unicode=data.startswith(_BYTE_ORDER_MARKS))
    try:
        if encoding:
            return {encoding: parse(data.decode(encoding))}
        return parse_in_encodings(data, parse, _ENCODINGS)
    except UnicodeError:
        raise RecordError("noir.deck_file.other_encoding", encoding=encoding) from None


def write_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """Write the rows, after the byte order mark that Excel needs."""
    file = io.StringIO()
    csv.writer(file).writerows(map(escape_formula, cells) for cells in rows)
    return f"\ufeff{file.getvalue()}".encode()


def _parse(source: str, *, is_unicode: bool) -> FileDeck:
    text = re.sub("\r\r\n|\r\n|\r", "\n", source.removeprefix("\ufeff").removesuffix("\x1a"))
    if _XML_WORKBOOK.match(text):
        raise RecordError("noir.deck_file.other_workbook")
    if not text.strip():
        raise RecordError("core.errors.empty")
    separator, header = _find_header(text)
    if fault := header.fault():
        raise RecordError(fault.key, **fault.values)
    rows = []
    for number, cells in _rows(text, separator, strict=True):
        if number > header.row:
            _check_no_row_swallowed(header, separator, number, cells)
        rows.append((number, cells))
    return deck_from_table(Table(rows), header, is_unicode=is_unicode)


def _find_header(text: str) -> tuple[str, Header]:
    """Find the separator that gives the best header, and that header."""
    declared = _SEPARATOR_LINE.match(text)
    headers = {}
    for separator in _SEPARATORS + (declared[1] if declared and declared[1] != '"' else ""):
        headers[separator] = likeliest_header(_rows(text, separator))
        if headers[separator].is_whole:
            break
    return max(headers.items(), key=lambda found: found[1].known)


def _check_no_row_swallowed(header: Header, separator: str, number: int, cells: list[str]) -> None:
    """Refuse a cell that holds whole rows, because a stray quote closed one left open."""
    at = header.names.index("type")
    for line in (line for cell in cells for line in cell.split("\n")[1:]):
        parts = line.split(separator)
        if len(parts) >= max(len(COLUMNS), at + 1) and normalise(parts[at]) in (*TYPES, VICTIM):
            raise RecordError("noir.deck_file.open_quote", row=number)


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[Row]:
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
