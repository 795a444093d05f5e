"""Noir under a real finger: drags, holds, second taps and slips, and what can be read."""

import pytest

from harness.driver import PHONE, act
from harness.gestures import Drag, gestures_through
from harness.positions import crowded_table, on_table
from harness.touch import Finger, card, place
from harness.tour import STOPS, faults, show, small_text
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.ui.links import deal_route
from tests.noir.ui.tabletop import dealt, deck

PLAIN = dealt(deck(changes={"v2": {"right": "interview"}, "c1": {"left": "research"}}))
COUNT_DRAWINGS = """() => {
    window.drawings = 0;
    new MutationObserver(changes => drawings += changes.some(change => change.type === "childList"))
        .observe(document.getElementById("app"), {subtree: true, childList: true});
}"""
WHOLE = "all => all.filter(element => element.scrollWidth <= element.clientWidth).length"
SMALLEST_SIGN = """all => Math.min(...all.filter(sign => sign.checkVisibility())
    .flatMap(sign => [sign.getBoundingClientRect().width, sign.getBoundingClientRect().height]))"""


def made(tab):
    return [move for move in tab.save("noir")["moves"] if not move.startswith(("draw", "victim"))]


def won_by_drags():
    """The first win that takes no tap."""
    for deal in range(500):
        record, state = play_out(Record("noir", {"puzzles": 1}, deal=deal, bot_seed=1), ["normal"])
        gestures = [one for _, _, several in gestures_through(record) for one in several]
        if state.result == "won" and all(isinstance(gesture, Drag) for gesture in gestures):
            return record, gestures
    raise AssertionError("every win needs a tap")


def test_a_game_is_won_by_touch_drags_alone(warm):
    record, drags = won_by_drags()
    tab = warm(deal_route(record), hurry=True)
    finger = Finger(tab)
    for drag in drags:
        finger.drag(card(drag.card.id), place(drag.place))
    assert tab.state == "over"
    assert tuple(tab.save("noir")["moves"]) == record.moves


def test_a_hovering_card_shows_each_places_words_without_a_new_drawing(warm):
    tab = warm("/noir", storage=on_table(PLAIN), motion=True)
    finger, preview = Finger(tab), tab.page.locator("[data-preview]:visible")
    finger.press(card("c1")).slide(place("case v1"))
    assert "The case reaches 1 type" in preview.inner_text()
    tab.page.evaluate(COUNT_DRAWINGS)
    finger.slide(place("case v2"))
    assert "The signs do not match" in preview.inner_text()
    assert tab.page.evaluate("drawings") == 0
    finger.slide(".n-meters").lift()
    assert made(tab) == []
    assert tab.page.locator(".carried, [data-preview]:visible").count() == 0


def test_a_tap_just_after_a_quick_drag_counts(warm):
    tab = warm("/noir", storage=on_table(PLAIN)).tap(act("plan"))
    Finger(tab).press(card("c1")).slide(".n-meters").slide(place("case v1"), steps=2).lift()
    assert "This follows your plan" in tab.tap(act("plan")).page.inner_text(".n-prompt")


def test_a_held_card_is_shown_large_and_is_not_picked(warm):
    tab = warm("/noir", storage=on_table(PLAIN))
    finger = Finger(tab).press(card("c6"))
    assert "Card c6" in tab.page.inner_text("[role=dialog]")
    finger.lift()
    assert tab.page.get_attribute(card("c6"), "aria-pressed") == "false"
    assert tab.page.is_visible("[role=dialog] .n-portrait")


def clicker(tab, action):
    """Clicks at times that are the events' own, so a slow machine cannot stretch a bounce."""
    devtools = tab.page.context.new_cdp_session(tab.page)
    box = tab.page.locator(act(action)).bounding_box()
    spot = {"x": box["x"] + box["width"] - 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    now = tab.page.evaluate("Date.now() / 1000") + 60

    def click(delay):
        for kind in ("mousePressed", "mouseReleased"):
            event = spot | {"type": kind, "timestamp": now + delay}
            devtools.send("Input.dispatchMouseEvent", event)
        return made(tab.wait())

    return click


def test_a_bounce_only_chooses_and_a_second_tap_commits(visit):
    click = clicker(visit("/noir", storage=on_table(PLAIN), has_touch=False), "just pass")
    assert [click(0), click(0.12), click(0.6)] == [[], [], ["pass"]]


def test_a_bounce_on_done_does_not_make_the_plans_move(visit):
    tab = visit("/noir", storage=on_table(PLAIN), has_touch=False)
    click = clicker(tab.tap(act("plan")).tap(act("aim v1")), "plan")
    assert [click(0), click(0.12), click(0.6)] == [[], [], ["play v1"]]


def test_enter_on_a_chosen_place_leads_to_confirm_and_does_not_commit(warm):
    tab = warm("/noir", storage=on_table(PLAIN)).tap(act("aim v1"))
    tab.page.press(act("aim v1"), "Enter")
    assert made(tab.wait()) == []
    tab.page.keyboard.press("Enter")
    assert made(tab.wait()) == ["play v1"]


def test_during_the_wait_a_slip_is_undone_for_free_and_a_drag_goes_on(warm):
    tab = warm("/noir", storage=on_table(PLAIN))
    tab.page.evaluate("""() => {
        const wait = setTimeout;
        setTimeout = (run, ms, ...rest) =>
            (rest[0] === "timer" && ms > 300) || wait(run, ms, ...rest);
    }""")
    finger = Finger(tab)
    finger.press(card("c1")).slide(place("case v1")).lift()
    assert made(tab) == ["play v1"]
    assert tab.state == "busy"
    tab.tap(act("undo"))
    assert made(tab) == []
    assert not tab.save("noir").get("assisted")

    finger.press(card("c1")).slide(place("case v1")).lift()
    finger.press(".n-first button").slide(place("discard")).lift()
    assert made(tab) == ["play v1", "pass"]


def test_the_tray_scrolls_sideways_under_a_finger(warm):
    passes = [move for n in range(9, 19) for move in ("pass", f"draw c{n}")]
    record = dealt(deck(30, {"c14": {"effects": "take_discard"}}), *passes, "play v1")
    tab = warm("/noir", storage=on_table(record))
    Finger(tab).press(".n-picker button >> nth=3").slide(".n-picker button >> nth=0").lift()
    assert tab.page.locator(".n-picker").evaluate("tray => tray.scrollLeft") > 0


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_crowded_table_can_be_read_on_a_phone_and_played_on_the_smallest(warm, language):
    tab = warm("/noir", storage=on_table(crowded_table()), language=language)
    assert small_text(tab) == []
    assert faults(tab) == []
    assert tab.page.locator(".n-table .n-glyph").evaluate_all(SMALLEST_SIGN) >= 13.99
    for size in (PHONE, (320, 568), (640, 360)):
        tab.resize(size)
        assert tab.page.locator(".stage").evaluate("e => e.scrollHeight - e.clientHeight") <= 0
        assert tab.page.locator(".n-case-name, .n-meter-name").evaluate_all(WHOLE) == 5 + 5
        assert tab.page.locator(".n-summary").evaluate_all(WHOLE) == 5


#: Notes where the ending's parts lie at every change of the page.
WATCH_THE_ENDING = """() => {
    window.places = {};
    new MutationObserver(() => {
        const parts = [...document.querySelectorAll(".ending .button, .n-jigsaw")];
        const stage = document.querySelector(".is-searching") ? "searching" : "found";
        if (parts.length) places[stage] = parts.map(part => part.getBoundingClientRect().bottom);
    }).observe(document.body, {subtree: true, childList: true});
}"""


def test_the_buttons_of_a_loss_are_in_view_on_a_phone_and_keep_their_places(warm):
    tab = warm("/")
    tab.page.evaluate(WATCH_THE_ENDING)
    show(tab, next(stop for stop in STOPS if stop.name == "noir-daily-lost"))
    places = tab.page.evaluate("places")
    assert places["searching"] == places["found"]
    play_on, _, main, more = places["found"]
    assert play_on <= tab.page.locator(".way-on").bounding_box()["y"]
    assert max(main, more) <= PHONE[1]
