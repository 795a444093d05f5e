"""A game of 24 names its draft wherever it is shown, and the name goes where the game goes."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from harness.positions import squad
from pygames.core.record import LONGEST_RULES_NAME, Record
from pygames.kit.rule_sets import RULE_SET, RuleSet
from pygames.lab.study import Study, Variant
from pygames.lab.ui.own_game import start_own_game
from pygames.match.headless import play_out
from pygames.match.links import pack
from pygames.records import record_data, record_from_data, record_from_json, record_json
from pygames.shell.storage.same_game import with_id
from pygames.terror.options import OPTIONS
from pygames.terror.ui.draft_names import draft_name
from tests.fakes import Dom, FakeStorage, Player
from tests.party.phones import Evening
from tests.shell.games import listed, open_table, pick, played, resign, saved

FAIR = dict(OPTIONS.presets["fair"])
OURS = RuleSet("<b>草案 15", {"set_size": 2})
SHOWN = "“<b>草案 15”"
PICK_OURS = f"preset own:{OURS.name.encode().hex()}"
GAME = Record("terror", dict(OURS.rules), squad(3, level="easy"), deal=1, bot_seed=1, id="one")
NAMED = replace(GAME, rules_name=OURS.name)


def keep(player, draft=OURS):
    player.app.storage("terror").keep(RULE_SET, draft.name, draft.to_item())


def playing_ours():
    """A player in a game of a saved draft, which has since been deleted."""
    player = Player()
    keep(player)
    player.go("/terror/new")
    player.tap(PICK_OURS)
    player.tap("start")
    player.app.storage("terror").forget(RULE_SET, OURS.name)
    return player


def statistics(player):
    """The words at the head of each row."""
    heads = re.findall(r'<th scope="row">(.*?)</th>', player.reloaded("/").html)
    return [[word.strip() for word in Dom(head).words if word.strip()] for head in heads]


def finish(player, record):
    ended, state = play_out(record, ["random"] * len(record.seats))
    player.app.library.finish(ended, state)


@pytest.mark.parametrize(
    ("rules", "given", "name"),
    [
        ({}, "", "Original"),
        ({"assist_value": 2}, "draft14", "Original"),
        (FAIR, "", "Recommended"),
        ({**FAIR, "first_season": 2, "dummies": 2}, "fair", "Recommended, 2 seasons, 2 dummies"),
        ({"first_season": 3}, "", "Original, 1 season"),
        (FAIR, "Ours", "“Ours”"),
        ({"die_faces": 6}, "even", "“even”"),
        (OPTIONS.presets["even"], "even", "Earlier recommendation"),
        (OPTIONS.presets["even"], "", "Earlier recommendation"),
        ({"die_faces": 6}, "Original", "“Original”"),
        (OURS.rules, "", SHOWN),
        ({**OURS.rules, "dummies": 1}, "", f"{SHOWN}, 1 dummy"),
        ({"die_faces": 6}, "", "Faces of a die: 6"),
        (OPTIONS.presets["balanced"], "", "Points for an assist: 1, and 1 more change"),
    ],
)
def test_rules_get_the_best_true_name(rules, given, name):
    player = Player()
    keep(player)
    assert draft_name(player.app, rules, given) == name


@pytest.mark.parametrize(("preset", "name"), [("draft14", "オリジナル"), ("fair", "おすすめ")])
def test_a_preset_is_recorded_by_its_id_and_shown_in_the_readers_language(preset, name):
    player = Player("/terror/new")
    player.tap(f"preset {preset}")
    player.tap("start")
    assert record_data(saved(player))["rules_name"] == preset
    assert name in Player("/", storage=player.device.storage, languages=("ja",)).text


def test_a_deleted_draft_is_still_named_everywhere_and_stays_text():
    player = playing_ours()
    player.tap("menu")
    assert f"Rules: {SHOWN}" in player.text
    for page in (player, player.reloaded("/"), player.reloaded("/history")):
        assert SHOWN in page.text
        assert "<b>草案" not in page.html
    player.tap("close_sheet")
    resign(player)
    assert SHOWN in player.reloaded("/history").text
    assert statistics(player) == [["Normal", SHOWN]]


def test_a_rematch_and_the_next_set_up_keep_the_name():
    player = playing_ours()
    resign(player)
    player.tap("rematch")
    assert saved(player).rules_name == OURS.name
    player.go("/terror/new")
    player.tap("start")
    assert saved(player).rules_name == OURS.name


def test_a_game_from_the_editor_has_the_drafts_name():
    player = Player(f"/terror/draft/{OURS.packed()}")
    player.tap("play")
    assert saved(player).rules_name == OURS.name


def test_a_game_from_the_lab_has_the_drafts_name():
    player = Player()
    study = Study("terror", (Variant(OURS.rules, name=OURS.name),), (("easy",) * 3,), 10)
    player.app.handle_event(lambda: start_own_game(player.app, study, 0, 0))
    assert saved(player).rules_name == OURS.name


def test_the_name_travels_in_a_link_and_in_a_backup():
    player = Player(f"/import/{pack(NAMED)}")
    assert saved(player).rules_name == OURS.name
    resign(player)
    player.go("/history")
    player.tap("backup")
    other = Player("/history")
    pick(other, "restore", player.device.downloads[-1][1])
    assert SHOWN in other.text
    assert statistics(other) == [["Easy", SHOWN]]


def test_the_name_reaches_every_phone_and_outlasts_the_hosts_reload():
    evening = Evening("Ann")
    host, (guest,) = evening.host, evening.guests
    keep(host)
    host.open()
    host.tap(PICK_OURS)
    host.app.storage("terror").forget(RULE_SET, OURS.name)
    host.open()
    assert f"Rules: {SHOWN}, 2 seasons" in guest.text
    evening.start()
    guest.tap("menu")
    assert f"Rules: {SHOWN}, 2 seasons" in guest.text
    host.answer("menu", "end_game")
    evening.network.run(3)
    assert [entry.record.rules_name for entry in guest.history] == [OURS.name]


@pytest.mark.parametrize("name", ["", "Another name"])
def test_a_game_under_another_name_is_the_same_game(name):
    player = open_table(NAMED)
    player.go(f"/import/{pack(replace(saved(player), rules_name=name))}")
    assert saved(player).rules_name == OURS.name
    resign(player)
    player.go(f"/import/{pack(replace(saved(player), rules_name=name))}")
    assert listed(player) == ["resigned"]
    assert played(player) == 1


def test_a_game_without_a_name_takes_that_of_its_copy():
    player = open_table(GAME)
    player.go(f"/import/{pack(replace(saved(player), rules_name='Ours'))}")
    assert saved(player).rules_name == "Ours"


def test_a_name_does_not_change_the_id_that_a_record_is_given():
    assert with_id(replace(NAMED, id="")).id == with_id(replace(GAME, id="")).id


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("ＡＢＣ Ours", "ＡＢＣ Ours"),
        ("x" * 5000, "x" * (LONGEST_RULES_NAME - 1) + "…"),
        ("a\nb\u202e", "a b"),
        ("\u200b", ""),
        (15, ""),
    ],
    ids=["kept", "long", "controls", "invisible", "number"],
)
def test_a_records_name_is_read_as_a_line_of_limited_length(typed, read):
    assert record_from_data(record_data(GAME) | {"rules_name": typed}).rules_name == read


def test_a_record_of_an_earlier_release_is_written_without_a_name():
    old = (Path(__file__).parents[2] / "shell/fixtures/format-1/terror.json").read_bytes()
    assert "rules_name" not in record_json(record_from_json(old))


def test_a_row_of_the_statistics_names_its_latest_drafts_even_of_deleted_games():
    player = Player()
    finish(player, replace(GAME, rules={}, id="usual"))
    for number in range(4):
        finish(player, replace(GAME, id=f"game{number}", rules_name=f"No. {number}"))
    rows = [["Easy", "Original"], ["Easy", "“No. 3”", "“No. 2”", "“No. 1”", "and others"]]
    assert statistics(player) == rows
    player.app.library.delete_finished("game3")
    player.app.library.history.discard_totals()
    assert statistics(player) == rows


def test_the_statistics_of_an_earlier_release_keep_their_figures_and_get_names():
    path = Path(__file__).parents[2] / "shell/fixtures/format-2/storage.json"
    stored = json.loads(path.read_bytes())
    player = Player(storage=FakeStorage(stored))
    assert ["No bots", "Original, 2 seasons"] in statistics(player)
    tallies = [
        json.loads(data["pygames:statistics"])["tallies"]
        for data in (stored, player.device.storage.data)
    ]
    assert tallies[0] == tallies[1]


def test_a_game_that_an_earlier_release_deleted_is_under_house_rules():
    player = Player()
    finish(player, NAMED)
    data = player.device.storage.data
    result = json.loads(data["pygames:history:one"])["result"]
    del result["rules"], result["rules_name"], data["pygames:statistics"]
    data["pygames:history:one"] = json.dumps({"format": 1, "result": result})
    assert statistics(player) == [["Easy", "House rules"]]
