"""The cells of a CSV file or of one sheet of a workbook, and the header among them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import normalise
from pygames.core.spreadsheet import unescape_formula
from pygames.noir.decks.rows import OPTIONAL_COLUMNS, likely_word
from pygames.noir.options import COLUMNS

ALL_COLUMNS = COLUMNS + OPTIONAL_COLUMNS
#: How far down the header may be, and how far across, not counting empty rows and cells.
_HEADER_SEARCH = 200

#: A row's number as a spreadsheet shows it, and its cells.
Row = tuple[int, list[str]]
#: Why the text of a workbook's cell may not be what its author saw there.
Doubt = Literal["formula", "date", "error", "merged"]


class Table(NamedTuple):
    #: Only the rows that hold anything.
    rows: Sequence[Row]
    #: The sheet's name. A CSV file has none.
    sheet: str = ""
    #: The doubtful cells, by the row's number and the index in the row.
    doubts: Mapping[tuple[int, int], Doubt] = {}

    def about(self, message: Message) -> Message:
        """Put the sheet's name before a message, if there is a sheet."""
        if not self.sheet:
            return message
        return Message("noir.deck_file.in_sheet", sheet=quote(self.sheet), reason=message)

    def error(self, message: Message) -> RecordError:
        located = self.about(message)
        return RecordError(located.key, **located.values)

    def warning_of(self, number: int, at: int, column: str, text: str) -> Message | None:
        """Warn of a cell that was read, if it is doubtful. A formula with no value is an error."""
        doubt = self.doubts.get((number, at))
        if doubt is None:
            return None
        reason = Message(f"noir.deck_file.cell_{doubt}", text=quote(text))
        message = Message("noir.deck_errors.cell", row=number, column=column, reason=reason)
        if doubt == "formula":
            raise self.error(message)
        return self.about(message)


class Header(NamedTuple):
    row: int
    names: list[str]

    @property
    def known(self) -> int:
        return sum(column in self.names for column in COLUMNS)

    @property
    def is_whole(self) -> bool:
        return self.known == len(COLUMNS)

    def fault(self) -> Message | None:
        """Say why the cards cannot be read under this header, if they cannot."""
        if self.known < 2:
            return Message("noir.deck_file.no_header", columns=COLUMNS)
        for column in COLUMNS:
            if column not in self.names:
                return self._missing(column)
        for column in ALL_COLUMNS:
            if self.names.count(column) > 1:
                return Message("noir.deck_file.repeated_column", row=self.row, column=column)
        return None

    def _missing(self, column: str) -> Message:
        if word := likely_word(column, [*islice(self.unread(), _HEADER_SEARCH)]):
            return Message("noir.deck_file.misspelt_column", row=self.row, column=column, word=word)
        return Message("noir.deck_file.missing_column", row=self.row, column=column)

    def unread(self) -> Iterator[str]:
        return (quote(name) for name in self.names if name and name not in ALL_COLUMNS)


def likeliest_header(rows: Iterable[Row]) -> Header:
    """Find the first row that names every column, or else the one that names the most."""
    best = Header(0, [])
    for number, cells in islice(rows, _HEADER_SEARCH):
        header = Header(number, [cell and column_name(cell) for cell in cells])
        if header.is_whole:
            return header
        best = max(best, header, key=lambda candidate: candidate.known)
    return best


def column_name(cell: str) -> str:
    return re.sub("[ -]", "_", normalise(cell.lstrip("\ufeff"))).replace("flavor", "flavour")


def text_at(cells: Sequence[str], at: int) -> str:
    return unescape_formula(cells[at].strip()) if at < len(cells) else ""
