"""Every screen, in both languages: button sizes and no sideways scrolling. In English, axe-core."""

import pytest

from harness.driver import PHONE
from harness.tour import STOPS, faults, show, small_text
from pygames import registry

#: A window of 1280 by 800 at 200% zoom.
ZOOMED = (640, 400)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_nothing_stands_in_a_players_way(visit, language):
    tab, found = visit("/", language=language), []
    for stop in STOPS:
        tab.resize(PHONE)
        show(tab, stop)
        assert tab.page.get_attribute("html", "lang") == language
        found += [f"{stop.name}: {fault}" for fault in faults(tab, axe=language == "en")]
        if stop.name.startswith("terror"):
            found += [f"{stop.name}: {fault}" for fault in small_text(tab)]
        if tab.resize(ZOOMED).scrolls_sideways():
            found.append(f"{stop.name}: scrolls sideways when zoomed")
    assert found == []


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_tutorial_is_played_to_its_end_with_a_switch_of_language(warm, game):
    # With the pauses hurried, touches on Next and then on Show me would count as a double tap.
    tab = warm(f"/{game}/tutorial", hurry=True, has_touch=False)
    tab.tap("[data-act='setting language ja']")
    assert tab.page.get_attribute("html", "lang") == "ja"
    for _ in registry.manifest(game).lesson().steps:
        if tab.page.locator("[data-act=show_me]").count():
            tab.tap("[data-act=show_me]").tap("[data-play=confirm]")
        else:
            tab.tap("[data-play=next]")
    assert tab.state == "over"
