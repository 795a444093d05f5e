import csv
import io

import pytest

from pygames.core.errors import RecordError
from pygames.noir.deck import built_in_rows, clean_rows
from pygames.noir.deck_file import MAX_BYTES, read_deck, write_deck
from tests.noir.ui.tabletop import as_file, deck

ROWS = deck(changes={"c1": {"name": '深き者, "Bob"; 表', "marks": "key clock"}})
TEXT = as_file(ROWS).decode()


def refusal(data):
    with pytest.raises(RecordError) as caught:
        read_deck(data.encode() if isinstance(data, str) else data)
    return str(caught.value)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"]
)
def test_every_encoding_and_separator_reads_the_same(encoding, separator):
    assert read_deck(as_file(ROWS, encoding, separator)) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\r\n", "\n"),
        TEXT.replace("\r\n", "\r"),
        TEXT.replace("\r\n", "\r\n,,,,,,\r\n\r\n"),
        TEXT.replace("any", "ANY").replace("id,name,type", "ID,Name,ＴＹＰＥ"),
        TEXT.replace("key clock", "key\u3000 clock").replace(",any", ", any\u3000"),
        TEXT.replace('c1,"', 'c1,\u3000 "').replace('表",', '表" ,'),
        TEXT.replace("effects", "effects,notes") + ",,,,,,,a note on its own\r\n",
        "My deck; name, type and so on\r\n\r\n" + TEXT,
        "sep=|\r\n" + as_file(ROWS, separator="|").decode(),
        as_file([dict(reversed(row.items())) for row in ROWS]).decode(),
        TEXT + TEXT.splitlines()[0],
    ],
    ids=[
        "lf",
        "cr",
        "empty-rows",
        "case",
        "padding",
        "padded-quotes",
        "extra",
        "title",
        "sep",
        "order",
        "header-again",
    ],
)
def test_the_form_of_a_file_does_not_matter(text):
    assert read_deck(text.encode()) == ROWS


def test_the_template_reads_back_as_the_built_in_deck():
    template = write_deck(built_in_rows())
    assert template.startswith(b"\xef\xbb\xbfid,name,")
    assert read_deck(template) == clean_rows(built_in_rows())


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@SUM(A1)", "＝1", "'=1"])
def test_no_cell_is_taken_for_a_formula(name):
    rows = deck(changes={"c1": {"name": name}})
    written = write_deck(rows)
    assert f"'{name}" in [row[1] for row in csv.reader(io.StringIO(written.decode()))]
    assert read_deck(written) == rows


def test_a_fault_names_its_row_as_the_spreadsheet_counts_its_column_and_the_likely_word():
    message = refusal("Title\r\n\r\n" + TEXT.replace("key clock", "key clok"))
    assert message == "Row 10, column “marks”: “clok” is not known. Did you mean “clock”?"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (TEXT.replace("effects", "efects"), "column “efects”: did you mean “effects”"),
        (TEXT.replace(",marks", ""), "lacks the column “marks”"),
        (TEXT.replace("effects", "effects,Left"), "“left” twice"),
        ("Dear diary", "No header row"),
        (" \n", "empty"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
        ('<?xml version="1.0"?><Workbook/>', "save it as CSV"),
        (TEXT + 'c99,"' + "x" * 200_000, "Row 28 has a cell that is far too long"),
        (b"x" * (MAX_BYTES + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_an_unusable_file_says_why(data, expected):
    assert expected in refusal(data)
