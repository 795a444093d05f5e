"""The two tools for real cards, tapped with a finger."""

import pytest

from harness.driver import DOUBLE_TAP_MS, LANDSCAPE, PHONE, act
from harness.positions import eventful_game, on_table
from harness.scribe import blank, companion_taps, entered_until, sheet_taps
from pygames.terror.companion.entered_game import COMPANION, SCORE

TABLET_ON_ITS_SIDE = (1180, 820)
#: Makes each tap at once, with no wait between two, and notes a key that is not fully in view.
TAP_ALL = """async taps => {
    const faults = [];
    for (const tap of taps) {
        const key = document.querySelector(`button[data-act="${tap}"]:not([inert] *)`);
        const {left, top, width, height, bottom} = key.getBoundingClientRect();
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        if (bottom > innerHeight || !key.contains(onTop)) faults.push(tap);
        key.click();
        await new Promise(done => setTimeout(done));
    }
    return faults;
}"""
SCORES = "() => [...document.querySelectorAll('[data-score]')].map(b => Number(b.textContent))"


@pytest.mark.parametrize(
    ("tool", "taps_of", "size"),
    [
        (COMPANION, companion_taps, PHONE),
        (COMPANION, companion_taps, TABLET_ON_ITS_SIDE),
        (SCORE, sheet_taps, PHONE),
        (SCORE, sheet_taps, LANDSCAPE),
    ],
)
def test_a_game_is_entered_with_the_counted_taps_and_no_scrolling(warm, tool, taps_of, size):
    game = eventful_game()
    tab = warm("/terror", storage=on_table(blank(game, tool)), size=size, hurry=True)
    assert tab.evaluate(TAP_ALL, taps_of(game)) == []
    assert tab.wait("over").evaluate(SCORES) == [42, 38, 36, 31]


def centre_of(tab, action):
    box = tab.page.locator(act(action)).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("second", "entered"), [("3", ["3"]), ("2", ["3", "2"])])
def test_a_double_tap_enters_one_card_but_two_quick_taps_on_two_keys_enter_both(
    warm, second, entered
):
    record = entered_until(eventful_game(), "1.1 scotch first")
    tab = warm("/terror", storage=on_table(record), has_touch=False)
    spots = [centre_of(tab, f"confirm card {card}") for card in ("3", second)]
    # The browser's own clock is set, so that a busy machine cannot part the two taps.
    session = tab.page.context.new_cdp_session(tab.page)
    soon = tab.evaluate("() => Date.now()") / 1000 + 5
    for count, (x, y) in enumerate(spots, 1):
        click = {"x": x, "y": y, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            when = soon + count * DOUBLE_TAP_MS / 2000
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": when, **click})
    entries = tab.wait().save("terror")["entries"][len(record.entries) :]
    assert [entry[-1] for entry in entries] == entered
