"""A shared table in real browsers: each device is a profile of its own."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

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


class Page(Protocol):
    """The site's page in any browser, such as a ``Tab``."""

    def evaluate(self, function: str, argument: object = None) -> Any: ...


def invitation(host: Tab) -> str:
    """The route in the lobby's link."""
    return str(host.page.get_attribute("[data-invitation]", "data-invitation")).partition("#")[2]


def wait_until_seated(host: Tab, name: str) -> None:
    # A loose match would find "Eve" in the word "even" on another seat's card.
    host.page.locator(".party-seats li").get_by_text(name, exact=True).first.wait_for()


def seat_guests(visit: Visitor, host: Tab, count: int, **options: Any) -> list[Tab]:
    guests = []
    for name in NAMES[1 : count + 1]:
        guests.append(guest := visit(invitation(host), **options))
        guest.page.fill("[data-input=name]", name)
        guest.tap("[data-play=confirm]")
        wait_until_seated(host, name)
    return guests


def play_together(tabs: Sequence[Page], until: Callable[[], bool] = bool) -> None:
    """Everybody taps at random, until all see the ending or ``until`` holds."""
    last_tap = time.monotonic()
    while not until():
        states = [tab.evaluate(_TAP, ENABLED) for tab in tabs]
        if set(states) == {"over"}:
            return
        if "tapped" in states:
            last_tap = time.monotonic()
        elif "error" in states or time.monotonic() - last_tap > PATIENCE_MS / 1000:
            pages = [tab.evaluate("() => document.body.innerText") for tab in tabs]
            raise AssertionError("\n\n".join([f"The table is stuck: {states}", *pages]))
        else:
            time.sleep(0.05)


def play_to(moves: int, host: Tab, guests: Sequence[Page]) -> None:
    """Play until the game has this many moves. It must not have ended by then."""
    play_together([host, *guests], lambda: len(host.save("terror")["moves"]) >= moves)
    if host.state == "over":
        raise AssertionError(f"The game ended too soon: it had to last beyond move {moves}.")


def start_five_seats(visit: Visitor, **options: Any) -> list[Tab]:
    """Seat four guests and start the game. The host's tab comes first."""
    host = visit("/terror/host", script=HURRY, **options)
    guests = seat_guests(visit, host, 4, script=HURRY, **options)
    host.page.click("[data-play=start]")
    return [host, *guests]


def play_five_seats(
    visit: Visitor, restart_broker: Callable[[], None], **options: Any
) -> list[Tab]:
    """A whole game, in which a guest and the host reload and the broker restarts."""
    host, *guests = tabs = start_five_seats(visit, **options)
    for moves, tab in ((4, guests[1]), (20, host)):
        play_to(moves, host, guests)
        tab.page.reload()
        tab.page.wait_for_selector(".play")
    play_to(35, host, guests)
    restart_broker()
    play_together(tabs)
    excuse_failed_connections(tabs)
    return tabs


def excuse_failed_connections(tabs: Sequence[Tab]) -> None:
    """Forget the error that a browser logs at each attempt to reach a broker that is down."""
    for tab in tabs:
        tab.problems[:] = [text for text in tab.problems if "WebSocket connection" not in text]


def kept_game(tab: Page, match: str) -> tuple[list[str], int]:
    """The moves in a device's history, and its own seat there."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    # The record reaches a guest in a message of its own, which may come after the ending.
    while not (text := tab.evaluate("key => localStorage[key]", f"pygames:history:{match}")):
        if time.monotonic() > deadline:
            raise AssertionError("The game has not reached a device's history.")
        time.sleep(0.05)
    entry = json.loads(text)
    return entry["moves"], entry["result"]["seat"]


def histories_agree(host: Tab, guests: Sequence[Page]) -> bool:
    """Whether each device has kept the host's game, under its own seat."""
    record = host.save("terror")
    kept = [kept_game(tab, record["id"]) for tab in (host, *guests)]
    return kept == [(record["moves"], seat) for seat in range(len(kept))]
