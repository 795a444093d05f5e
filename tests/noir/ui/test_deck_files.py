from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.files import read_deck, write_deck
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.ui.deck_files import save_deck_file
from pygames.noir.ui.deck_routes import STUDIO, cover_route
from tests.fakes import Player
from tests.noir.decks.workbooks import won_deck, zipped

WON = won_deck()
WORKBOOK = write_deck(WON.rows, WON.story, WON.winnable, extension="xlsx")


def picking(name, data):
    player = Player(STUDIO)
    player.device.file_to_pick = (name, data)
    player.tap("load_deck")
    return player


def finish_work(player):
    """Let the library arrive and the work be done, but no notice run out."""
    player.device.tick()
    player.device.tick()


def test_the_page_says_that_it_reads_a_workbook_and_then_shows_its_cover():
    player = picking("bell.xlsx", WORKBOOK)
    assert "Reading “bell.xlsx”" in player.text
    finish_work(player)
    assert player.device.address == cover_route(WON)
    assert "Reading" not in player.text


def test_the_library_is_not_fetched_for_a_csv_file_or_a_refusal():
    assert picking("a.csv", write_deck(WON.rows)).device.libraries_asked_for == []
    player = picking("a.ods", zipped({"content.xml": ""}))
    assert "(.ods) cannot be read" in player.text
    assert player.device.libraries_asked_for == []


def test_several_warnings_are_listed_in_a_sheet():
    player = picking("a.csv", write_deck(WON.rows, {"tint": "red"}) + b"#titel,Edo")
    assert player.device.page.has_sheet
    assert "the tint “red” is not known" in player.text
    assert "“#titel” is no part of a story" in player.text


def test_a_failed_fetch_says_so():
    player = picking("bell.xlsx", WORKBOOK)
    player.device.can_load_libraries = False
    player.device.run()
    assert "could not be downloaded" in player.text


def test_a_slow_workbook_does_not_call_back_a_player_who_has_left():
    player = picking("bell.xlsx", WORKBOOK)
    player.go("/settings")
    player.device.run()
    assert player.device.address == "/settings"


def test_the_template_is_offered_as_a_workbook_first():
    player = Player(STUDIO)
    player.tap(next(action for action in player.actions() if action.startswith("template")))
    assert "Making the workbook" in player.text
    finish_work(player)
    ((name, data, _),) = player.device.downloads
    assert name == "arkham-noir-deck.xlsx"
    assert read_deck(data)[0].rows == FIRST_DECK.rows
    assert "Making the workbook" not in player.text


def test_an_untitled_deck_comes_back_untitled():
    player = Player(STUDIO)
    save_deck_file(player.app, OwnDeck(WON.rows), "An untitled deck", "csv")
    ((name, data, _),) = player.device.downloads
    assert picking(name, data).device.address == cover_route(OwnDeck(WON.rows))
