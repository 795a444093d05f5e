"""The page's size, its start against a stock PyScript page, tap to paint, and frame rates."""

from __future__ import annotations

import argparse
import gzip
import json
import os
import platform
import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from build.bench._drag import measure_drag
from build.bench._showdown import measure_showdown
from build.measure._docs import Figures
from harness.driver import (
    ARGUMENTS,
    HURRY,
    PATIENCE_MS,
    Tab,
    Visitor,
    chromium_path,
    serving,
    visiting,
)
from harness.positions import crowded_table, on_table
from harness.stock import stock_site
from pygames.core.record import Record, Seat
from pygames.match.play import play_out
from pygames.records import record_json
from pygames.site.builder import site_files
from pygames.site.cache import Files, read_tree

START, TAPS = Figures("speed.md", "start"), Figures("speed.md", "taps")
SHOWDOWN, DRAG = Figures("speed.md", "showdown"), Figures("speed.md", "drag")
SEATS = (Seat("wolf"), *(Seat(role, bot="normal") for role in ("scotch", "lloyd", "hibachi")))
#: Other work on the machine disturbs processor time far less than the clock.
STARTS = (
    "First visit",
    "First visit, main thread's processor time",
    "Later visit",
    "Later visit, main thread's processor time",
)
TAP_TARGET_MS = 50
NOTE_READY = """new MutationObserver(() => {
    if (document.body.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""
# A message posted from an animation frame arrives just after that frame is painted.
NOTE_TAPS = """window.tapTimes = [];
addEventListener("click", ({timeStamp}) => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => tapTimes.push(performance.now() - timeStamp);
    port2.postMessage(0);
}), true)"""


def late_game(game: str, deal: int) -> Record:
    """A game that waits for its person, two thirds of the way through."""
    seats = SEATS if game == "terror" else ()
    start = Record(game, seats=seats, deal=deal, bot_seed=deal, id=f"bench{deal}")
    waits: list[bool] = []
    record, _ = play_out(
        start,
        ["normal"] * (len(seats) or 1),
        before_move=lambda state, _: waits.append(list(state.deciders()) == [0]),
    )
    cut = max(n for n in range(len(waits) * 2 // 3) if waits[n])
    return replace(record, moves=record.moves[:cut])


def late_games(game: str) -> Iterator[Record]:
    return (late_game(game, deal) for deal in count(1))


def crowded_tables() -> Iterator[Record]:
    deal = 0
    while True:
        record = crowded_table(deal + 1)
        deal = record.deal or 0
        yield record


class Tables(NamedTuple):
    name: str
    records: Callable[[], Iterator[Record]]
    #: The most taps on one table.
    taps: int = 3000


#: A few random moves leave a crowded table crowded.
TABLES = (
    Tables("24", partial(late_games, "terror")),
    Tables("Arkham Noir", partial(late_games, "noir")),
    Tables("Arkham Noir, crowded", crowded_tables, taps=20),
)


def gzipped_megabytes(files: Files) -> float:
    return sum(len(gzip.compress(data, 6)) for data in files.values()) / 1e6


def time_until_ready(page: Page, url: str) -> tuple[float, float]:
    """In a new tab: milliseconds on the clock, and of its main thread's processor time."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.goto(f"{url}#/terror", wait_until="commit")
    clock = page.wait_for_function("() => window.readyAt", polling=50).json_value()
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return clock, 1000 * next(m["value"] for m in metrics if m["name"] == "ThreadTime")


def two_visits(playwright: Playwright, url: str, *, ours: bool) -> list[float]:
    """The times named in STARTS, in a new profile on disk."""
    save = json.dumps(record_json(late_game("terror", 1)))
    times: list[float] = []
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(), args=ARGUMENTS
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"{NOTE_READY}; localStorage['pygames:terror'] ??= {save}")
        for _ in range(2):
            page = context.new_page()
            page.wait_for_timeout(1500)  # The browser has work of its own to finish.
            times += time_until_ready(page, url)
            if ours:
                page.wait_for_selector(".stage [data-play]", state="attached")
                page.wait_for_function("() => navigator.serviceWorker.controller")
            page.close()
        context.close()
    return times


def report_start(ours: Files, stock: Files, runs: int, *, write: bool) -> None:
    times: dict[bool, list[list[float]]] = {True: [], False: []}
    with serving(ours) as our, serving(stock) as their, sync_playwright() as playwright:
        for run in range(runs):
            for is_ours in (True, False) if run % 2 else (False, True):
                url = (our if is_ours else their).url("127.0.0.1")
                times[is_ours].append(two_visits(playwright, url, ours=is_ours))
    rows = []
    for index in (0, 2, 1, 3):  # The clock's times come first.
        mine, theirs = ([run[index] for run in times[side]] for side in (True, False))
        ratios = [a / b for a, b in zip(mine, theirs, strict=True)]
        a, b = statistics.median(mine) / 1000, statistics.median(theirs) / 1000
        pairs = f"{min(ratios):.2f} to {max(ratios):.2f}"
        rows.append((STARTS[index], f"{a:.2f} s", f"{b:.2f} s", f"{a / b:.2f}", pairs))
    head = (f"Median of {runs}", "Ours", "Stock", "Ratio", "Range of the pairs")
    START.publish(head, rows, write=write)


def tap_times(browser: Browser, tab: Tab, taps: int, seed: int) -> tuple[list[float], list[float]]:
    """Each tap's milliseconds until the paint, and its handler's processor time."""
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.play(seed=seed, taps=taps)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    dispatches = [event for event in events if event["name"] == "EventDispatch"]
    clicks = [event for event in dispatches if event["args"]["data"]["type"] == "click"]
    return tab.page.evaluate("tapTimes"), [click.get("tdur", 0) / 1000 for click in clicks]


def high(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def spread(times: list[float], target: float = inf) -> str:
    miss = ", a miss" if high(times) > target else ""
    return f"{statistics.median(times):.0f} / {high(times):.0f} ms{miss}"


def taps_on(
    visit: Visitor, urls: list[str], tables: Tables, taps: int
) -> list[tuple[list[float], list[float]]]:
    """For each site, both times of each tap. The sites take turns, a saved game each."""
    times: list[tuple[list[float], list[float]]] = [([], []) for _ in urls]
    for seed, record in enumerate(tables.records(), 1):
        for url, (to_paint, handlers) in zip(urls, times, strict=True):
            if wanted := min(taps - len(to_paint), tables.taps):
                route, script = f"/{record.game}", HURRY + NOTE_TAPS
                tab = visit(route, storage=on_table(record), motion=True, script=script, url=url)
                painted, handled = tap_times(visit.browser, tab, wanted, seed)
                to_paint += painted
                handlers += handled
                tab.page.close()
        if all(len(to_paint) >= taps for to_paint, _ in times):
            break
    return times


def report_taps(taps: int, other: Path | None, *, write: bool) -> None:
    rows = []
    with visiting() as visit, ExitStack() as servers:
        print(f"Chromium {visit.browser.version}")
        urls = [visit.url]
        if other:
            urls.append(servers.enter_context(serving(read_tree(other))).url("127.0.0.1"))
        for tables in TABLES:
            (to_paint, handlers), *others = taps_on(visit, urls, tables, taps)
            row = [tables.name, spread(to_paint, TAP_TARGET_MS), spread(handlers)]
            for theirs, _ in others:
                row += [spread(theirs), f"{high(to_paint) / high(theirs):.2f}"]
            rows.append(row)
    head = [f"Median / 95th percentile of {taps}", "Tap to paint", "Handler, processor time"]
    head += ["The other site’s tap to paint", "Ratio at the 95th"] if other else []
    TAPS.publish(head, rows, write=write)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="pairs of starts; 0 skips them")
    parser.add_argument("--taps", type=int, default=300, help="taps in each game; 0 skips them")
    parser.add_argument("--against", type=Path, help="a built site to tap side by side with ours")
    parser.add_argument("--no-frames", action="store_true", help="skip the frame rates")
    flags = parser.parse_args()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    ours, stock = site_files(), stock_site()
    print(f"whole site, gzipped: {gzipped_megabytes(ours):.2f} MB (target 7.2)")
    if flags.runs > 0:
        report_start(ours, stock, flags.runs, write=flags.runs == parser.get_default("runs"))
    if flags.taps > 1:
        report_taps(flags.taps, flags.against, write=flags.taps == parser.get_default("taps"))
    if not flags.no_frames:
        DRAG.publish(*measure_drag(), write=True)
        SHOWDOWN.publish(*measure_showdown(), write=True)


if __name__ == "__main__":
    main()
