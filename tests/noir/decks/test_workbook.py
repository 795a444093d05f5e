import io
import re
import struct
import tracemalloc
from datetime import date
from zipfile import ZIP_BZIP2

import pytest
from openpyxl import load_workbook

from pygames.core.errors import RecordError
from pygames.noir.decks.files import read_deck, write_deck
from pygames.noir.decks.workbook_zip import MAX_WORKBOOK_BYTES
from tests.noir.decks.workbooks import (
    SHEET,
    book_of,
    edited,
    grid,
    parts_of,
    saved,
    with_shared_strings,
    zipped,
)
from tests.noir.ui.tabletop import deck

ROWS = deck(changes={"c1": {"marks": "key"}})
PLAIN = saved(book_of(Cards=grid(ROWS)))
#: The name of the first clue is in this cell.
NAME = "B8"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1"


def read(data):
    (reading,) = read_deck(data)
    return reading


def warnings(data):
    return " ".join(map(str, read(data).warnings))


def refusal(data):
    with pytest.raises(RecordError) as caught:
        read_deck(data)
    return str(caught.value)


def with_cell(place, value, number_format="General"):
    book = book_of(Cards=grid(ROWS))
    book.active[place] = value
    book.active[place].number_format = number_format
    return saved(book)


def with_name_as(attributes, content):
    old = re.search(f'<c r="{NAME}".*?</c>', parts_of(PLAIN)[SHEET])[0]
    return edited(PLAIN, old, f'<c r="{NAME}" {attributes}>{content}</c>')


def name_in(data):
    return read(data).rows[6]["name"]


def test_a_title_and_a_margin_do_not_matter():
    rows = [["Edo Ghosts"], [], *([None, *row] for row in grid(ROWS))]
    book = book_of(Cards=rows)
    book.active.merge_cells("A1:H2")
    assert read(saved(book)).rows == ROWS


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (13, "General", "13"),
        (13.0, "General", "13"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (7, '"c"00', "c07"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.99, "0%", "99%"),
        (True, "General", "TRUE"),
    ],
)
def test_a_number_reads_as_it_is_shown(value, number_format, shown):
    assert name_in(with_cell(NAME, value, number_format)) == shown


def test_a_number_can_be_an_id():
    assert read(with_cell("A8", 1)).rows[6]["id"] == "1"


def test_a_formula_reads_as_its_stored_value():
    assert name_in(with_name_as('t="str"', '<f>"a"&amp;"b"</f><v>ab</v>')) == "ab"


def test_a_formula_that_gives_no_text_is_an_empty_cell():
    assert "must not be empty" in refusal(with_name_as('t="str"', '<f>""</f><v></v>'))


def test_a_formula_without_a_stored_value_is_refused_only_where_it_is_read():
    expected = "Sheet “Cards”: Row 8, column “name”: The workbook holds no result"
    assert refusal(with_cell(NAME, "=A8")).startswith(expected)
    assert read(with_cell("K40", "=1+1")).rows == ROWS


def test_a_date_is_read_with_a_warning():
    data = with_cell(NAME, date(1926, 3, 4), "d-mmm")
    assert name_in(data) == "1926-03-04"
    assert "Row 8, column “name”: This cell holds a date" in warnings(data)


def test_an_error_value_is_read_with_a_warning():
    assert "shows the error “#REF!”" in warnings(with_cell(NAME, "#REF!"))


def test_rich_text_loses_its_styles_and_its_japanese_reading():
    item = (
        "<si><r><rPr><b/></rPr><t>深き</t></r><r><t>者_x000D_ _x005F_x000D_</t></r>"
        '<rPh sb="0" eb="1"><t>フカ</t></rPh></si>'
    )
    data = with_shared_strings(with_name_as('t="s"', "<v>0</v>"), item)
    assert name_in(data) == "深き者  _x000D_"


def merged(cells):
    book = book_of(Cards=grid(ROWS))
    book.active.merge_cells(cells)
    return saved(book)


def test_merged_cells_hold_their_text_once_as_in_a_csv_file_and_say_so():
    assert read(merged("F8:F9")).rows == ROWS
    assert "Row 9, column “marks”: This cell is merged" in warnings(merged("F8:F9"))
    assert "Row 3, column “type”: This cell is merged" in refusal(merged("C2:C7"))


def test_hidden_rows_columns_and_sheets_are_read():
    book = book_of(Notes=[["Hello"]], Cards=grid(ROWS))
    book["Cards"].row_dimensions[8].hidden = True
    book["Cards"].column_dimensions["C"].hidden = True
    book["Cards"].sheet_state = "hidden"
    assert read(saved(book)).rows == ROWS


def test_the_cards_may_come_after_a_sheet_with_an_example():
    assert read(saved(book_of(Help=grid(ROWS[:2]), Cards=grid(ROWS)))).rows == ROWS


def test_of_several_decks_the_open_one_is_read_and_another_is_named():
    book = book_of(Hidden=grid(deck(30)), Old=grid(deck(21)), New=grid(ROWS))
    book.active = 2
    book["Hidden"].sheet_state = "hidden"
    assert read(saved(book)).rows == ROWS
    assert "The sheet “Old” has cards too" in warnings(saved(book))


def test_a_misspelt_heading_does_not_bring_back_an_older_sheet():
    data = edited(saved(book_of(New=grid(ROWS), Old=grid(ROWS))), "effects", "efects")
    assert refusal(data) == "Sheet “New”: Row 1, column “efects”: did you mean “effects”?"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('ref="A1:G27"', 'ref="A1"'),
        ('ref="A1:G27"', 'ref="A1:XFD1048576"'),
        ("</sheetData>", '<row r="1048576"><c r="XFD1048576"/></row></sheetData>'),
        ("</sheetData>", '</sheetData><mergeCells><mergeCell ref="H1:XFD1048576"/></mergeCells>'),
    ],
)
def test_the_size_that_a_sheet_claims_does_not_matter(old, new):
    assert read(edited(PLAIN, old, new)).rows == ROWS


def test_a_fault_names_its_sheet_row_and_column():
    expected = "Sheet “Cards”: Row 8, column “marks”: “clok” is not known. Did you mean “clock”?"
    assert refusal(with_cell("F8", "clok")) == expected


def test_unread_columns_are_named():
    assert "Sheet “Cards”: This column was not read: “image”." in warnings(with_cell("H1", "Image"))


REFUSALS = {
    "cut off": (PLAIN[:-200], "is damaged"),
    "bad xml": (edited(PLAIN, "</sheetData>", ""), "is damaged"),
    "entities": (
        edited(PLAIN, "<worksheet", '<!DOCTYPE x [<!ENTITY a "a">]><worksheet'),
        "is damaged",
    ),
    "nesting": (
        edited(PLAIN, "<sheetData>", "<a>" * 99 + "</a>" * 99 + "<sheetData>"),
        "is damaged",
    ),
    "bzip2": (zipped(parts_of(PLAIN), ZIP_BZIP2), "is damaged"),
    "password": (OLE + "EncryptedPackage".encode("utf-16-le"), "has a password"),
    "xls": (OLE, "(.xls) cannot be read. Save it as an Excel workbook (.xlsx) or as CSV"),
    "ods": (zipped({"content.xml": ""}), "(.ods) cannot be read"),
    "numbers": (zipped({"Index/Document.iwa": ""}), "(.numbers) cannot be read"),
    "docx": (zipped({"word/document.xml": ""}), "This kind of file cannot be read"),
    "no cards": (saved(book_of(Notes=[["Hello"]])), "No header row"),
}


@pytest.mark.parametrize(("data", "expected"), REFUSALS.values(), ids=REFUSALS)
def test_an_unusable_workbook_says_what_to_do(data, expected):
    assert expected in refusal(data)


@pytest.mark.parametrize(("lies", "expected"), [(False, "limit of 10 MB"), (True, "is damaged")])
def test_a_workbook_beyond_the_limit_is_never_unpacked(lies, expected):
    data = bytearray(zipped({SHEET: bytes(2 * MAX_WORKBOOK_BYTES)}))
    if lies:
        struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)
    tracemalloc.start()
    try:
        assert expected in refusal(bytes(data))
        assert tracemalloc.get_traced_memory()[1] < MAX_WORKBOOK_BYTES / 10
    finally:
        tracemalloc.stop()


def test_the_limit_counts_a_shared_text_for_each_cell():
    row = "<row>" + '<c t="s"><v>0</v></c>' * 200 + "</row></sheetData>"
    item = f"<si><t>{'x' * 100_000}</t></si>"
    assert "limit of 10 MB" in refusal(
        with_shared_strings(edited(PLAIN, "</sheetData>", row), item)
    )


def test_every_written_cell_is_text():
    rows = deck(changes={"c1": {"name": "=1+1"}, "c2": {"name": "#N/A"}})
    book = load_workbook(io.BytesIO(write_deck(rows, {"title": "=A1"}, extension="xlsx")))
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert book["cards"][NAME].value == "=1+1"
