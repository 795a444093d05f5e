"""A phone each: from a confirm to the paint on the other devices, and many tables at once."""

from __future__ import annotations

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from build.bench._crowd import play_at_once
from build.bench.page import high, spread
from build.measure._docs import Figures
from harness.driver import ENABLED, Tab, Visitor, chromium
from harness.party_tabs import seat_guests
from pygames.site.relay_address import OWN_RELAY

SPEED = Figures("party.md", "speed")
TARGET_MS, TABLES = 150, 20
DEVICES = (2, 3, 5)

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
#: Builds up a move, and leaves the button that would make it.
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
    """The real command, in a process of its own."""
    command = [sys.executable, "-m", "pygames.cli", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def confirm_to_paint(visit: Visitor, devices: int, confirms: int) -> list[float]:
    """For each confirm, the milliseconds until each other device has painted."""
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
    parser.add_argument("--confirms", type=int, default=100)
    parser.add_argument("--tables", type=int, default=TABLES)
    flags = parser.parse_args()
    rows, worst = [], 0.0
    with served() as url:
        with chromium() as browser:
            for devices in DEVICES:
                times = confirm_to_paint(Visitor(browser, url), devices, flags.confirms)
                what = f"Confirm to paint on another device, {devices} browsers"
                rows.append((what, spread(times, TARGET_MS), len(times)))
                worst = max(worst, high(times))
        relay = url.replace("http", "ws") + OWN_RELAY
        agreed, delays = asyncio.run(play_at_once(relay, flags.tables))
    what = f"Move to news on another device, {flags.tables} tables of five ({agreed} ended alike)"
    rows.append((what, spread(delays), len(delays)))
    head = ("", "Median / 95th percentile", "Samples")
    SPEED.publish(head, rows, write=flags == parser.parse_args([]), align="lrr")
    return int(worst > TARGET_MS or agreed < flags.tables)


if __name__ == "__main__":
    raise SystemExit(main())
