"""What a release has stored or sent for a playtest must always open. A script played the game."""

import json
from pathlib import Path

import pytest

from pygames.playtests.reading import check, find_in_file
from tests.fakes import Player
from tests.shell.games import pick

SAMPLES = Path(__file__).parents[1] / "shell" / "fixtures" / "playtest"


@pytest.fixture(params=["storage.json", "backup.json"])
def player(request):
    player = Player("/history")
    source = (SAMPLES / request.param).read_bytes()
    if request.param == "backup.json":
        pick(player, "restore", source)
    else:
        player.device.storage.data.update(json.loads(source))
    return player.reloaded("/")


def test_the_friends_playtest_opens_with_its_answers(player):
    assert "Short <one>" in player.text
    request = (SAMPLES / "links.txt").read_text().split()[0].partition("#")[2]
    player.go(f"{request}/send")
    assert "Too long? No." in player.text
    assert "なぜ？" in player.text


def test_the_lab_still_has_its_game(player):
    player.go("/lab/playtests")
    assert "1 game received" in player.text


@pytest.mark.parametrize("name", ["reply.txt", "links.txt"])
def test_a_reply_is_read_whole(name):
    (game,) = map(check, find_in_file((SAMPLES / name).read_bytes()).candidates)
    (feedback,) = game.feedback
    assert feedback.ratings == {"fun": 4}
    assert [flag.note for flag in feedback.flags] == ["なぜ？"]
