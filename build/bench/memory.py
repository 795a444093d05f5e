"""Play many games in one tab, and report whether its memory stays level."""

from __future__ import annotations

import argparse
import sys

from build.measure._docs import Figures, Row
from harness.driver import ENABLED, HURRY, Tab, visiting
from pygames.registry import GAMES

MEMORY = Figures("speed.md", "memory")
#: What is read, and how each is written.
COLUMNS = {
    "WebAssembly memory": "{:.1f} MB",
    "Python objects": "{:,}",
    "JavaScript heap": "{:.2f} MB",
    "DOM nodes": "{:,}",
    "Listeners": "{:,}",
}
#: The first games import modules and fill caches.
WARM_UP = 10
#: Growth after that, in percent, that counts as a leak.
TOLERANCE = 15

# Tapping from inside the page is several times as fast as from outside.
PLAY_TO_THE_END = """async ([selector, seed]) => {
    const {dataset} = document.body;
    for (let taps = 0; dataset.state !== "over"; ) {
        if (dataset.state === "error" || taps > 20000) throw new Error(app.textContent);
        if (dataset.state === "ready") {
            const buttons = [...document.querySelectorAll(selector)];
            seed = (seed * 48271) % 2147483647;
            const confirm = buttons.find(button => button.dataset.play === "confirm");
            (confirm ?? buttons[seed % buttons.length]).click();
            taps++;
        } else {
            await new Promise(done => setTimeout(done));
        }
    }
}"""
PYTHON_MEMORY = """async () => {
    const page = await import(document.querySelector("script[src$='page.js']").src);
    const pyodide = await page.loadPyodide();
    pyodide.runPython("import gc; gc.collect()");
    const objects = pyodide.runPython("len(gc.get_objects()) + gc.get_freeze_count()");
    return [pyodide._module.HEAPU8.length, objects];
}"""


def memory(tab: Tab) -> dict[str, float]:
    """Measured on the same page each time."""
    wasm_bytes, objects = tab.go("/about").page.evaluate(PYTHON_MEMORY)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap, dom = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")
    devtools.detach()
    read = wasm_bytes / 1e6, objects, heap["usedSize"] / 1e6, dom["nodes"], dom["jsEventListeners"]
    return dict(zip(COLUMNS, read, strict=True))


def row(games: int, reading: dict[str, float]) -> Row:
    return (games, *(form.format(reading[name]) for name, form in COLUMNS.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    if games <= WARM_UP:
        parser.error(f"--games must be more than the {WARM_UP} that warm the page up")
    readings = []
    with visiting() as visit:
        tab = visit(script=HURRY)
        for played in range(1, games + 1):
            tab.go(f"/{list(GAMES)[played % len(GAMES)]}/new")
            tab.page.evaluate(PLAY_TO_THE_END, [ENABLED, played])
            if played % WARM_UP == 0 or played == games:
                readings.append(memory(tab))
                print(*row(played, readings[-1]), sep=" | ", flush=True)
    first, last = readings[0], readings[-1]
    rows = [row(WARM_UP, first), row(games, last)]
    MEMORY.publish(("After games", *COLUMNS), rows, write=games == parser.get_default("games"))
    if grown := [name for name in first if last[name] > first[name] * (1 + TOLERANCE / 100)]:
        sys.exit(f"Grew by more than {TOLERANCE}% after game {WARM_UP}: {', '.join(grown)}")
    print(f"Level: nothing grew by more than {TOLERANCE}% after game {WARM_UP}.")


if __name__ == "__main__":
    main()
