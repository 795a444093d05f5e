import pytest

from harness.positions import squad
from pygames import registry
from pygames.core.record import Record
from pygames.records import record_from_json
from pygames.terror.ui.table import TerrorTable
from tests.fakes import Player
from tests.shell.games import open_table, saved

GAME = Record("terror", seats=squad(3, level="easy"))


@pytest.mark.parametrize(
    ("languages", "chosen"), [(["ja-JP"], "ja"), (["fr", "JA", "en"], "ja"), (["de"], "en")]
)
def test_the_browsers_language_decides_at_first(languages, chosen):
    assert Player(languages=languages).device.page.language == chosen


def test_the_language_changes_in_mid_move_and_is_kept():
    player = open_table(GAME)
    player.tap("card 0")
    player.tap("menu")
    player.enter("setting language", "ja")
    player.tap("close_sheet")
    assert "中央駅に何時間" in player.text
    assert player.reloaded().device.page.language == "ja"


def test_sound_and_vibration_each_have_a_switch():
    player = open_table(GAME)
    player.app.on_setting("sound", "false")
    player.device.sounds.clear()
    player.device.vibrations.clear()
    player.tap("card 0")
    assert (player.device.sounds, player.device.vibrations) == ([], ["tap"])


def test_reduced_motion_stops_animation():
    player = Player()
    assert "--pace:1.0" in player.html
    player.device.still = True
    player.go("/")
    assert '--pace:0"' in player.html


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_rules_are_in_the_app(game, language):
    player = Player(f"/{game}/rules", languages=[language])
    assert len(player.text) > 1500
    assert "<svg" in player.html


@pytest.mark.parametrize("route", ["/nowhere", "/terror/nowhere", "/review/nothing", "/review"])
def test_a_wrong_address_leads_home_with_a_notice(route):
    player = Player(route)
    assert player.device.address == "/"
    assert 'class="notice"' in player.html


def test_an_unexpected_error_offers_the_save_and_a_way_on(monkeypatch):
    player = open_table(GAME)
    with monkeypatch.context() as patch:
        patch.setattr(TerrorTable, "draw", lambda *_: 1 / 0)
        player.tap("card 0", wait=False)
    assert player.state == "error"
    assert "ZeroDivisionError" in player.text
    player.tap("download terror", wait=False)
    assert record_from_json(player.device.downloads[0][1]) == saved(player)
    player.tap("go_on")
    player.tap("open terror")
    assert "card 0" in player.actions()  # The half-made move, which may be the cause, is gone.
