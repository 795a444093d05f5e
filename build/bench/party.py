"""Time how soon a move reaches the other devices at a table with a phone each.

A missed target exits with 1.
"""

from __future__ import annotations

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from build.bench._scripted_tables import play_at_once
from build.bench._timing import machine, median_and_95th, percentile_95
from build.measure._arguments import at_least
from build.measure._figures import Figures, check_target
from harness.driver import ENABLED, Tab, Visitor, chromium
from harness.party_tabs import seat_guests
from pygames.party.relay_address import OWN_RELAY

CONFIRMS = 100
TABLES = 20
DEVICES = (2, 3, 5)
TARGET_MS = 150
PARTY = Figures(
    name="party",
    title="A phone each",
    command="bench party",
    method=f"""The devices play 24 through `pygames serve` on the same machine. For each number of
        browsers, the tool times {CONFIRMS} moves from the confirm until each other browser has
        painted. The browsers share the machine's cores, and so wait for each other. In the last
        row scripts take their place, and each decides in about a second.""",
    head=("What is timed", "Median / 95th percentile", "Samples"),
)

#: A message posted from an animation frame arrives just after that frame is painted.
_NOTE_PAINTS = """window.changedAt = 0;
new MutationObserver(() => {
    changedAt = Date.now();
    if (window.paintedAt !== null) return;
    paintedAt = Infinity;
    requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => paintedAt = Date.now();
        port2.postMessage(0);
    });
}).observe(document, {subtree: true, childList: true, characterData: true, attributes: true})"""
_IS_AT_REST = """() => {
    document.querySelector("[data-act=skip_all]")?.click();
    return Date.now() - changedAt > 450 && !document.querySelector("[data-act=skip_all]");
}"""
#: Taps until a move is ready, and keeps the button that would confirm it in ``next``.
_PREPARE = """selector => {
    for (window.luck ??= 1; ; luck = (luck * 48271) % 2147483647) {
        const buttons = [...document.querySelectorAll(selector)];
        const confirm = buttons.find(button => button.dataset.play === "confirm");
        window.next = confirm ?? buttons[luck % buttons.length];
        if (next.dataset.act.startsWith("confirm")) return;
        next.click();
    }
}"""
_CONFIRM = """async () => {
    const at = Date.now();
    next.click();
    await new Promise(done => setTimeout(done, 600));
    return at;
}"""


@contextmanager
def served() -> Iterator[str]:
    """Run ``pygames serve`` in a process of its own, and yield its address."""
    command = [sys.executable, "-m", "pygames.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def confirm_to_paint(visit: Visitor, devices: int, confirms: int) -> list[float]:
    """Return the milliseconds from each confirm until each other device has painted."""
    host = visit("/terror/host", motion=True, script=_NOTE_PAINTS)
    tabs = [host, *seat_guests(visit, host, devices - 1, motion=True, script=_NOTE_PAINTS)]
    host.page.click("[data-play=start]")
    times: list[float] = []
    while len(times) < confirms * (devices - 1):
        _come_to_rest(tabs)
        if host.state == "over":
            host.page.click("[data-act=start]")
        elif decider := next((tab for tab in reversed(tabs) if tab.state == "ready"), None):
            decider.page.evaluate(_PREPARE, ENABLED)
            _come_to_rest(tabs)
            others = [tab for tab in tabs if tab is not decider]
            for tab in others:
                tab.page.evaluate("paintedAt = null")
            confirmed = decider.page.evaluate(_CONFIRM)
            for tab in others:
                painted = tab.page.wait_for_function("paintedAt < Infinity && paintedAt")
                times.append(painted.json_value() - confirmed)
    visit.close()
    return times


def _come_to_rest(tabs: list[Tab]) -> None:
    while False in [tab.page.evaluate(_IS_AT_REST) for tab in tabs]:
        tabs[0].page.wait_for_timeout(100)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--confirms", type=at_least(2), default=CONFIRMS)
    parser.add_argument("--tables", type=at_least(1), default=TABLES)
    flags = parser.parse_args()
    rows = []
    met = []
    with served() as url:
        with chromium() as browser:
            note = machine(browser.version)
            for devices in DEVICES:
                times = confirm_to_paint(Visitor(browser, url), devices, flags.confirms)
                what = f"From confirm to paint on another device, with {devices} browsers"
                rows.append((what, median_and_95th(times), len(times)))
                target = f"95% of moves are painted within {TARGET_MS} ms ({devices} browsers)"
                met.append(check_target(target, met=percentile_95(times) <= TARGET_MS))
        relay = url.replace("http", "ws") + OWN_RELAY.url
        agreed, delays = asyncio.run(play_at_once(relay, flags.tables))
    what = f"From a move to its arrival on another device, with {flags.tables} tables of five"
    rows.append((what, median_and_95th(delays), len(delays)))
    PARTY.publish(rows, write=flags == parser.parse_args([]), note=note)
    met.append(check_target("all devices of a table end with the same record", met=agreed))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
