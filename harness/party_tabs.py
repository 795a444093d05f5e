"""A shared table in real browsers: each device is a profile of its own."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

from harness.driver import ENABLED, HURRY, PATIENCE_MS, Tab, Visitor
from harness.positions import NAMES

#: It skips the animations, and taps at random until a move is confirmed. No frame is painted
#: between the taps, and no card that has been placed is taken back.
_TAP = """selector => {
    const { state } = document.body.dataset;
    document.querySelector("[data-act=skip_all]")?.click();
    let result = state;
    for (let taps = 0; taps < 10 && document.body.dataset.state === "ready"; taps++) {
        const buttons = [...document.querySelectorAll(`${selector}:not([data-play=slot])`)];
        if (!buttons.length) break;
        window.luck = ((window.luck ?? 1) * 48271) % 2147483647;
        const confirm = buttons.find(button => button.dataset.play === "confirm");
        (confirm ?? buttons[luck % buttons.length]).click();
        result = "tapped";
        if (confirm) break;
    }
    return result;
}"""


def invitation(host: Tab) -> str:
    """The route in the lobby's link."""
    return str(host.page.get_attribute("[data-invitation]", "data-invitation")).partition("#")[2]


def seat_guests(visit: Visitor, host: Tab, count: int, **options: Any) -> list[Tab]:
    guests = []
    for name in NAMES[1 : count + 1]:
        guests.append(guest := visit(invitation(host), **options))
        guest.page.fill("[data-input=name]", name)
        guest.tap("[data-play=confirm]")
        host.page.wait_for_selector(f".party-seats li:has-text('{name}')")
    return guests


def play_together(tabs: Sequence[Tab], until: Callable[[], bool] = bool) -> None:
    """Everybody taps at random, until all see the ending or ``until`` holds."""
    last_tap = time.monotonic()
    while not until():
        states = [tab.page.evaluate(_TAP, ENABLED) for tab in tabs]
        if set(states) == {"over"}:
            return
        if "tapped" in states:
            last_tap = time.monotonic()
        elif "error" in states or time.monotonic() - last_tap > PATIENCE_MS / 1000:
            pages = [tab.page.text_content("#app") or "" for tab in tabs]
            raise AssertionError("\n\n".join([f"The table is stuck: {states}", *pages]))
        else:
            tabs[0].page.wait_for_timeout(50)


def play_five_seats(visit: Visitor, restart_broker: Callable[[], None]) -> list[Tab]:
    """A whole game, in which a guest and the host reload and the broker restarts."""
    host = visit("/terror/host", script=HURRY)
    tabs = [host, *seat_guests(visit, host, 4, script=HURRY)]
    host.page.click("[data-play=start]")

    def play_to(moves: int) -> None:
        play_together(tabs, lambda: len(host.save("terror")["moves"]) >= moves)

    for moves, tab in ((4, tabs[2]), (20, host)):
        play_to(moves)
        tab.page.reload()
        tab.page.wait_for_selector(".play")
    play_to(35)
    if "over" in (tab.state for tab in tabs):
        raise AssertionError("The game ended before the broker could be restarted.")
    restart_broker()
    play_together(tabs)
    for tab in tabs:  # A browser logs each attempt to reach a broker that is down.
        tab.problems[:] = [text for text in tab.problems if "WebSocket connection" not in text]
    return tabs


def kept_game(tab: Tab, match: str) -> tuple[list[str], int]:
    """The moves in a device's history, and its own seat there."""
    entry = json.loads(tab.stored(f"pygames:history:{match}") or "{}")
    return entry["moves"], entry["result"]["seat"]
