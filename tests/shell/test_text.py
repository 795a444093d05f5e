"""Names in any script, and files in any encoding, are shown as they were meant."""

import json
from dataclasses import replace

import pytest

from harness.positions import squad
from pygames.cli.main import main
from pygames.core.errors import RecordError
from pygames.core.messages import Translator
from pygames.core.record import Record, deal_number
from pygames.kit.names import shown_seats
from pygames.noir.decks.files import read_deck
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.faults import FOLDER, fault
from tests.noir.ui.tabletop import as_file, deck
from tests.shell.games import pick
from tests.shell.storage.games import Tab, finished


def shown(*names):
    seats = (seat._replace(name=name) for seat, name in zip(squad(3, 3), names, strict=True))
    return [seat.name for seat in shown_seats(Record("terror", seats=tuple(seats)))]


@pytest.mark.parametrize("name", ["דנה", "ليلى", "Sam\u202e"])
def test_a_name_that_runs_from_the_right_is_kept_apart_from_its_sentence(name):
    told = Translator("en")("kit.common.label_value", label=name, value=6)
    assert told == f"\u2068{name}\u2069: 6"


@pytest.mark.parametrize("blank", ["\u200b", "\u3164", "\u2800 \ufe0f", "\u2060\u00ad"])
def test_an_invisible_name_is_no_name_and_tells_no_namesakes_apart(blank):
    first, second, third = shown(blank, "Sam", f"Sam{blank}")
    assert first == ""
    assert second == "Sam (2)"
    assert third.endswith(" (3)")


def test_a_name_keeps_its_joiners_and_loses_what_would_turn_the_sentence_round():
    family = "👩\u200d👧"
    assert shown(family, "\u202eBob", "\u2069Ann") == [family, "Bob", "Ann"]


@pytest.mark.parametrize("typed", ["4,5", "4 5", "12,34", "1,2345", ",45", "45,"])
def test_digits_that_are_not_in_groups_of_three_are_no_deal_number(typed):
    with pytest.raises(RecordError, match="not a deal number"):
        deal_number(typed)


@pytest.mark.parametrize("typed", ["1234567", "#1,234,567", "1 234 567", "１，２３４，５６７"])
def test_digits_in_groups_of_three_are(typed):
    assert deal_number(typed) == 1234567


def check_warning(told, encoding):
    assert f"read as {encoding}" in told
    assert "UTF-8" in told


@pytest.mark.parametrize("name", ["mac-roman.csv", "windows-1251.csv", "windows-1252.csv"])
def test_a_deck_that_is_not_unicode_says_how_it_was_read(name, capsys):
    reading = read_deck(fault(name))[-1]
    garbled = next(row["name"] for row in reading.rows if not row["name"].isascii())
    player = Player("/noir/new")
    pick(player, "load_deck", fault(name), name)
    if "answer 1" in player.actions():
        player.tap("answer 1")
    player.device.run()  # A warning waits until it has been read.
    check_warning(player.text, "Windows-1252")
    assert f"“{garbled}”" in player.text
    assert main(["deck", str(FOLDER / name)]) == 0
    assert "is not in Unicode" in capsys.readouterr().err


def test_a_record_that_is_not_unicode_says_how_it_was_read(capsys):
    player = Player("/history")
    pick(player, "import", fault("windows-1252.json"))
    check_warning(player.text, "Shift_JIS")
    assert "“Ren馥”" in player.text
    assert main(["replay", "--json", str(FOLDER / "windows-1252.json")]) == 0
    printed = capsys.readouterr()
    check_warning(printed.err, "Shift_JIS")
    assert json.loads(printed.out) == {"over": False}


def test_a_backup_that_is_not_unicode_says_how_it_was_read():
    tab, seats = Tab(), (finished().seats[0]._replace(name="葵"), *finished().seats[1:])
    tab.play(replace(finished(), seats=seats))
    player = Player("/history")
    pick(player, "restore", write_backup(tab).decode().encode("cp932"))
    check_warning(player.text, "Shift_JIS")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Renée", "utf-8"), ("葵", "utf-16"), ("Ann", "cp932")]
)
def test_a_file_whose_names_are_beyond_doubt_gets_no_such_warning(name, encoding):
    rows = deck(changes={"c1": {"name": name, "marks": "ｋｅｙ"}})
    (reading,) = read_deck(as_file(rows, encoding))
    assert not any("Unicode" in str(warning) for warning in reading.warnings)


def test_names_of_question_marks_are_missing_names():
    (reading,) = read_deck(fault("question-marks.csv"))
    assert not any(row.get("name_ja") for row in reading.rows)
    assert "56 names are only question marks" in str(reading.warnings[0])
    (reading,) = read_deck(as_file(deck(changes={"c1": {"name": "?? ?"}, "c2": {"name": "Who?"}})))
    assert [row["name"] for row in reading.rows[6:8]] == ["c1", "Who?"]
