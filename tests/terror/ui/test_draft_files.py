"""A draft as a file: saving it, opening it, and opening the wrong file or in the wrong place."""

import json

import pytest

from pygames.core.record import MAX_BYTES
from pygames.kit.rule_sets import LONGEST_NAME, LONGEST_NOTE, RuleSet
from pygames.terror.game import GAME
from pygames.terror.options import OPTIONS
from tests.fakes import Dom, Player
from tests.shell.games import pick
from tests.terror.ui.test_editor import editing, shown, stored

DRAFT = RuleSet("草案 15", {"wolf_leads": 1, "suit_values": "2 3 3 4 7"}, "一行目\ntwo")
FILE = """{
  "format": 1,
  "game": "terror",
  "name": "草案 15",
  "rules": {
    "wolf_leads": 1,
    "suit_values": "2 3 3 4 7"
  },
  "note": "一行目\\ntwo"
}
"""
UNSAVED = RuleSet("Mine", {"dummies": 1})


def changed(**fields):
    return json.dumps(json.loads(FILE) | fields).encode()


def open_file(player, data, name="draft.json"):
    pick(player, "open_file", data, name)


def saved_file(draft):
    player = editing(draft)
    player.tap("save_file")
    return player.device.downloads[-1]


def backup():
    player = Player("/history")
    player.tap("backup")
    return player.device.downloads[-1][1]


def test_a_draft_is_saved_as_readable_json_under_its_name():
    assert saved_file(DRAFT) == ("草案-15.json", FILE.encode(), "application/json")


@pytest.mark.parametrize(("name", "file"), [("", "draft.json"), ("../a:b", "a-b.json")])
def test_any_name_gives_a_file_name(name, file):
    assert saved_file(RuleSet(name))[0] == file


def test_no_file_is_saved_while_a_field_shows_something_other_than_the_draft():
    player = editing()
    player.enter("set suit_values", "1 2")
    player.tap("save_file")
    assert not player.device.downloads


@pytest.mark.parametrize("preset", OPTIONS.presets)
def test_a_saved_file_opens_as_the_same_draft_and_outlasts_a_reload(preset):
    draft = RuleSet("n" * LONGEST_NAME, OPTIONS.presets[preset], "n" * LONGEST_NOTE)
    player = editing()
    open_file(player, saved_file(draft)[1])
    assert shown(player) == draft
    assert draft.name in player.reloaded("/terror/draft").html


@pytest.mark.parametrize("encoding", ["utf_8_sig", "utf_16", "utf_16_be", "cp932"])
def test_a_file_opens_however_an_editor_saved_it(encoding):
    player = editing()
    open_file(player, FILE.replace("\n", "\r\n").encode(encoding))
    assert shown(player) == DRAFT
    assert ("Shift_JIS" in player.text) == (encoding == "cp932")


def test_the_texts_of_a_file_stay_text():
    player = editing()
    open_file(player, changed(name="<blink>", note="</textarea><blink>"), "<blink>.json")
    assert "blink" not in {element["tag"] for element in Dom(player.html).elements}
    assert "“<blink>.json” is open." in player.text


def test_unsaved_drafts_wait_behind_a_file_even_after_a_reload():
    player = editing(UNSAVED)
    open_file(player, changed(name="First"))
    open_file(player, FILE.encode())
    player = player.reloaded()
    player.tap("last")
    assert shown(player).name == "First"
    player.tap("last")
    assert shown(player) == UNSAVED


def test_nothing_waits_behind_a_file_if_nothing_would_be_lost():
    player = editing()
    open_file(player, FILE.encode())
    open_file(player, FILE.encode())
    assert "last" not in player.actions()


def test_a_saved_namesake_is_replaced_only_after_a_question():
    namesake = UNSAVED._replace(name=DRAFT.name)
    player = editing(namesake)
    player.tap("save")
    open_file(player, FILE.encode())
    player.tap("save")
    assert stored(player) == [namesake]
    player.tap("answer 0")
    assert stored(player) == [DRAFT]


def test_a_file_that_arrives_after_the_editor_was_left_is_ignored():
    player = editing()
    waiting = []
    player.device.pick_file = lambda accept, limit, then: waiting.append(then)
    player.tap("open_file")
    player.go("/about")
    waiting[0]("draft.json", FILE.encode())
    assert player.device.address == "/about"


WRONG_FILES = {
    "record of a game": lambda: b'{"format": 1, "game": "terror", "rules": {}, "moves": []}',
    "is a backup": backup,
    "a backup, not": lambda: json.dumps(json.loads(backup()), indent=2).encode("utf_16"),
    "Restore a backup": lambda: backup() + b" " * MAX_BYTES,
    "is empty": lambda: b"",
    "limit of 1 MB": lambda: FILE.encode() + b" " * MAX_BYTES,
    "not a text file": lambda: b"\x89PNG\r\n\x1a\n\x00\xff\x81\x00\xd8\xd8\xff",
    "line 3": lambda: FILE.replace("1,", "1", 1).encode(),
    "not a draft": lambda: b"[1, 2]",
    "newer release": lambda: changed(format=2, rules={"new_option": 1}),
    "for the game “noir”": lambda: changed(game="noir"),
    "no rule option “wolf_leeds”": lambda: changed(rules={"wolf_leeds": 1}),
    "99": lambda: changed(rules={"wolf_leads": 99}),
    f"name has {LONGEST_NAME + 1} characters": lambda: changed(name="n" * (LONGEST_NAME + 1)),
    f"note has {LONGEST_NOTE + 1} characters": lambda: changed(note="n" * (LONGEST_NOTE + 1)),
}


@pytest.mark.parametrize("cause", WRONG_FILES)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(cause):
    player = editing(UNSAVED)
    before = dict(player.device.storage.data)
    open_file(player, WRONG_FILES[cause]())
    assert player.device.announced[-1].startswith("“draft.json” was not opened.")
    assert cause in player.device.announced[-1]
    assert shown(player) == UNSAVED
    assert player.device.storage.data == before


def test_a_deck_is_refused_as_a_deck():
    player = Player("/noir/studio")
    player.tap("template csv")
    name, data, _ = player.device.downloads[-1]
    player.go("/terror/draft")
    open_file(player, data, name)
    assert "If it is a deck" in player.text


@pytest.mark.parametrize("encoding", ["utf_8", "utf_16"])
@pytest.mark.parametrize(
    ("route", "action"),
    [("/history", "import"), ("/history", "restore"), ("/noir/new", "load_deck")],
)
def test_the_other_pickers_say_where_a_draft_is_opened(route, action, encoding):
    player = Player(route)
    pick(player, action, DRAFT.to_file(GAME).decode().encode(encoding))
    assert "Use “Open a file” in that game’s draft editor." in player.text
