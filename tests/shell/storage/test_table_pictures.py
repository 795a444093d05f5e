"""A solo table's last picture is kept for as long as it is true, and costs nothing else."""

from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.record import Record
from pygames.records import record_json
from pygames.shell.storage.backup import write_backup
from tests.shell.games import make_a_move, open_table, resign, saved

SOLO = Record("terror", seats=squad(3, level="easy"), deal=1, bot_seed=1, id="solo")
NOIR = Record("noir", deal=1, bot_seed=1, id="alone")
KEY = "pygames-picture:terror"


def picture(player, game="terror"):
    return player.device.storage.data.get(f"pygames-picture:{game}")


def with_picture(record=SOLO):
    player = open_table(record)
    player.app.idle()
    assert picture(player, record.game)
    return player


@pytest.mark.parametrize("record", [SOLO, NOIR], ids=lambda record: record.game)
def test_the_picture_is_the_table_that_a_reload_draws(record):
    player = with_picture(record)
    release, language, save, html = picture(player, record.game).split("\n", 3)
    assert (release, language) == ("app-1", "en")
    assert save == player.device.storage.get(f"pygames:{record.game}")
    assert html.replace("--pace:0", "--pace:1.0", 1) == player.reloaded().html


def test_it_is_written_when_the_page_is_hidden_and_not_by_a_tap():
    player = open_table(SOLO)
    make_a_move(player, Random(1))
    assert picture(player) is None
    player.app.signal("hidden")
    assert record_json(saved(player)) in picture(player)


def test_it_has_no_sheet_and_is_kept_although_the_player_has_left_the_table():
    player = open_table(SOLO)
    player.tap("menu")
    player.go("/about")
    player.app.idle()
    assert 'class="play"' in picture(player)
    assert "sheet" not in picture(player)


@pytest.mark.parametrize(
    "record", [replace(SOLO, seats=squad(3, people=2)), replace(SOLO, hot_seat=True)]
)
def test_a_game_that_people_share_or_have_shared_has_none(record):
    player = open_table(record)
    rng = Random(1)
    for _ in range(12):
        player.tap_any_play_button(rng)
        player.app.idle()
        assert picture(player) is None


def change_hands(player):
    shared = replace(saved(player), seats=squad(3, people=2))
    player.device.storage.set("pygames:terror", record_json(shared))
    player.app.signal("storage")


def change_language(player):
    player.go("/")
    player.app.idle()
    player.tap("setting language ja")


def update(player):
    player.device.release_name = "app-2"


@pytest.mark.parametrize("change", [resign, change_hands, change_language, update])
def test_it_is_dropped_once_it_is_no_longer_true(change):
    player = with_picture()
    change(player)
    player.app.idle()
    assert picture(player) is None


def test_a_table_that_another_tab_has_moved_on_from_is_not_kept():
    player = open_table(SOLO)
    make_a_move(player.reloaded(), Random(1))
    player.app.idle()
    assert picture(player) is None


def test_it_is_in_no_backup():
    player = open_table(SOLO)
    before = write_backup(player.app.library)
    player.app.idle()
    assert write_backup(player.app.library) == before


def test_a_damaged_one_is_dropped_and_not_set_aside():
    player = with_picture()
    player.device.storage.set(KEY, "{")
    player = player.reloaded("/history")
    player.app.idle()
    assert not player.app.library.needs_attention
    assert picture(player) is None


def test_it_gives_way_to_a_save_and_is_not_missed():
    player = with_picture()
    storage = player.device.storage
    storage.capacity = sum(len(key) + len(text) for key, text in storage.data.items())
    before = saved(player)
    make_a_move(player, Random(1))
    assert saved(player) != before
    assert picture(player) is None
    storage.capacity = 3000
    player.app.idle()
    assert not player.app.library.needs_attention


def test_a_reload_does_not_replay_the_animations_whose_end_the_picture_shows():
    player = open_table(position(SOLO, lambda state: state.phase.value == "second"))
    rng = Random(0)
    while "confirm option pass" not in player.actions():
        player.tap_any_play_button(rng)
    assert player.reloaded().device.announced
    player.app.idle()
    assert player.reloaded().device.announced == []
