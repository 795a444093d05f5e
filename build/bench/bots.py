"""The speed of the bots, in CPython and in Chromium."""

from __future__ import annotations

import argparse
import json
import os
import platform
import statistics
import time
from dataclasses import replace
from itertools import count

from build.measure._docs import Figures
from harness.driver import Tab, Visitor, visiting
from harness.thinker import start, whole_game
from harness.thinking_page import think_in_page, thinking_page
from pygames import registry
from pygames.records import record_json

IN_CPYTHON = Figures("terror-bots.md", "cpython")
IN_CHROMIUM = Figures("terror-bots.md", "chromium")
LEVELS = {
    "easy": ("A game of 24 among four easy bots", ""),
    "normal": ("Among four normal bots", "0.12 s"),
    "hard": ("Among four hard bots", ""),
}
#: The rows of the table for Chromium, with their targets.
TARGETS = {
    "A hard decision, 95th percentile": "1 s",
    "From a tap on Hint to the hint, 95th percentile": "1 s",
    "The longest stall while the page is busy": "100 ms",
    "The coach, for every decision of every seat in a game": "",
}

#: A timer that asks to run at once, over and over: the longest wait for it is the longest stall.
NOTE_STALLS = """window.stalls = []; window.hintTimes = [];
let last = performance.now(), asked = null, wasBusy = false;
setInterval(() => {
    const now = performance.now(), busy = document.body?.dataset.state === "busy";
    if (busy || wasBusy) stalls.push(now - last);
    if (asked !== null && !busy) hintTimes.push(now - asked), asked = null;
    [last, wasBusy] = [now, busy];
});
addEventListener("click", ({target, timeStamp}) => {
    if (target.closest("[data-act=hint]")) asked = timeStamp;
}, true)"""


def game_time(level: str, games: int) -> str:
    whole_game("terror", level, 0)
    began = time.process_time()
    for deal in range(1, games + 1):
        whole_game("terror", level, deal)
    return f"{(time.process_time() - began) / games:.3f} s"


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def thinking_times(tab: Tab, game_id: str, games: int) -> tuple[str, str]:
    """Of a hard decision, and of the coach for a whole game, with no page to draw."""
    played = {deal: whole_game(game_id, "normal", deal) for deal in range(1, games + 1)}
    notes = [n for deal in played for n in think_in_page(tab, game_id, "hard", deal, played[deal])]
    coach = think_in_page(tab, game_id, "coach", 1, played[1])
    print(f"{game_id}: longest slice {1000 * max(n['slice'] for n in notes + coach):.0f} ms")
    decision = percentile_95([n["seconds"] for n in notes])
    return f"{1000 * decision:.0f} ms", f"{sum(n['seconds'] for n in coach):.1f} s"


def table_times(visit: Visitor, game_id: str, hints: int) -> tuple[str, str]:
    """Of a hint and of the longest stall, at the real table among hard bots."""
    times: list[float] = []
    stalls: list[float] = []
    tasks: list[float] = []
    deals = count(1)
    while len(times) < hints:
        record = start(game_id, next(deals))
        seats = (*record.seats[:1], *(seat._replace(bot="hard") for seat in record.seats[1:]))
        storage = {f"pygames:{game_id}": record_json(replace(record, seats=seats, id="bench"))}
        tab = visit(f"/{game_id}", storage=storage, script=NOTE_STALLS)
        visit.browser.start_tracing(page=tab.page, categories=["toplevel"])
        tab.page.evaluate("stalls.length = 0")
        for _ in range(hints - len(times)):
            if tab.state == "over":
                break
            follow_hint(tab, game_id)
        times += tab.page.evaluate("hintTimes")
        stalls += tab.page.evaluate("stalls")
        tasks += task_times(visit.browser.stop_tracing())
        tab.page.close()
    print(f"{game_id}: longest task {max(tasks):.0f} ms of CPU")
    return f"{percentile_95(times):.0f} ms", f"{max(stalls):.0f} ms"


def task_times(trace: bytes) -> list[float]:
    """The CPU time of each of the page's tasks, which waiting for a core does not swell."""
    events = json.loads(trace)["traceEvents"]
    pages = [(e["pid"], e["tid"]) for e in events if e.get("args") == {"name": "CrRendererMain"}]
    return [e["tdur"] / 1000 for e in events if "tdur" in e and (e["pid"], e["tid"]) in pages]


def follow_hint(tab: Tab, game_id: str) -> None:
    made = len(tab.save(game_id)["moves"])
    tab.tap("[data-act=hint]")
    for seed in count():
        if len(tab.save(game_id)["moves"]) > made:
            return
        tab.play(seed=seed, taps=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="among bots; 0 skips them")
    parser.add_argument("--hints", type=int, default=20, help="in each game; 0 skips the browser")
    flags = parser.parse_args()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    if flags.games > 0:
        rows = [
            (text, game_time(level, flags.games), target)
            for level, (text, target) in LEVELS.items()
        ]
        full = flags.games == parser.get_default("games")
        IN_CPYTHON.publish(("In CPython, by CPU time", "Measured", "Target"), rows, write=full)
    if flags.hints > 1:
        with visiting() as visit:
            print(f"Chromium {visit.browser.version}")
            with thinking_page(visit.browser) as tab:
                thinking = {game: thinking_times(tab, game, games=3) for game in registry.GAMES}
            columns = [
                (decision, *table_times(visit, game, flags.hints), coach)
                for game, (decision, coach) in thinking.items()
            ]
        IN_CHROMIUM.publish(
            ("In Chromium", "24", "Noir", "Target"),
            list(zip(TARGETS, *columns, TARGETS.values(), strict=True)),
            write=flags.hints == parser.get_default("hints"),
            align="lrr",
        )


if __name__ == "__main__":
    main()
