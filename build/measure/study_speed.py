"""Measure how long the lab's games take, and write pygames/lab/speeds.json.

The lab estimates a study's time from that file until a device has timed a study of its own.
All times are the processor's, so other work on the machine hardly changes them.
"""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from itertools import count
from time import process_time

from playwright.sync_api import CDPSession

from build.bench._timing import machine
from build.measure._arguments import at_least
from harness.driver import DESKTOP, Tab, act, visiting
from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.lab.duration import SHIPPED
from pygames.lab.lineups import styled, usual_style
from pygames.lab.link import route_of
from pygames.lab.play_games import DealBatch, play_batch
from pygames.lab.study import Study, new_study
from pygames.lab.ui.worker_pool import pool_size

SECONDS = 4
#: Games differ so much in length that even the slowest table plays this many.
FEWEST_GAMES = 20
#: The page plays this many deals for each second that a table is timed.
PAGE_DEALS_A_SECOND = 50


def seconds_a_game(study: Study, seconds: float, fewest: int) -> float:
    """Play a study's first table until both the time and the number of games are reached."""
    play_batch(study, DealBatch(0, 0, 1))  # The first game also loads the bots.
    began = process_time()
    for deals in count(1):
        play_batch(study, DealBatch(0, deals, deals + 1))
        if deals >= fewest and process_time() - began >= seconds:
            break
    return (process_time() - began) / deals


def game_seconds(game: str, seconds: int) -> dict[str, dict[str, float]]:
    fewest = FEWEST_GAMES * seconds // SECONDS
    study = new_study(game, 1)
    bots = {level: styled(usual_style(game), level) for level in BOT_LEVELS}
    return {
        str(seats): {
            level: _short(seconds_a_game(study.with_tables([seats], [bot]), seconds, fewest))
            for level, bot in bots.items()
        }
        for seats in registry.game(game).seat_counts
    }


def _renderer_seconds(session: CDPSession) -> float:
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def _page_seconds(tab: Tab, session: CDPSession, study: Study) -> float:
    """Return the processor time that the page and its workers spend on a study."""
    tab.go(route_of(study))
    began = _renderer_seconds(session)
    tab.page.locator(act("run")).first.click()
    tab.page.wait_for_selector("[data-act=report]:enabled", timeout=0)
    return _renderer_seconds(session) - began


def page_figures(deals: int) -> tuple[float, float, str]:
    """Return how much slower the page plays, a worker's seconds to start, and the browser."""
    study = new_study(next(iter(registry.GAMES)), deals)
    with visiting() as visit:
        tab = visit("/lab", size=DESKTOP)
        session = visit.browser.new_browser_cdp_session()
        workers = pool_size(tab.page.evaluate("navigator.hardwareConcurrency"))
        start = _page_seconds(tab, session, replace(study, deals=workers, seed=1))
        whole = _page_seconds(tab, session, study)
        version = visit.browser.version
    slowdown = (whole - start) / (deals - workers) / seconds_a_game(study, 0, deals)
    return _short(slowdown), _short(start / workers), version


def _short(number: float) -> float:
    return float(f"{number:.3g}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds",
        type=at_least(1),
        default=SECONDS,
        help="for each table; only the default is written",
    )
    seconds = parser.parse_args().seconds
    slowdown, start, version = page_figures(PAGE_DEALS_A_SECOND * seconds)
    speeds = {
        "machine": machine(version),
        "page_slowdown": slowdown,
        "page_start_seconds": start,
        "game_seconds": {game: game_seconds(game, seconds) for game in registry.GAMES},
    }
    text = json.dumps(speeds, indent=1)
    print(text)
    if seconds == SECONDS:
        SHIPPED.write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
