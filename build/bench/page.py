"""Time the page's start, its kept picture and its taps, alone or beside another built site."""

from __future__ import annotations

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, BrowserType, Page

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
from pygames.core.messages import Translator
from pygames.core.record import Record, Seat
from pygames.match.headless import play_out
from pygames.records import record_json
from pygames.registry import GAMES
from pygames.site.cache import read_tree

RUNS = 7
TAPS = 300
#: The most that our start may take of the stock page's time: a first goal, and a further one.
START_TARGET_RATIOS = (0.6, 0.35)
PICTURE_TARGET_RATIO = 0.2
TAP_TARGET_MS = 50
START = Figures(
    name="start",
    title="The start",
    command="bench page",
    method=f"""The time runs from the request for a saved game of 24, two thirds played, until the
        page is ready for a move. The server is on the same machine. The stock page has the same
        PyScript, Pyodide and micropip as they are published, and installs an empty wheel. The pages
        take turns, each in a new browser profile, and each time is the median of {RUNS} runs.""",
    head=("Visit", "Ours", "Stock page", *RATIO_COLUMNS),
)
PICTURE = Figures(
    name="picture",
    title="The kept picture",
    command="bench page --runs 0 --taps 0",
    method=f"""A player comes back to a saved game, two thirds played, in a new tab. Our time runs
        from the request until the table's kept picture is painted, with its fonts and icons. The
        stock page's is its whole start, also on a later visit. The pages take turns, each in a new
        browser profile, and each time is the median of {RUNS} runs.""",
    head=("Table", "Our picture", "Stock page", *RATIO_COLUMNS),
)
TAP = Figures(
    name="tap",
    title="A tap",
    command="bench page",
    method=f"""The tool makes {TAPS} random taps for each row, at phone size with animation on, in
        the last third of a game or on a crowded table. The click handler runs Python and updates
        the page, but does not paint it. Each cell gives the median and the 95th percentile.""",
    head=("Table", "From tap to paint", "Processor time of the click handler"),
)

OURS, OTHER, STOCK = "ours", "other", "stock"
VISITS = ("First visit", "Later visit")
#: Other work on the machine disturbs processor time far less than it does the clock.
THREAD_TIME = "{}, main thread's processor time"
SEATS = (Seat("wolf"), *(Seat(role, bot="normal") for role in ("scotch", "lloyd", "hibachi")))
NOTE_READY = """new MutationObserver(() => {
    if (document.body.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""
# A message posted from an animation frame arrives just after that frame is painted.
NOTE_PICTURE = """new MutationObserver((_, observer) => {
    const app = document.querySelector("#app[inert]:not([hidden])");
    if (!app) return;
    observer.disconnect();
    requestAnimationFrame(() => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => window.pictureAt = performance.now();
        port2.postMessage(0);
    });
}).observe(document, {subtree: true, attributeFilter: ["inert", "hidden"]})"""
NOTE_TAPS = """window.tapTimes = [];
addEventListener("click", ({timeStamp}) => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => tapTimes.push(performance.now() - timeStamp);
    port2.postMessage(0);
}), true)"""


def late_game(game: str, deal: int) -> Record:
    """Return a game that is two thirds played, and waits for the person's move."""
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


class TapScenario(NamedTuple):
    """The saved games in which one row's taps are made."""

    name: str
    records: Callable[[], Iterator[Record]]
    most_taps_a_game: int = 3000


TAP_SCENARIOS = (
    TapScenario("24", partial(late_games, "terror")),
    TapScenario("Arkham Noir", partial(late_games, "noir")),
    # A few random moves leave a crowded table crowded.
    TapScenario("Arkham Noir, crowded", crowded_tables, most_taps_a_game=20),
)


class TapTimes(NamedTuple):
    """The milliseconds that each tap took."""

    until_paint: list[float]
    in_handler: list[float]


def time_until_ready(page: Page, url: str) -> tuple[float, float]:
    """Load the site, and return the seconds on the clock and of the main thread's work."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.goto(f"{url}#/terror", wait_until="commit")
    milliseconds = page.wait_for_function("() => window.readyAt", polling=50).json_value()
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return milliseconds / 1000, next(m["value"] for m in metrics if m["name"] == "ThreadTime")


@contextmanager
def new_profile(launcher: BrowserType, game: str) -> Iterator[BrowserContext]:
    """Start a browser with a new profile on disk, in which a late game is saved."""
    save = json.dumps(record_json(late_game(game, 1)))
    with tempfile.TemporaryDirectory() as profile:
        context = launcher.launch_persistent_context(
            profile, executable_path=chromium_path(), args=ARGUMENTS
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(f"{NOTE_READY}; localStorage['pygames:{game}'] ??= {save}")
        yield context
        context.close()


def new_page(context: BrowserContext) -> Page:
    page = context.new_page()
    page.wait_for_timeout(1500)  # The browser has work of its own to finish.
    return page


def time_visits(launcher: BrowserType, url: str, *, is_stock: bool) -> dict[str, float]:
    """Visit a site twice in a new profile, and return the seconds by their row's name."""
    times = {}
    with new_profile(launcher, "terror") as context:
        for name in VISITS:
            page = new_page(context)
            times[name], times[THREAD_TIME.format(name)] = time_until_ready(page, url)
            if not is_stock:
                page.wait_for_selector("[data-play]", state="attached")
                page.wait_for_function("() => navigator.serviceWorker.controller")
            page.close()
    return times


def report_start(browser: Browser, urls: dict[str, str], runs: int) -> None:
    visits: dict[str, list[dict[str, float]]] = {site: [] for site in urls}
    for _, site in taking_turns(list(urls), runs):
        visits[site].append(time_visits(browser.browser_type, urls[site], is_stock=site == STOCK))

    def seconds(site: str, name: str) -> list[float]:
        return [run[name] for run in visits[site]]

    def rows_against(site: str) -> list[Row]:
        names = [*VISITS, *map(THREAD_TIME.format, VISITS)]
        return [(n, *compared(seconds(OURS, n), seconds(site, n), digits=2)) for n in names]

    START.publish(rows_against(STOCK), write=runs == RUNS, note=machine(browser.version))
    ratio = max(median(seconds(OURS, name)) / median(seconds(STOCK, name)) for name in VISITS)
    for target in START_TARGET_RATIOS:
        check_target(f"a start takes at most {target} of the stock page's", met=ratio <= target)
    if OTHER in urls:
        head = ("Visit", "Ours", "The other", *RATIO_COLUMNS)
        print("", markdown_table(head, rows_against(OTHER)), sep="\n", flush=True)


def time_picture(launcher: BrowserType, url: str, game: str) -> float:
    """Leave a saved game and come back to it. Return the seconds until its picture is painted."""
    with new_profile(launcher, game) as context:
        page = new_page(context)
        page.goto(f"{url}#/{game}")
        page.wait_for_function(f"() => localStorage['pygames-picture:{game}']")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.close()
        page = new_page(context)
        page.add_init_script(NOTE_PICTURE)
        page.goto(f"{url}#/{game}", wait_until="commit")
        painted = page.wait_for_function("() => window.pictureAt", polling=50)
        return float(painted.json_value()) / 1000


def report_picture(browser: Browser, url: str, stock_url: str, runs: int) -> None:
    launcher = browser.browser_type
    seconds: dict[str, list[float]] = {side: [] for side in (*GAMES, STOCK)}
    for _, side in taking_turns(list(seconds), runs):
        if side == STOCK:
            seconds[side].append(time_visits(launcher, stock_url, is_stock=True)[VISITS[-1]])
        else:
            seconds[side].append(time_picture(launcher, url, side))
    t = Translator("en")
    rows = [
        (t(f"{game}.cover.short"), *compared(seconds[game], seconds[STOCK], digits=2))
        for game in GAMES
    ]
    PICTURE.publish(rows, write=runs == RUNS, note=machine(browser.version))
    ratio = max(median(seconds[game]) for game in GAMES) / median(seconds[STOCK])
    check_target(
        f"the picture takes at most {PICTURE_TARGET_RATIO} of the stock page's start",
        met=ratio <= PICTURE_TARGET_RATIO,
    )


def time_taps(browser: Browser, tab: Tab, taps: int, seed: int) -> TapTimes:
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    tab.play(seed=seed, taps=taps)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    dispatches = [event for event in events if event["name"] == "EventDispatch"]
    clicks = [event for event in dispatches if event["args"]["data"]["type"] == "click"]
    in_handler = [click.get("tdur", 0) / 1000 for click in clicks]
    return TapTimes(tab.page.evaluate("tapTimes"), in_handler)


def time_scenario(
    visit: Visitor, urls: dict[str, str], scenario: TapScenario, taps: int
) -> dict[str, TapTimes]:
    """Return the times of the taps on each site. The sites take turns, a saved game each."""
    times = {site: TapTimes([], []) for site in urls}
    for seed, record in enumerate(scenario.records(), 1):
        for site, so_far in times.items():
            wanted = min(taps - len(so_far.until_paint), scenario.most_taps_a_game)
            if wanted > 0:
                tab = visit(
                    f"/{record.game}",
                    storage=on_table(record),
                    motion=True,
                    script=HURRY + NOTE_TAPS,
                    url=urls[site],
                )
                more = time_taps(visit.browser, tab, wanted, seed)
                so_far.until_paint.extend(more.until_paint)
                so_far.in_handler.extend(more.in_handler)
                tab.page.close()
        if all(len(so_far.until_paint) >= taps for so_far in times.values()):
            break
    return times


def compared_taps(name: str, ours: list[float], theirs: list[float]) -> Row:
    at_median = median(ours) / median(theirs)
    at_90th = quantiles(ours, n=10)[-1] / quantiles(theirs, n=10)[-1]
    at_95th = percentile_95(ours) / percentile_95(theirs)
    ratios = f"{at_median:.2f} / {at_90th:.2f} / {at_95th:.2f}"
    return name, median_and_95th(ours), median_and_95th(theirs), ratios


def report_taps(visit: Visitor, urls: dict[str, str], taps: int) -> None:
    times = {each.name: time_scenario(visit, urls, each, taps) for each in TAP_SCENARIOS}
    rows = [(name, *map(median_and_95th, sites[OURS])) for name, sites in times.items()]
    TAP.publish(rows, write=taps == TAPS, note=machine(visit.browser.version))
    for name, sites in times.items():
        check_target(
            f"95% of taps are painted within {TAP_TARGET_MS} ms ({name})",
            met=percentile_95(sites[OURS].until_paint) <= TAP_TARGET_MS,
        )
    if OTHER in urls:
        pairs = []
        for name, sites in times.items():
            ours, theirs = sites[OURS], sites[OTHER]
            pairs.append(compared_taps(f"{name}, to paint", ours.until_paint, theirs.until_paint))
            pairs.append(compared_taps(f"{name}, handler", ours.in_handler, theirs.in_handler))
        head = ("Median / 95th percentile", "Ours", "The other", "Ratio at 50 / 90 / 95%")
        print("", markdown_table(head, pairs), sep="\n")


def built_site(text: str) -> Path:
    if not Path(text, "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{text} has no index.html")
    return Path(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=at_least(0), default=RUNS, help="starts; 0 skips them")
    parser.add_argument("--pictures", type=at_least(0), default=RUNS, help="returns; 0 skips them")
    parser.add_argument("--taps", type=at_least(0), default=TAPS, help="a row; 0 skips them")
    parser.add_argument(
        "--against", type=built_site, metavar="FOLDER", help="a site made by `pygames build`"
    )
    flags = parser.parse_args()
    with visiting() as visit, ExitStack() as servers:
        urls = {OURS: visit.url}
        if flags.against:
            urls[OTHER] = servers.enter_context(serving(read_tree(flags.against))).url("127.0.0.1")
        stock = servers.enter_context(serving(stock_site())).url("127.0.0.1")
        if flags.runs:
            report_start(visit.browser, urls | {STOCK: stock}, flags.runs)
        if flags.pictures:
            report_picture(visit.browser, visit.url, stock, flags.pictures)
        if flags.taps > 1:  # A percentile needs two.
            report_taps(visit, urls, flags.taps)


if __name__ == "__main__":
    main()
