"""Every screen, in both languages: button sizes and no sideways scrolling. In English, axe-core."""

import pytest

from harness.driver import PHONE, Visitor, serving
from harness.tour import STOPS, faults, show, small_text
from pygames import registry
from pygames.party.relay_address import OWN_RELAY
from pygames.site.builder import site_files

#: A window of 1280 by 800 at 200% zoom.
ZOOMED = (640, 400)
#: As another tab would, so that the screen, its sheet and its notice all stay.
SET_LANGUAGE = """language => {
    localStorage.setItem("pygames:settings", JSON.stringify({format: 1, language}));
    dispatchEvent(new StorageEvent("storage", {key: "pygames:settings"}));
}"""
#: Not those that change with the language, or go away with time.
ACTIONS = """() => [...document.querySelectorAll("#app [data-act]")]
    .map(element => element.dataset.act)
    .filter(action => !action.startsWith("setting language") && action !== "close_notice")"""


def faults_of(tab, stop, language):
    assert tab.page.get_attribute("html", "lang") == language
    found = faults(tab, axe=language == "en")
    if stop.name.startswith("terror"):
        found += small_text(tab)
    return [f"{stop.name} in {language}: {fault}" for fault in found]


@pytest.fixture
def url_with_relay():
    """Without a relay there is no lobby to look at."""
    with serving(site_files(relays=[OWN_RELAY])) as server:
        yield server.url("127.0.0.1")


@pytest.mark.long
def test_nothing_stands_in_a_players_way(browser, url_with_relay):
    visit = Visitor(browser, url_with_relay)
    tab, found = visit("/", language="ja"), []
    for stop in STOPS:
        show(tab.resize(PHONE), stop)
        actions = tab.page.evaluate(ACTIONS)
        found += faults_of(tab, stop, "ja")
        tab.page.evaluate(SET_LANGUAGE, "en")
        if tab.page.evaluate(ACTIONS) != actions:
            found.append(f"{stop.name}: another screen after the switch of language")
        found += faults_of(tab, stop, "en")
        if tab.resize(ZOOMED).scrolls_sideways():
            found.append(f"{stop.name} in en: scrolls sideways when zoomed")
        tab.page.evaluate(SET_LANGUAGE, "")
        if tab.scrolls_sideways():
            found.append(f"{stop.name} in ja: scrolls sideways when zoomed")
    visit.close()
    assert found == []


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_tutorial_is_played_to_its_end_with_a_switch_of_language(warm, game):
    # With the pauses hurried, touches on Next and then on Show me would count as a double tap.
    tab = warm(f"/{game}/tutorial", hurry=True, has_touch=False)
    tab.tap("[data-act='setting language ja']")
    assert tab.page.get_attribute("html", "lang") == "ja"
    for _ in registry.manifest(game).lessons()[0].steps:
        if tab.page.locator("[data-act=show_me]").count():
            tab.tap("[data-act=show_me]").tap("[data-play=confirm]")
        else:
            tab.tap("[data-play=next]")
    assert tab.state == "over"
