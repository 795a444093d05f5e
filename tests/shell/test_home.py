"""The home page says where to start, and grows with what the player has done."""

import re
from dataclasses import replace

import pytest

from harness.positions import on_table, squad
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.kit.learning import TUTORIAL, note_learnt
from pygames.noir.casebook.book import book
from pygames.registry import GAMES
from pygames.shell.splash import splash
from pygames.shell.storage.backup import write_backup
from tests.fakes import Dom, FakeStorage, Player
from tests.shell.games import open_table, pick, resign

SOLO = Record("terror", seats=squad(3, level="easy"))


def cover(player, game):
    return re.search(rf'<a class="cover" href="#(/{game}[^"]*)"', player.html)[1]


def links(html):
    return [element["href"] for element in Dom(html).elements if element["tag"] == "a"]


def taught(game):
    player = Player()
    note_learnt(player.app, game, TUTORIAL)
    return player.reloaded("/")


def after_a_game_of_24():
    player = open_table(SOLO)
    resign(player)
    return player.reloaded("/")


def after_the_first_episode():
    return open_table(replace(book()["1"].solution(), id="first")).reloaded("/")


def with_a_game_in_progress():
    return Player(storage=FakeStorage(on_table(SOLO)))


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_is_led_to_the_tutorial_and_may_skip_it(game):
    player = Player()
    assert cover(player, game) == f"/{game}/tutorial"
    assert f'href="#/{game}/new">Play without the tutorial' in player.html


def test_a_first_visit_has_no_dailies_or_records_but_can_restore_a_backup():
    player = Player()
    assert "home-tiles" not in player.html
    assert "Your record" not in player.text
    assert "History" not in player.text
    assert 'href="#/history">Restore a backup' in player.html


def test_noirs_tutorial_opens_the_casebook_and_the_dailies():
    player = taught("noir")
    assert cover(player, "noir") == "/noir/casebook/1"
    assert cover(player, "terror") == "/terror/tutorial"
    assert "#/noir/daily" in links(player.html)


def test_a_finished_game_brings_the_records_and_not_the_other_games_dailies():
    player = after_a_game_of_24()
    assert "Your record" in player.text
    assert 'href="#/history">History' in player.html
    assert "#/terror/daily" in links(player.html)
    assert "#/noir/daily" not in links(player.html)


def test_a_restored_history_brings_the_dailies():
    there = after_the_first_episode()
    del there.device.storage.data["pygames:noir"]
    here = Player("/history")
    pick(here, "restore", write_backup(there.reloaded().app.library))
    assert "#/noir/daily" in links(here.reloaded("/").html)


@pytest.mark.parametrize(
    ("make_player", "game", "route"),
    [
        (Player, "terror", "/terror/tutorial"),
        (with_a_game_in_progress, "terror", "/terror"),
        (after_a_game_of_24, "terror", "/terror/new"),
        (after_the_first_episode, "noir", "/noir/casebook/2"),
    ],
)
def test_a_cover_leads_to_the_same_place_before_and_after_python_starts(make_player, game, route):
    player = make_player()
    assert cover(player, game) == route
    assert player.reloaded(f"/{game}/play").device.address == route


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_splash_has_the_covers_of_a_first_visit(language):
    covers = re.search('<div class="covers">.*</section></div>', splash(Translator(language)))[0]
    assert covers in Player(languages=[language]).html


def test_the_lab_and_the_editors_share_a_heading():
    section = re.search("<h2>For game designers</h2>.*?</section>", Player().html)[0]
    assert links(section) == ["#/lab", "#/terror/draft", "#/noir/studio"]


def test_the_link_to_own_decks_unfolds_them():
    assert "open><summary>Your own deck" in Player("/noir/decks").html
    assert "open><summary>" not in Player("/noir/new").html
