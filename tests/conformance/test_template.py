"""Registering a manifest is all that it takes for a game to get the whole program."""

import json
from random import Random

import pygames
from pygames.cli.main import main
from tests.fakes import Player
from tests.shell.games import make_a_move, pick, saved


def begun():
    player = Player("/")
    assert "Twelve coins" in player.text
    player.go("/dicey")
    player.tap("start")
    return player


def test_it_has_a_table_with_saves_a_log_and_undo():
    player = begun()
    make_a_move(player, Random(1))
    stored = json.loads(player.device.storage.get("pygames:dicey"))
    assert stored["seats"][0] == {"animal": "fox"}
    assert stored["mood"] == "bold"
    player = player.reloaded()
    assert len([action for action in player.actions() if action.startswith("coin")]) == 11
    player.tap("log")
    assert player.text.count("The die shows") == 2
    player.tap("undo")
    player.agree()
    assert len(saved(player, "dicey").moves) == 3


def test_it_has_hints_in_the_page_and_in_the_api():
    player = begun()
    advice = pygames.hint(player.device.storage.get("pygames:dicey"))
    assert advice == {"move": "0 12", "reason": "Spend the largest."}
    player.tap("hint")
    player.agree()
    player = player.reloaded()
    player.tap("confirm")
    assert "0 12" in saved(player, "dicey").moves


def test_its_games_and_its_own_storage_are_counted_backed_up_and_restored():
    player = begun()
    player.play_to_the_end(Random(1))
    player.go(f"/review/{saved(player, 'dicey').id}")
    assert 'class="play review"' in player.html
    player.go(f"/review/{saved(player, 'dicey').id}/learn")
    assert "no costly decision" in player.text
    player.go("/dicey/new")
    player.enter("motto", "Fortune <b>favours")
    player.go("/history")
    player.tap("backup")
    elsewhere = Player("/history")
    pick(elsewhere, "restore", player.device.downloads[-1][1])
    assert "Twenty faces" in elsewhere.reloaded("/").text
    assert not elsewhere.app.library.needs_attention
    assert "Fortune <b>favours" in elsewhere.reloaded("/dicey/new").text
    assert elsewhere.app.storage("dicey").lists()["moods"] == {"bold"}
    assert not elsewhere.app.storage("noir").items("motto")


def test_it_has_a_lesson_rules_and_a_credit():
    player = Player("/dicey/tutorial")
    player.tap("show_me")
    player.tap("confirm")
    assert player.state == "over"
    assert "The largest coin wins" in Player("/dicey/rules").text
    assert "Made up for the tests" in Player("/about").text


def test_it_has_the_lab_in_the_page_and_on_the_command_line(capsys):
    player = Player("/lab/dicey")
    player.tap("run dice")
    assert "Points thrown" in player.text
    assert "rises from" in player.text
    assert main(["simulate", "dicey", "--compare", "d20", "--games", "40", "--jobs", "1"]) == 0
    assert "B: Twenty faces" in capsys.readouterr().out
