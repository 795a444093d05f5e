"""Time how soon a move reaches the other devices of a table, and count the relay's bytes.

A missed target exits with 1.
"""

from __future__ import annotations

import argparse
import asyncio
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from math import ceil
from statistics import median

from playwright.sync_api import Browser

from build.bench._scripted_tables import play_at_once
from build.bench._timing import (
    RATIO_COLUMNS,
    compared,
    machine,
    median_and_95th,
    percentile_95,
    taking_turns,
)
from build.measure._arguments import at_least
from build.measure._figures import Figures, Row, check_target, markdown_table
from harness.driver import ENABLED, Tab, Visitor, chromium, visiting
from harness.party_tabs import play_to, play_together, seat_guests, start_five_seats
from harness.relay_proxy import RelayProxy, embedded_broker
from pygames.party.relay_address import OWN_RELAY

CONFIRMS = 100
TABLES = 20
DEVICES = (2, 3, 5)
TARGET_MS = 150
PAUSE_SECONDS = 60
PAUSE_AT_MOVE = 10
#: How often each version has its turn in a comparison.
RUNS = 4
OUR_COMMAND = (sys.executable, "-m", "pygames.cli")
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
TRAFFIC = Figures(
    name="party-traffic",
    title="Traffic through a relay",
    command="bench party",
    method=f"""Five browsers join a table and play one game of 24 at random, as fast as they can.
        After {PAUSE_AT_MOVE} moves nobody moves for {PAUSE_SECONDS} seconds, and that pause is
        counted apart. A proxy in front of the broker adds up the MQTT packets of all five, without
        what WebSocket and TLS add. For an evening, take the first row for each game and the second
        for each minute.""",
    head=("What is counted", "Into the broker", "Out of the broker", "Publishes"),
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
def served(pygames: Sequence[str] = OUR_COMMAND) -> Iterator[str]:
    """Run ``pygames serve`` in a process of its own, and yield its address."""
    command = [*pygames, "serve", "--port", "0"]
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


def report_times(confirms: int, tables: int, *, write: bool) -> bool:
    """Publish how long a move takes, and return whether the targets are met."""
    rows = []
    met = []
    with served() as url:
        with chromium() as browser:
            note = machine(browser.version)
            for devices in DEVICES:
                times = confirm_to_paint(Visitor(browser, url), devices, confirms)
                what = f"From confirm to paint on another device, with {devices} browsers"
                rows.append((what, median_and_95th(times), len(times)))
                target = f"95% of moves are painted within {TARGET_MS} ms ({devices} browsers)"
                met.append(check_target(target, met=percentile_95(times) <= TARGET_MS))
        relay = url.replace("http", "ws") + OWN_RELAY.url
        agreed, delays = asyncio.run(play_at_once(relay, tables))
    what = f"From a move to its arrival on another device, with {tables} tables of five"
    rows.append((what, median_and_95th(delays), len(delays)))
    PARTY.publish(rows, write=write, note=note)
    met.append(check_target("all devices of a table end with the same record", met=agreed))
    return all(met)


def _counts(proxy: RelayProxy) -> list[int]:
    """Return the bytes into the broker, the bytes out of it, and the publishes so far."""
    return [
        sum(each.bytes_to_broker for each in proxy.connections),
        sum(each.bytes_from_broker for each in proxy.connections),
        sum(len(each.published_at) for each in proxy.connections),
    ]


def _since(proxy: RelayProxy, earlier: Sequence[int]) -> list[int]:
    return [now - then for now, then in zip(_counts(proxy), earlier, strict=True)]


def _traffic_row(what: str, counts: Sequence[float]) -> tuple[str, ...]:
    into, out_of, publishes = counts
    return what, f"{into / 1000:,.1f} kB", f"{out_of / 1000:,.1f} kB", f"{publishes:,.0f}"


def report_traffic(pause_seconds: int, *, write: bool) -> bool:
    """Publish what a game sends through a relay, and return whether a free one would allow it."""
    with (
        embedded_broker() as broker,
        RelayProxy(broker) as proxy,
        visiting([proxy.address]) as visit,
    ):
        host, *guests = tabs = start_five_seats(visit, ignore_https_errors=True)
        play_to(PAUSE_AT_MOVE, host, guests)
        time.sleep(3)  # The last move and its receipts belong to the game.
        before = _counts(proxy)
        time.sleep(pause_seconds)
        pause = _since(proxy, before)
        play_together(tabs)
        game = _since(proxy, pause)
        seconds = time.monotonic() - proxy.connections[0].opened_at - pause_seconds
        moves = len(host.save("terror")["moves"])
    minute = [count * 60 / pause_seconds for count in pause]
    rows = [
        _traffic_row(f"Joining, and a game of {moves} moves, in {seconds:.0f} seconds", game),
        _traffic_row("Each minute in which nobody moves", minute),
    ]
    TRAFFIC.publish(rows, write=write, note=proxy.peaks())
    return check_target(
        "every connection keeps to a free broker's limits", met=proxy.is_within_limits
    )


def _compared_row(browser: Browser, urls: Sequence[str], devices: int, confirms: int) -> Row:
    runs: dict[str, list[list[float]]] = {url: [] for url in urls}
    for _, url in taking_turns(urls, RUNS):
        runs[url].append(confirm_to_paint(Visitor(browser, url), devices, ceil(confirms / RUNS)))
    overall = [median_and_95th([*chain(*runs[url])]) for url in urls]
    ours, theirs = ([median(run) for run in runs[url]] for url in urls)
    _, _, *ratios = compared(ours, theirs, digits=0)
    return devices, *overall, *ratios


def report_comparison(other: Sequence[str], confirms: int) -> None:
    """Print the time from confirm to paint beside that of another ``pygames`` command."""
    with served() as ours, served(other) as theirs, chromium() as browser:
        rows = [_compared_row(browser, (ours, theirs), devices, confirms) for devices in DEVICES]
    print("From confirm to paint: the median / 95th percentile, and the ratio of the medians\n")
    print(markdown_table(("Browsers", "This version", "The other", *RATIO_COLUMNS), rows))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--confirms", type=at_least(2), default=CONFIRMS)
    parser.add_argument("--tables", type=at_least(1), default=TABLES)
    parser.add_argument(
        "--pause", type=at_least(1), default=PAUSE_SECONDS, help="the seconds without a move"
    )
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--only", choices=("times", "traffic"))
    only.add_argument(
        "--against",
        type=shlex.split,
        metavar="COMMAND",
        help="only compare confirm to paint with another version's `pygames` command",
    )
    flags = parser.parse_args()
    if flags.against:
        report_comparison(flags.against, flags.confirms)
        return 0
    met = []
    if flags.only != "traffic":
        full_size = (flags.confirms, flags.tables) == (CONFIRMS, TABLES)
        met.append(report_times(flags.confirms, flags.tables, write=full_size))
    if flags.only != "times":
        met.append(report_traffic(flags.pause, write=flags.pause == PAUSE_SECONDS))
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
