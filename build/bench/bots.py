"""Time the hard bots, the hints and the coach in Chromium."""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from itertools import count

from build.bench._timing import machine, percentile_95
from build.measure._arguments import at_least
from build.measure._figures import Figures, check_target
from harness.driver import Tab, Visitor, visiting
from harness.thinker import start, whole_game
from harness.thinking_page import think_in_page, thinking_page
from pygames import registry
from pygames.match.links import pack
from pygames.records import record_json

GAMES = 3
HINTS = 20
DECISION_TARGET_MS = 1000
HINT_TARGET_MS = 1000
STALL_TARGET_MS = 100
THINKING = Figures(
    name="thinking",
    title="Bots in the browser",
    command="bench bots",
    method=f"""The hard bot thinks about every decision of {GAMES} games, and the coach about those
        of one, with no page to draw. The tool then asks for {HINTS} hints at a real table, where
        any rivals are hard bots, and follows each with a move. A stall is a time in which the page
        cannot answer a tap.""",
    head=("What is timed", "24", "Noir"),
)
ROW_NAMES = (
    "A hard bot's decision, 95th percentile",
    "From a tap on Hint to the hint, 95th percentile",
    "The longest stall while the page is busy",
    "The coach, for every decision of every seat in a game",
)

#: Sets a timer that asks to run at once, over and over. Each wait for it is a stall.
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
#: Notes the same waits, from the first drawing of the coach's progress bar to the verdict.
NOTE_REVIEW_STALLS = """window.stalls = [];
const judging = () => document.querySelector(".review-answer progress");
new MutationObserver((_, observer) => {
    if (!judging()) return;
    observer.disconnect();
    let last = performance.now();
    const timer = setInterval(() => {
        const now = performance.now();
        stalls.push(now - last);
        last = now;
        if (!judging()) clearInterval(timer), window.judged = true;
    });
}).observe(document, {subtree: true, childList: true})"""


def thinking_times(tab: Tab, game_id: str) -> tuple[str, str]:
    """Time a hard bot's decision, and the coach for a whole game, with no page to draw."""
    played = {deal: whole_game(game_id, "normal", deal) for deal in range(1, GAMES + 1)}
    notes = [n for deal in played for n in think_in_page(tab, game_id, "hard", deal, played[deal])]
    coach = think_in_page(tab, game_id, "coach", 1, played[1])
    print(f"{game_id}: longest slice {1000 * max(n['slice'] for n in notes + coach):.0f} ms")
    decision = 1000 * percentile_95([n["seconds"] for n in notes])
    check_target(
        f"95% of a hard bot's decisions take at most {DECISION_TARGET_MS} ms ({game_id})",
        met=decision <= DECISION_TARGET_MS,
    )
    return f"{decision:.0f} ms", f"{sum(n['seconds'] for n in coach):.1f} s"


def table_times(visit: Visitor, game_id: str, hints: int) -> tuple[str, str]:
    """Time a hint and the longest stall, at a real table among hard bots."""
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
    check_target(
        f"95% of hints come within {HINT_TARGET_MS} ms ({game_id})",
        met=percentile_95(times) <= HINT_TARGET_MS,
    )
    check_target(
        f"no stall is longer than {STALL_TARGET_MS} ms ({game_id})",
        met=max(stalls) <= STALL_TARGET_MS,
    )
    return f"{percentile_95(times):.0f} ms", f"{max(stalls):.0f} ms"


def check_review(visit: Visitor, game_id: str) -> None:
    """Check the stalls while the coach reviews a game, in a page that has not yet loaded it."""
    record = replace(start(game_id, 1), moves=tuple(whole_game(game_id, "normal", 1)))
    tab = visit(script=NOTE_REVIEW_STALLS).go(f"/review/{pack(record)}")
    tab.page.wait_for_function("() => window.judged", polling=200)
    longest = max(tab.page.evaluate("stalls"))
    tab.page.close()
    print(f"{game_id}: longest stall in a review {longest:.0f} ms")
    check_target(
        f"no stall in a review is longer than {STALL_TARGET_MS} ms ({game_id})",
        met=longest <= STALL_TARGET_MS,
    )


def task_times(trace: bytes) -> list[float]:
    """Return the processor time of each of the page's tasks, in milliseconds."""
    events = json.loads(trace)["traceEvents"]
    pages = [(e["pid"], e["tid"]) for e in events if e.get("args") == {"name": "CrRendererMain"}]
    return [e["tdur"] / 1000 for e in events if "tdur" in e and (e["pid"], e["tid"]) in pages]


def follow_hint(tab: Tab, game_id: str) -> None:
    """Ask for a hint, and then tap until a move is made."""
    made = len(tab.save(game_id)["moves"])
    tab.tap("[data-act=hint]")
    for seed in count():
        if len(tab.save(game_id)["moves"]) > made:
            return
        tab.play(seed=seed, taps=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=at_least(2), default=HINTS, help="for each game")
    hints = parser.parse_args().hints
    with visiting() as visit:
        with thinking_page(visit.browser) as tab:
            thinking = {game: thinking_times(tab, game) for game in registry.GAMES}
        columns = [
            (decision, *table_times(visit, game, hints), coach)
            for game, (decision, coach) in thinking.items()
        ]
        for game in registry.GAMES:
            check_review(visit, game)
        rows = list(zip(ROW_NAMES, *columns, strict=True))
        THINKING.publish(rows, write=hints == HINTS, note=machine(visit.browser.version))


if __name__ == "__main__":
    main()
