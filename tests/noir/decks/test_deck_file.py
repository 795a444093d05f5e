import csv
import io

import pytest

from pygames.core.errors import RecordError
from pygames.noir.decks import files
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.files import MAX_CSV_BYTES, write_deck
from pygames.noir.decks.rows import clean_rows
from tests.faults import fault
from tests.noir.ui.tabletop import as_file, deck, read_deck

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
    template = write_deck(FIRST_DECK.rows)
    assert template.startswith(b"\xef\xbb\xbf#title,")
    assert read_deck(template) == clean_rows(FIRST_DECK.rows)


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@SUM(A1)", "＝1", "'=1"])
def test_no_cell_is_taken_for_a_formula(name):
    rows = deck(changes={"c1": {"name": name}})
    written = write_deck(rows)
    assert f"'{name}" in [cell for row in csv.reader(io.StringIO(written.decode())) for cell in row]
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
        ('<?xml version="1.0"?><Workbook/>', "(.xlsx) or as CSV"),
        (TEXT + 'c99,"' + "x" * 200_000, "Row 28 has a quotation mark"),
        (fault("open-quote.csv"), "Row 32 has a quotation mark"),
        (fault("open-quote.csv") + b'c99,Six feet 2"', "Row 32 has a quotation mark"),
        (fault("open-quote.csv") + b'c99,"Tall, dark",person', "Row 32 has a quotation mark"),
        (fault("extra-cell.csv"), "Row 25 has a cell under no column: “take_time”"),
        (fault("extra-cell.csv").replace(b"effects", b"effects,"), "Row 25 has a cell under no"),
        (
            fault("open-quote.csv").replace(b'"', b""),
            "Row 32 has a cell under no column: “he said”",
        ),
        (TEXT.replace("key clock", "key\u3000clock").replace("c9,", "c8,").encode("cp932"), "“c8”"),
        (TEXT.replace("c9,", "c8,").encode("utf-16-be"), "“c8” is already used"),
        (b"x" * (MAX_CSV_BYTES + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_an_unusable_file_says_why(data, expected):
    assert expected in refusal(data)


def names(rows):
    return {row["id"]: row["name"] for row in rows}


def warnings(data):
    return [str(warning) for warning in files.read_deck(data)[0].warnings]


def test_a_western_file_is_offered_both_ways_and_an_encoding_settles_it():
    data = fault("windows-1252.csv")
    ways = {way.encoding: names(way.rows)["c03"] for way in files.read_deck(data)}
    assert list(ways.items()) == [("cp932", "D騁ective Roux"), ("cp1252", "Détective Roux")]
    (told,) = files.read_deck(data, "cp1252")
    assert names(told.rows)["c03"] == "Détective Roux"
    with pytest.raises(RecordError, match="not in the encoding utf-8"):
        files.read_deck(data, "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp932"])
def test_a_single_japanese_name_or_a_deck_of_symbols_is_read_right_first(encoding):
    changes = [{"c3": {"name": row["name_ja"]}} for row in FIRST_DECK.rows]
    symbols = {row["id"]: {"name": "ｱｲｳ★■#$%"} for row in ROWS}
    for rows in (deck(changes=change) for change in (*changes, symbols)):
        assert read_deck(as_file(rows, encoding)) == rows


@pytest.mark.parametrize("name", ["Détective Roux", "Señor Müller", "café", "Lætitia’s théière"])
@pytest.mark.parametrize("cards", [1, 26])
def test_the_western_reading_is_always_on_offer(name, cards):
    rows = deck(changes={row["id"]: {"name": name} for row in ROWS[:cards]})
    assert rows in [way.rows for way in files.read_deck(as_file(rows, "cp1252"))]


def test_a_quoted_word_keeps_the_space_after_it():
    assert names(read_deck(fault("quoted-word.tsv")))["c03"] == "Lucky Joe"


def test_a_cell_may_hold_several_lines():
    rows = deck(changes={"c1": {"name": 'Run,\nhe said, "now"'}})
    assert names(read_deck(as_file(rows)))["c1"] == 'Run, he said, "now"'


def test_a_note_beside_the_table_is_passed_over_aloud():
    data = TEXT.replace("\r\nc2,", ",too strong?\r\nc2,").encode()
    assert read_deck(data) == ROWS
    assert "Row 8 has a cell under no column, which was ignored" in warnings(data)[0]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (fault("four-puzzle-types.csv"), "only 4 types of piece"),
        (as_file(deck(type="person", marks="puzzle key")), "only 1 type of clue"),
        (as_file(deck(marks="puzzle")), "No clue has a key"),
    ],
    ids=["puzzles", "types", "keys"],
)
def test_a_deck_that_cannot_be_won_is_accepted_with_a_warning(data, why):
    (warning,) = warnings(data)
    assert "This deck cannot be won at the Normal level" in warning
    assert why in warning


def test_a_renamed_card_that_keeps_its_japanese_name_gets_a_warning():
    template = write_deck(FIRST_DECK.rows)
    assert warnings(template) == []
    (warning,) = warnings(template.replace(b"The Sexton", b"The Baker"))
    assert "“The Baker” is still “鐘つき番”" in warning
    assert (
        warnings(template.replace(b"The Sexton", b"The Baker").replace("鐘つき番".encode(), b""))
        == []
    )
