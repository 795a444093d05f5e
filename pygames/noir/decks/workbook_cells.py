"""Reads the cells of a workbook's sheets as the text that a CSV file of each would hold.

This uses the parts of openpyxl below ``load_workbook``. That function makes a cell for every place
that a sheet or a merged range claims, refuses a workbook over a style that it does not know, and
cannot tell a formula that has no stored value from an empty cell.
"""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse
from xml.parsers.expat import ExpatError, ParserCreate

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS

from pygames.core.errors import RecordError
from pygames.noir.decks.table import Doubt, Row, Table
from pygames.noir.decks.workbook_zip import MAX_WORKBOOK_BYTES, too_large

_MAX_DEPTH = 64
_MERGED_TAG = f"{{{SHEET_MAIN_NS}}}mergeCell"
#: The built-in formats of dates in Japanese, Chinese and Korean, which openpyxl does not list.
_EASTERN_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")
#: A number format such as 000, 0.00, #,##0, 0% or "c"00.
_PLAIN_FORMAT = re.compile(
    r'(?:"(?P<before>[^"]*)"|\\(?P<letter>.))?(?P<commas>#,##)?(?P<whole>0{1,20})'
    r"(?:\.(?P<decimals>0{1,20}))?(?P<percent>%?)"
)


def read_sheets(unpacked: bytes) -> list[Table]:
    """Return the sheets: first the one that was open, which a CSV would hold, and hidden ones last.

    Raises RecordError.
    """
    try:
        # openpyxl warns of each feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            tables = list(_Workbook(unpacked).tables())
    except RecordError:
        raise
    except Exception as error:  # openpyxl passes on whatever a faulty part makes it raise.
        raise RecordError("noir.deck_file.damaged") from error
    if not tables:
        raise RecordError("noir.deck_file.other_workbook")
    return tables


class _Workbook:
    def __init__(self, unpacked: bytes) -> None:
        self._reader: Any = ExcelReader(io.BytesIO(unpacked), read_only=True, keep_links=False)
        for name in self._reader.valid_files:
            _check_xml(self._reader.archive.read(name))
        self._reader.read_manifest()
        self._reader.read_workbook()
        self._strings = self._shared_strings()
        self._formats = self._number_formats()
        self._dates = {style for style, code in self._formats.items() if is_date_format(code)}
        #: Many cells can share one long text, so the limit holds for their texts as well.
        self._characters_left = MAX_WORKBOOK_BYTES

    def _shared_strings(self) -> list[str]:
        # openpyxl's own list loses the difference between an escape and text that looks like one.
        part = self._reader.package.find(SHARED_STRINGS)
        if part is None:
            return []
        items = fromstring(self._reader.archive.read(part.PartName[1:])).iterfind("{*}si")
        return [_plain_text(item) for item in items]

    def _number_formats(self) -> dict[int, str]:
        """Return the number format of each style."""
        if ARC_STYLE not in self._reader.valid_files:
            return {}
        styles = fromstring(self._reader.archive.read(ARC_STYLE))
        codes = BUILTIN_FORMATS | _EASTERN_DATES
        for custom in styles.iterfind("{*}numFmts/{*}numFmt"):
            codes[int(custom.attrib["numFmtId"])] = custom.get("formatCode", "")[:255]
        used = (int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
        return {index: codes.get(number, "") for index, number in enumerate(used)}

    def tables(self) -> Iterator[Table]:
        views = self._reader.wb.views
        opened = views[0].activeTab if views else 0
        sheets = {
            link.target: (sheet.state != "visible", index != opened, index, sheet.name)
            for index, (sheet, link) in enumerate(self._reader.parser.find_sheets())
            if link.Type.endswith("/worksheet")
        }
        for path in sorted(sheets, key=sheets.__getitem__):
            yield self._table(path, _unescaped(sheets[path][-1]))

    def _table(self, path: str, name: str) -> Table:
        parser: Any = WorkSheetParser(
            path,
            self._strings,
            data_only=True,
            epoch=self._reader.wb.epoch,
            date_formats=self._dates,
        )
        rows: dict[int, list[str]] = {}
        doubts: dict[tuple[int, int], Doubt] = {}
        for _, element in iterparse(io.BytesIO(self._reader.archive.read(path))):
            if element.tag == ROW_TAG:
                number, cells = self._row(parser, element, doubts)
                if "".join(cells).strip():
                    rows[number] = cells
                element.clear()
            elif element.tag == _MERGED_TAG:
                doubts |= dict.fromkeys(_below_merged_text(rows, element.attrib["ref"]), "merged")
        return Table(sorted(rows.items()), name, doubts)

    def _row(self, parser: Any, element: Element, doubts: dict[tuple[int, int], Doubt]) -> Row:
        number, parsed = parser.parse_row(element)
        texts = {}
        for source, cell in zip(element, parsed, strict=True):
            at = cell["column"] - 1
            if cell["value"] is not None:
                texts[at] = _as_text(cell["value"], self._formats.get(cell["style_id"], ""))
                if cell["data_type"] in ("d", "e"):
                    doubts[number, at] = "date" if cell["data_type"] == "d" else "error"
            elif _lacks_value(source):
                texts[at] = "="
                doubts[number, at] = "formula"
            self._spend(len(texts.get(at, "")))
        cells = [""] * (max(texts, default=-1) + 1)
        self._spend(len(cells))
        for at, text in texts.items():
            cells[at] = text
        return number, cells

    def _spend(self, characters: int) -> None:
        self._characters_left -= characters
        if self._characters_left < 0:
            raise too_large()


def _check_xml(part: bytes) -> None:
    """Refuse what no spreadsheet writes: entities and deep nesting.

    Entities let a short text grow without limit, and running out of stack is fatal in WebAssembly.
    """
    open_tags: list[str] = []

    def refuse(*_: object) -> None:
        raise RecordError("noir.deck_file.damaged")

    def start(tag: str, _: object) -> None:
        open_tags.append(tag)
        if len(open_tags) > _MAX_DEPTH:
            refuse()

    parser = ParserCreate()
    parser.EntityDeclHandler = refuse
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_tags.pop()
    # A picture is no XML, and a faulty part matters only if it is read.
    with suppress(ExpatError):
        parser.Parse(part, True)


def _plain_text(item: Element) -> str:
    """Return a shared string without its styles, and without the reading that Japanese may have."""
    parts = [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    return "".join(part.text or "" for part in parts)


def _lacks_value(cell: Element) -> bool:
    """Whether an empty cell has a formula that was never worked out. One may also give no text."""
    gave_no_text = cell.get("t") == "str" and cell.find(VALUE_TAG) is not None
    return cell.find(FORMULA_TAG) is not None and not gave_no_text


def _below_merged_text(rows: dict[int, list[str]], merged: str) -> Iterator[tuple[int, int]]:
    """Yield the place under a merged range's text, which seems to hold that text and does not."""
    left, top, _, bottom = range_boundaries(merged)
    if left and top and bottom and bottom > top:
        first, second = ("".join(rows.get(row, [])[left - 1 : left]) for row in (top, top + 1))
        if first and not second:
            yield top + 1, left - 1


def _as_text(value: object, number_format: str) -> str:
    if isinstance(value, str):
        return _unescaped(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number_as_shown(value, number_format)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _number_as_shown(value: float, number_format: str) -> str:
    form = _PLAIN_FORMAT.fullmatch(number_format)
    if not form:
        return f"{value:.15G}"  # A spreadsheet keeps 15 digits.
    decimals = len(form["decimals"] or "")
    width = len(form["whole"]) + (decimals + 1 if decimals else 0)
    commas = "," if form["commas"] else ""
    number = value * 100 if form["percent"] else value
    before = form["before"] or form["letter"] or ""
    return f"{before}{number:0{width}{commas}.{decimals}f}{form['percent']}"


def _unescaped(text: str) -> str:
    """Replace escapes such as _x000D_. Two of them may be the halves of one character."""
    return unescape(text).encode("utf_16_le", "surrogatepass").decode("utf_16_le", "replace")
