import codecs

import pytest

from pygames.kit.screen import Screen
from pygames.printing.files import FilesPanel
from pygames.shell import app
from tests.fakes import Player
from tests.printing.pages import kit_of, kit_route
from tests.printing.sample_cards import card, card_set


class PanelScreen(Screen):
    def __init__(self, shell):
        super().__init__(shell)
        self.cards = card_set(card("a", 2), card("b\ud800"))
        self.files = FilesPanel(shell, lambda: self.cards)

    @property
    def state(self):
        return "busy" if self.files.is_working else "ready"

    def title(self):
        return "Files"

    def draw(self):
        return self.files.draw()

    def actions(self):
        return self.files.actions()

    def leave(self):
        self.files.leave()


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setattr(app, "screen_for", lambda shell, *_, **__: PanelScreen(shell))
    return Player()


def test_pictures_are_drawn_with_bleed_and_downloaded_as_one_zip(player):
    player.tap("save_files pictures")
    ((name, files, _),) = player.device.downloads
    assert name == "Sample-png.zip"
    assert list(files) == ["a.png", "back.png", "b.png", "README.txt", "cards.csv"]
    size, dpi, ((svg, area),) = files["a.png"]
    assert (size, dpi, area) == ((951, 1295), 350, (0, 0, 951, 1295))
    assert 'viewBox="-3 -3 69 94"' in svg
    assert files["cards.csv"].startswith(codecs.BOM_UTF8 + b"Card,")
    assert "Sample-png.zip is ready" in player.text
    assert player.device.zips[0].closed


def test_sheets_are_drawn_without_bleed(player):
    player.tap("save_files sheets")
    ((name, files, _),) = player.device.downloads
    assert name == "Sample-tabletop-simulator.zip"
    _, _, drawn = files["01-Clues-faces.png"]
    assert ['viewBox="0 0 63 88"' in svg for svg, _ in drawn] == [True] * 4


def test_only_cancel_is_offered_and_the_screen_stays_awake_until_the_download(player):
    player.tap("save_files pictures", wait=False)
    while not player.device.downloads:
        assert player.actions() == ["cancel_files"]
        assert player.device.awake
        assert "is ready" not in player.text
        player.device.tick()
    assert not player.device.awake
    assert player.state == "ready"


def test_a_large_deck_shows_its_progress_without_drawing_the_page_for_each_card(player):
    player.app._screen.cards = card_set(*(card(f"c{number}") for number in range(199)))
    player.tap("save_files pictures", wait=False)
    shown = []
    player.device.show = lambda page: shown.append(page.html)
    while not player.device.downloads:
        player.device.tick()
    assert len(shown) == 10
    assert 'value="90"' in shown[-2]


def test_the_cards_are_those_at_the_tap(player):
    player.tap("save_files pictures", wait=False)
    player.app._screen.cards = card_set(card("later"))
    player.wait()
    assert "a.png" in player.device.downloads[0][1]


@pytest.mark.parametrize("steps", range(13))
@pytest.mark.parametrize("stop", [lambda p: p.tap("cancel_files"), lambda p: p.go("/other")])
def test_cancelling_or_leaving_at_any_step_downloads_nothing(player, steps, stop):
    player.tap("save_files pictures", wait=False)
    for _ in range(steps):
        player.device.tick()
    stop(player)
    player.device.run()
    assert not player.device.downloads
    assert player.device.zips[0].closed
    assert not player.device.awake
    assert player.actions() == ["save_files pictures", "save_files sheets"]


def test_a_second_tap_starts_no_second_zip(player):
    for _ in range(2):
        player.app.tap("save_files pictures", player.device.page.version)
    assert len(player.device.zips) == 1


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("load", "could not be loaded"),
        ("draw", "could not draw a.png"),
        ("add_picture", "could not draw a.png"),
        ("finish", "no room"),
    ],
)
def test_a_failure_names_its_cause_and_goes_away_with_another_try(player, step, words):
    player.device.failing_zip_step = step
    player.tap("save_files pictures")
    assert words in player.text
    assert not player.device.downloads
    assert not player.device.awake
    player.device.failing_zip_step = None
    player.tap("save_files pictures")
    assert words not in player.text
    assert len(player.device.downloads) == 1


def test_a_zip_has_every_card_even_if_only_the_changed_ones_are_printed():
    player = kit_of(assist_value=1)
    player.tap(f"since {kit_route()}")
    player.tap("save_files pictures")
    (made,) = player.device.zips
    assert "incident-R6.png" in made.files
    assert "changes-1.png" not in made.files


def test_the_print_screen_is_busy_while_it_saves_and_stops_when_it_is_left():
    player = Player("/noir/print")
    player.tap("save_files sheets")
    assert len(player.device.downloads) == 1
    player.tap("save_files pictures", wait=False)
    assert player.state == "busy"
    player.go("/about")
    player.device.run()
    assert len(player.device.downloads) == 1
