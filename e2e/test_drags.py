"""Drags that go astray, and tables on low screens. The tests share one tab, to spare its start."""

import pytest

from harness.driver import (
    ARGUMENTS,
    DOUBLE_TAP_MS,
    HURRY,
    LANDSCAPE,
    OPTIMISE_LATE,
    PHONE,
    Visitor,
    act,
    chromium_path,
    serving,
)
from harness.party_tabs import seat_guests
from harness.touch import Finger, card, place
from harness.tour import STOPS, Stop, faults, show, small_text
from pygames.party.relay_address import OWN_RELAY
from pygames.site.builder import site_files
from tests.noir.ui.tabletop import dealt, deck

LOW_PHONE = (375, 548)
SMALL_PHONE = (320, 568)
STOP = {stop.name: stop for stop in STOPS}
PLAIN = dealt(deck())
#: The player may take one of ten discards, which are more than the tray shows.
TEN_DISCARDS = dealt(
    deck(30, {"c14": {"effects": "take_discard"}}),
    *(move for n in range(9, 19) for move in ("pass", f"draw c{n}")),
    "play v1",
)
#: A pull reloads the page only once its arrow has gone back.
RELOAD_MS = 600
#: Chromium ignores a pull that follows another swipe sooner than this.
AFTER_SWIPE_MS = 600
SCROLLED = "[scrollX, scrollY, document.querySelector('.stage').scrollTop]"
SET_OVERSCROLL = """value => {
    document.documentElement.style.overscrollBehavior = value;
    return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
OVERFLOW = "stage => stage.scrollHeight - stage.clientHeight"
ARROW = "controls => getComputedStyle(controls, '::before').visibility"


@pytest.fixture(scope="module")
def visitor(browser):
    """Its browser reloads a page that is pulled down, as a phone's does."""
    arguments = [*ARGUMENTS, OPTIMISE_LATE, "--pull-to-refresh=1"]
    phone = browser.browser_type.launch(executable_path=chromium_path(), args=arguments)
    with serving(site_files(relays=[OWN_RELAY])) as server:
        visitor = Visitor(phone, server.url("127.0.0.1"))
        yield visitor
        visitor.close()
    phone.close()


@pytest.fixture(scope="module")
def shared_tab(visitor):
    return visitor(script=HURRY)


@pytest.fixture
def tab(shared_tab):
    shared_tab.page.bring_to_front()
    return shared_tab.wait().resize(PHONE)


@pytest.fixture
def lay(tab, request):
    """Puts a game of Noir on the table. Returns a function that lists the moves made since."""

    def lay(record):
        name = "".join(filter(str.isalnum, request.node.name))[-30:]
        show(tab, Stop(name, "/noir", lambda: record))
        return lambda: tab.save("noir")["moves"][len(record.moves) :]

    return lay


def middle(tab, selector):
    box = tab.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def forget_earlier_pulls(tab, finger):
    """Chromium remembers a pull that the page refused, and would then let no later one reload."""
    tab.page.evaluate(SET_OVERSCROLL, "auto")
    x, y = middle(tab, ".top-bar h1")
    finger.press_at(x, y).slide_to(x, y - 60, steps=3).lift()
    tab.page.evaluate(SET_OVERSCROLL, "")
    tab.page.wait_for_timeout(AFTER_SWIPE_MS)


def pull(tab, finger, selector):
    """Drag down far enough to reload the page."""
    forget_earlier_pulls(tab, finger)
    x, y = middle(tab, selector)
    finger.press_at(x, y).slide_to(x, y + 400, steps=5).lift()


PARTS = {
    "noir-opening": [
        ".top-bar h1", ".n-meter", ".n-summary:not([data-drag])", ".n-top",
        ".n-slot", ".n-first button", ".n-hand button", ".n-pile", ".n-prompt", ".n-plan",
    ],
    "noir-crowded-expert": [".n-picker .n-card", ".n-picker-title"],
    "noir-card": [".sheet-shade", ".sheet-head"],
    "noir-hint": [".coach"],
    "terror-second": [".t-detective", ".t-prize", ".t-slot", ".t-prompt", "button.t-in-hand"],
    "terror-challenge": [".t-table", "[data-flick]"],
    "terror-style": [".t-style"],
}  # fmt: skip


@pytest.mark.parametrize("stop", PARTS)
def test_no_part_of_a_table_reloads_or_scrolls_the_page_when_it_is_pulled(tab, stop):
    show(tab, STOP[stop])
    finger = Finger(tab)
    tab.page.evaluate("window.isSamePage = true")
    for part in PARTS[stop]:
        pull(tab, finger, part)
        assert tab.page.evaluate(SCROLLED) == [0, 0, 0], part
    tab.page.wait_for_timeout(RELOAD_MS)
    assert tab.page.evaluate("window.isSamePage")


@pytest.mark.parametrize("size", [LOW_PHONE, SMALL_PHONE, PHONE])
def test_a_puzzle_with_three_rows_of_cases_fits_a_low_phone(tab, size):
    tab.resize(size).go("/noir/puzzle/138")
    assert tab.page.locator(".stage").evaluate(OVERFLOW) == 0
    assert tab.page.locator(".n-controls").evaluate(ARROW) == "hidden"
    assert small_text(tab) == []
    assert faults(tab, axe=size == SMALL_PHONE) == []


@pytest.mark.parametrize(
    "stop", ["noir-crowded-expert", "noir-overfull", "noir-tutorial", "terror-tutorial"]
)
def test_other_tables_fit_a_low_phone(tab, stop):
    # Next is at one spot in both lessons, and a quick second tap there would count as a bounce.
    tab.page.wait_for_timeout(DOUBLE_TAP_MS)
    show(tab, STOP[stop])
    for size in LOW_PHONE, SMALL_PHONE:
        assert tab.resize(size).page.locator(".stage").evaluate(OVERFLOW) == 0, size
        assert faults(tab, axe=False) == [], size


def test_a_table_that_cannot_fit_says_so_and_scrolls_under_a_finger(tab):
    tab.resize((320, 480)).go("/noir/puzzle/138")
    controls, stage = tab.page.locator(".n-controls"), tab.page.locator(".stage")
    tab.page.wait_for_function(
        f"() => ({ARROW})(document.querySelector('.n-controls')) == 'visible'", timeout=5000
    )
    x, y = middle(tab, ".n-case:last-child .n-top")
    Finger(tab).press_at(x, y).slide_to(x, y - 150, steps=5).lift()
    assert stage.evaluate("stage => stage.scrollTop") == pytest.approx(
        stage.evaluate(OVERFLOW), abs=1
    )
    assert controls.evaluate(ARROW) == "hidden"


def drag_by_mouse(tab, source, target):
    tab.page.mouse.move(*middle(tab, source))
    tab.page.mouse.down()
    tab.page.mouse.move(*middle(tab, target), steps=3)
    return tab.page.mouse


def test_a_right_click_opens_no_menu_and_the_drag_goes_on(tab, lay):
    made = lay(PLAIN)
    tab.page.evaluate("addEventListener('contextmenu', e => window.hasMenu = !e.defaultPrevented)")
    mouse = drag_by_mouse(tab, card("c1"), ".n-meters")
    mouse.down(button="right")
    mouse.up(button="right")
    mouse.move(*middle(tab, place("case v1")))
    mouse.up()
    assert not tab.page.evaluate("hasMenu")
    assert made()[0] == "play v1"


def test_a_card_goes_back_if_the_release_of_the_button_was_never_heard(tab, lay):
    made = lay(PLAIN)
    mouse = drag_by_mouse(tab, card("c1"), ".n-meters")
    x, y = middle(tab, place("case v1"))
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": y, "buttons": 0})
    carried = tab.page.locator(".carried").count()
    mouse.up()
    assert carried == 0
    assert made() == []


def test_a_card_that_is_let_go_over_no_place_changes_nothing(tab, lay):
    made = lay(PLAIN)
    before = tab.tap(act("aim v1")).page.inner_text(".n-table")
    for card_id in "c3", "c6":
        x, y = middle(tab, card(card_id))
        Finger(tab).press_at(x, y).slide_to(x + 30, y, steps=2).lift()
        assert tab.page.inner_text(".n-table") == before, card_id
    assert made() == []


def tray_scroll(tab):
    return tab.page.locator(".n-picker").evaluate("tray => tray.scrollLeft")


def test_the_trays_rightmost_card_is_dragged_to_the_hand(tab, lay):
    made = lay(TEN_DISCARDS)
    x, y = middle(tab, card("c4"))
    finger = Finger(tab).press_at(x, y).slide(".n-hand button", steps=12)
    scrolled = tray_scroll(tab)
    finger.lift()
    assert scrolled == 0
    assert made()[:1] == ["choose c4"]


def test_a_card_from_the_far_end_of_the_tray_is_seen_while_it_is_dragged(tab, lay):
    made = lay(TEN_DISCARDS)
    finger = Finger(tab).press(card("c9")).slide(".n-hand button >> nth=2", steps=12)
    visibility = tab.page.locator(card("c9")).evaluate("e => getComputedStyle(e).contentVisibility")
    finger.lift()
    assert visibility == "visible"
    assert made()[:1] == ["choose c9"]


def test_a_level_swipe_that_leaves_the_tray_becomes_a_drag(tab, lay):
    """On a phone on its side, the hand is level with the tray."""
    made = lay(TEN_DISCARDS)
    tab.resize(LANDSCAPE).page.locator(".n-picker").evaluate("tray => tray.scrollLeft = 150")
    x, y = middle(tab, card("c4"))
    Finger(tab).press_at(x, y).slide_to(x + 60, y, steps=3).slide(place("hand")).lift()
    assert made()[:1] == ["choose c4"]


def test_a_level_swipe_scrolls_the_tray_and_chooses_nothing(tab, lay):
    lay(TEN_DISCARDS)
    Finger(tab).press(card("c4")).slide(card("c1")).lift()
    assert tray_scroll(tab) > 100
    assert tab.page.locator(".n-picker [data-picked]").count() == 0


def test_a_card_stays_under_a_resting_finger_while_somebody_else_bids(visitor, tab):
    tab.go("/terror/host")
    (guest,) = seat_guests(visitor, tab, 1, script=HURRY)
    tab.tap(act("add_bot")).tap("[data-play=start]").page.wait_for_selector(act("card 8"))
    tab.page.wait_for_selector(".t-progress.done")
    finger = Finger(tab.wait()).press(act("card 8")).slide(act("slot 3"))
    held = tab.page.locator(".carried").bounding_box()
    for index in range(5):
        guest.wait().tap(act(f"card {index}"))
    guest.page.tap(act("confirm"))
    tab.page.locator(".t-progress.done").nth(1).wait_for()
    carried = [piece.bounding_box() for piece in tab.page.locator(".carried").all()]
    hovered = tab.page.locator(".hovered").count()
    finger.lift()
    assert carried == [pytest.approx(held, abs=1)]
    assert hovered == 1
    assert tab.page.inner_text(f"{act('slot 3')} .t-action").startswith("6")
