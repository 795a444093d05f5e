"""The speed of the engines beside RLCard's Uno, and of the bots here and in Chromium.

pip install -e ".[dev,bench]"
python3 build/run.py bench bots
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from itertools import count

from harness.driver import Tab, Visitor, visiting
from harness.thinker import start, whole_game
from harness.thinking_page import think_in_page, thinking_page
from pygames import registry
from pygames.core.luck import Rng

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


def random_game(game_id: str, deal: int) -> int:
    """Play one game at random, and count its moves, the dealer's included."""
    game, rng = registry.game(game_id), Rng(deal)
    state, moves = game.start(start(game_id, deal)), 0
    while not state.over:
        if deciders := state.deciders():
            state.apply(game.random_move(state, deciders[0], rng))
        else:
            state.apply(game.chance(state, deal))
        moves += 1
    return moves


def uno_player() -> Callable[[int], int]:
    uno = import_module("rlcard.games.uno.game").UnoGame()
    uno.np_random.seed(0)

    def random_uno(deal: int) -> int:
        rng, moves = Rng(deal), 0
        state, _ = uno.init_game()
        while not uno.is_over():
            state, _ = uno.step(rng.choice(state["legal_actions"]))
            moves += 1
        return moves

    return random_uno


def moves_a_second(play: Callable[[int], int], deals: Iterator[int], seconds: float) -> float:
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        moves += play(next(deals))
    return moves / spent


def report_engines(rounds: int) -> None:
    """The engines take turns, so that a busy moment slows all of them."""
    players = {"uno": uno_player()}
    for game_id in registry.GAMES:
        players[game_id] = partial(random_game, game_id)
    rates: dict[str, list[float]] = {name: [] for name in players}
    deals = count()
    for _ in range(rounds):
        for name, play in players.items():
            rates[name].append(moves_a_second(play, deals, 0.5))
    peer = statistics.median(rates["uno"])
    print(f"RLCard {version('rlcard')} UnoGame: {peer:,.0f} random moves a second")
    for game_id, target in (("terror", 1), ("noir", 0.5)):
        rate = statistics.median(rates[game_id])
        print(f"{game_id}: {rate:,.0f}, or {rate / peer:.2f} times as many (target {target})")


def report_bots(games: int) -> None:
    for level, target in (("easy", ""), ("normal", " (target 0.12)"), ("hard", "")):
        whole_game("terror", level, 0)
        began = time.process_time()
        for deal in range(1, games + 1):
            whole_game("terror", level, deal)
        seconds = (time.process_time() - began) / games
        print(f"terror, four {level} bots: {seconds:.3f} s of CPU a game{target}")


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report_thinking(tab: Tab, game_id: str, games: int) -> None:
    """The bare thinking, with no page to draw."""
    played = {deal: whole_game(game_id, "normal", deal) for deal in range(1, games + 1)}
    notes = [n for deal in played for n in think_in_page(tab, game_id, "hard", deal, played[deal])]
    print(
        f"{game_id}, hard decision: {1000 * percentile_95([n['seconds'] for n in notes]):.0f} ms at"
        f" the 95th percentile of {len(notes)} (target 1000);"
        f" longest slice {1000 * max(n['slice'] for n in notes):.0f} ms"
    )
    notes = think_in_page(tab, game_id, "coach", 1, played[1])
    print(
        f"{game_id}, coach: {sum(n['seconds'] for n in notes):.1f} s for all {len(notes)} decisions"
        f" of a game; longest slice {1000 * max(n['slice'] for n in notes):.0f} ms"
    )


def report_page(visit: Visitor, game_id: str, hints: int) -> None:
    """Play at the real table among hard bots, asking for a hint at every decision."""
    times: list[float] = []
    stalls: list[float] = []
    tasks: list[float] = []
    deals = count(1)
    while len(times) < hints:
        record = start(game_id, next(deals))
        seats = (*record.seats[:1], *(seat._replace(bot="hard") for seat in record.seats[1:]))
        storage = {f"pygames:{game_id}": replace(record, seats=seats, id="bench").to_json()}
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
    print(
        f"{game_id}, at the table: hint {percentile_95(times):.0f} ms at the 95th percentile of"
        f" {len(times)} (target 1000); longest stall {max(stalls):.0f} ms (target 100);"
        f" longest task {max(tasks):.0f} ms of CPU"
    )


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
    parser = argparse.ArgumentParser(description="The speed of the engines and of the bots.")
    parser.add_argument("--rounds", type=int, default=9, help="of random play; 0 skips it")
    parser.add_argument("--games", type=int, default=40, help="among bots; 0 skips them")
    parser.add_argument("--hints", type=int, default=60, help="in each game; 0 skips the browser")
    flags = parser.parse_args()
    if flags.rounds > 0 and not find_spec("rlcard"):
        parser.error('RLCard is missing: pip install -e ".[bench]", or pass --rounds 0')
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")
    if flags.rounds > 0:
        report_engines(flags.rounds)
    if flags.games > 0:
        report_bots(flags.games)
    if flags.hints > 1:
        with visiting() as visit:
            print(f"Chromium {visit.browser.version}")
            with thinking_page(visit.browser) as tab:
                for game_id in registry.GAMES:
                    report_thinking(tab, game_id, games=3)
            for game_id in registry.GAMES:
                report_page(visit, game_id, flags.hints)


if __name__ == "__main__":
    main()
