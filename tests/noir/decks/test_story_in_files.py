import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames.cli.main import main
from pygames.core.errors import RecordError
from pygames.core.reading import clean_name
from pygames.kit.decks import distinguishing_cell
from pygames.noir.decks.files import MEDIA_TYPES, read_deck, write_deck
from pygames.noir.decks.own_deck import MOST_WON_DEALS
from pygames.noir.decks.rows import clean_rows
from pygames.noir.decks.story import LONGEST, clean_story
from tests.noir.decks.workbooks import book_of, grid, saved, won_deck
from tests.noir.ui.tabletop import as_file, deck

ROWS = deck(marks="puzzle key")
WON = won_deck()
AWKWARD = [
    *("=1+1", "'=1", "'x", "007", "1e5", "TRUE", "???", "#N/A", "#title", "name", '"a", b'),
    *("_x000D_", "_x005F_", "_x0041\uffff", "𠮷野家🔔", "a\u2028b\x85c", "<a>&amp;"),
]


def with_rows(above, encoding="utf-8"):
    return above.encode(encoding) + b"\r\n" + as_file(ROWS)


def warnings(data):
    return " ".join(map(str, read_deck(data)[0].warnings))


def assert_comes_back(text, extension):
    cells = {"name": text, "name_ja": text, "flavour": text, "emblem": text}
    rows = clean_rows([row | cells for row in ROWS])
    story = clean_story(dict.fromkeys(LONGEST, text))
    reading = read_deck(write_deck(rows, story, extension=extension))[0]
    assert reading.rows == rows
    assert reading.story == story


@pytest.mark.parametrize("extension", MEDIA_TYPES)
@pytest.mark.parametrize("text", AWKWARD)
def test_an_awkward_text_comes_back_unchanged(text, extension):
    assert_comes_back(text, extension)


@pytest.mark.parametrize("extension", MEDIA_TYPES)
@settings(max_examples=25, deadline=None)
@given(text=st.text().filter(clean_name))
def test_any_text_comes_back_unchanged(text, extension):
    assert_comes_back(text, extension)


@pytest.mark.parametrize("extension", MEDIA_TYPES)
def test_winnable_deals_come_back_without_a_warning(extension):
    (reading,) = read_deck(write_deck(WON.rows, WON.story, WON.winnable, extension=extension))
    assert len(reading.winnable) == 2
    assert reading.winnable == WON.winnable
    assert reading.warnings == ()


def test_deals_that_edited_cards_do_not_win_are_dropped_with_a_warning():
    rows = [row | {"marks": row["marks"].replace("puzzle", "")} for row in WON.rows]
    data = write_deck(rows, WON.story, WON.winnable)
    assert read_deck(data)[0].winnable == ()
    assert "2 winnable deals were left out" in warnings(data)


def test_a_file_shows_every_part_of_a_story_even_if_empty():
    lines = write_deck(ROWS).decode("utf-8-sig").splitlines()
    assert lines[: len(LONGEST)] == [f"#{part}," for part in LONGEST]


def test_a_csv_file_that_is_saved_as_a_workbook_gives_the_same_deck():
    rows = (WON.rows[0] | {"name": "=1+1"}, *WON.rows[1:])
    data = write_deck(rows, WON.story, WON.winnable)
    book = book_of(Sheet1=csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert read_deck(saved(book))[0][1:] == read_deck(data)[0][1:]


def test_a_story_sheet_needs_no_marks():
    book = book_of(Story=[["Title", 1926], ["ending won", "Yes"]], Cards=grid(ROWS))
    assert read_deck(saved(book))[0].story == {"title": "1926", "ending_won": "Yes"}


def test_a_part_may_be_added_below_the_cards():
    assert read_deck(as_file(ROWS) + b"#author,Ann")[0].story == {"author": "Ann"}


@pytest.mark.parametrize("above", ["title,Edo Ghosts", "# title,Edo", "#1 deck,by Ann", "#draft"])
def test_other_rows_above_the_header_are_no_story(above):
    (reading,) = read_deck(with_rows(above))
    assert reading.story == {}
    assert reading.warnings == ()


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ("#titel,Edo", "Row 1: “#titel” is no part of a story"),
        ("#title;Edo", "Row 1: “title” was ignored, because its text must be in the next cell"),
        ("#tint,red", "Row 1: the tint “red” is not known"),
        ("#introduction,Dark, and cold", "“and cold” was ignored"),
        ("#winnable,soon", "1 winnable deal was left out"),
        ("#title_ja,????", "only question marks, and were left out: title_ja"),
        (
            "\n".join(f"#winnable,{n} a" for n in range(MOST_WON_DEALS + 1)),
            f"Only the first {MOST_WON_DEALS}",
        ),
    ],
)
def test_a_doubtful_row_gets_a_warning(above, expected):
    assert expected in warnings(with_rows(above))


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ("#title," + "x" * 61, "Row 1: “title” has 61 characters. Shorten it to 60"),
        ("#title,One\n#title,Two", "Row 2: the file already has another “title”"),
    ],
)
def test_a_part_that_would_be_lost_is_refused(above, expected):
    with pytest.raises(RecordError, match=expected):
        read_deck(with_rows(above))


def test_readings_that_differ_only_in_the_story_are_told_apart():
    readings = read_deck(with_rows("#title,Détective", "cp1252"))
    assert distinguishing_cell(readings) == ["D騁ective", "Détective"]


def test_unread_columns_are_named():
    rows = [row | {"image": "a.png", "story": "Once"} for row in ROWS]
    assert warnings(as_file(rows)) == "These columns were not read: “image”, “story”."


def test_the_command_prints_a_story_and_deals_only_if_the_file_has_them(tmp_path, capsys):
    def fields(data):
        (tmp_path / "deck").write_bytes(data)
        assert main(["deck", str(tmp_path / "deck"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert fields(write_deck(ROWS)).keys() == {"deck", "warnings"}
    assert fields(write_deck(WON.rows, WON.story, WON.winnable, extension="xlsx")) == {
        "deck": list(WON.rows),
        "warnings": [],
        "story": WON.story,
        "winnable": [{"deal": number, "solution": moves} for number, moves in WON.winnable],
    }


def test_bots_play_a_workbooks_deck(tmp_path, capsys):
    path = tmp_path / "edo.xlsx"
    path.write_bytes(write_deck(WON.rows, extension="xlsx"))
    assert main(["simulate", "noir", "--games", "1", "--deck", str(path)]) == 0
    assert "edo" in capsys.readouterr().out
