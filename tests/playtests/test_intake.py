"""The panel that takes games in."""

import itertools
import json
import re
from dataclasses import replace

import pytest

from pygames.playtests import RECEIVED, reading
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import reply_json
from pygames.records import record_json
from tests.fakes import FakeStorage, Player
from tests.playtests.arrivals import played, record_link, reply_file, reply_link, sent
from tests.shell.games import pick


def in_the_lab(**options):
    return Player("/lab/playtests", **options)


def choose(player, files, wait=True):
    player.device.files_to_pick = files
    player.tap("pick_files", wait)


def kept(player):
    """The deals of the games that a new tab finds."""
    items = player.reloaded("/").app.storage("terror").items(RECEIVED)
    return sorted(ReceivedGame.unpacked(packed).record.deal for packed in items.values())


def test_many_files_are_read_and_a_game_is_kept_once():
    player = in_the_lab()
    plain = record_json(played(2)).encode()
    choose(player, {"a.json": reply_file(1, 2), "b.json": plain, "c.txt": reply_link(3).encode()})
    assert kept(player) == [1, 2, 3]
    assert "3 files were read. 3 games were added" in player.text
    assert "1 game was here already." in player.text


def test_another_phones_answers_are_something_new():
    player = in_the_lab()
    choose(player, {"a.json": reply_file(1)})
    choose(player, {"b.json": reply_file(1, sender="ben")})
    assert "1 game was added or updated." in player.text
    assert kept(player) == [1]


def test_bad_files_and_games_are_named_and_the_others_are_read():
    faulty = ReceivedGame(replace(played(2), moves=("nonsense",)))
    player = in_the_lab()
    choose(player, {"<b>.txt": b"", "two.json": reply_json([faulty, sent(1)]).encode()})
    assert "<b>.txt: The file is empty" in player.text
    assert "two.json: Game 1: " in player.text
    assert "<details" not in player.html
    assert kept(player) == [1]


def test_a_long_list_of_problems_is_folded_and_cut():
    player = in_the_lab()
    choose(player, {f"{number}.txt": b"Hello" for number in range(205)})
    assert "<summary>Show the 205 problems" in player.html
    assert "And 5 more." in player.text


def test_a_file_past_the_limit_is_refused_unread():
    player = in_the_lab()
    choose(player, {"film.mp4": bytes(reading.MAX_BYTES + 1), "a.json": reply_file(1)})
    assert re.search("film.mp4: [^.]* 20 MB", player.text)
    assert player.device.files_read == ["a.json"]


def test_files_that_are_dropped_during_reading_join_the_others():
    player = in_the_lab()
    player.device.drop({"a.json": reply_file(1)})
    player.device.drop({"b.json": reply_file(2)})
    player.wait()
    assert "2 files were read. 2 games were added" in player.text


def test_a_pasted_chat_is_read_and_the_box_is_emptied():
    player = in_the_lab()
    player.enter("paste", f"Aoi: {reply_link(1, 2)}\nBen: mine is {record_link(3)}!")
    player.tap("add_pasted")
    assert kept(player) == [1, 2, 3]
    assert "Ben: mine" not in player.text


def test_a_replys_link_is_read_when_it_is_opened():
    player = Player(reply_link(1, 2).partition("#")[2])
    assert kept(player) == [1, 2]


def test_an_empty_box_asks_for_a_link():
    player = in_the_lab()
    player.tap("add_pasted")
    assert "Paste a link into the box first." in player.text


def test_adding_ones_own_games_changes_nothing_else():
    player = Player()
    player.app.open_imported(played(1), keep=True)
    player = in_the_lab(storage=player.device.storage)
    before = dict(player.device.storage.data)
    player.tap("add_own")
    after = player.device.storage.data
    assert {key: text for key, text in after.items() if RECEIVED not in key} == before
    assert kept(player) == [1]


def test_an_empty_history_says_so():
    player = in_the_lab()
    player.tap("add_own")
    assert "Your history: It holds no game" in player.text


def halfway():
    """A player whose device is so slow that each slice checks one game, after two of four."""
    player = in_the_lab()
    player.device.clock = itertools.count().__next__
    choose(player, {"a.json": reply_file(1, 2, 3, 4)}, wait=False)
    while 'value="50"' not in player.html:
        player.device.tick()
    return player


def test_stop_keeps_what_has_been_read_and_reads_no_more():
    player = halfway()
    player.tap("stop_reading")
    player.device.run()
    assert kept(player) == [1, 2]
    assert "Reading was stopped." in player.text


def test_leaving_stops_the_reading_and_says_so():
    player = halfway()
    player.go("/")
    assert "Reading was stopped." in player.text
    player.device.run()
    assert kept(player) == [1, 2]


def test_a_file_that_arrives_after_stop_is_not_read():
    player = in_the_lab()
    choose(player, {"a.json": reply_file(1)}, wait=False)
    player.tap("stop_reading")
    player.device.run()
    assert kept(player) == []


def test_games_that_do_not_fit_are_counted_each_time():
    player = in_the_lab(storage=FakeStorage(capacity=int(2.6 * len(sent(1).packed()))))
    for _ in range(2):
        choose(player, {"a.json": reply_file(1, 2, 3, 4, 5)})
        assert f"{5 - len(kept(player))} games did not fit" in player.text
    assert kept(player)


def test_persistent_storage_is_asked_for_once_when_there_is_something_to_keep():
    player = in_the_lab()
    choose(player, {"a.txt": b""})
    assert not player.device.persistent
    choose(player, {"a.json": reply_file(1)})
    assert player.device.persistent
    player.device.persistent = False
    choose(player, {"b.json": reply_file(2)})
    assert not player.device.persistent


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("route", "action"),
    [("/history", "import"), ("/history", "restore"), ("/terror/draft", "open_file")],
)
def test_a_reply_that_is_opened_elsewhere_is_named_for_what_it_is(route, action, indent):
    player = Player(route)
    pick(player, action, json.dumps(json.loads(reply_file(1)), indent=indent).encode())
    assert "This file holds the games of a playtest." in player.text


def test_what_became_of_a_link_is_told_above_the_results():
    text = Player(reply_link(1, 2).partition("#")[2]).text
    assert text.index("2 games were added") < text.index("2 games received")
