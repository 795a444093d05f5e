"""Play many games in one tab, and exit with 1 if its memory keeps growing."""

from __future__ import annotations

import argparse

from build.bench._timing import machine
from build.measure._arguments import at_least
from build.measure._figures import Figures, Row, check_target
from harness.driver import ENABLED, HURRY, Tab, visiting
from pygames.registry import GAMES

#: The format of each reading, by its name.
COLUMNS = {
    "WebAssembly memory": "{:.1f} MB",
    "Python objects": "{:,}",
    "JavaScript heap": "{:.2f} MB",
    "DOM nodes": "{:,}",
    "Listeners": "{:,}",
}
GAMES_PLAYED = 50
#: The first games import modules and fill caches.
WARM_UP = 10
#: Growth after that, in percent, that counts as a leak.
TOLERANCE = 15
MEMORY = Figures(
    name="memory",
    title="The memory of the page",
    command="bench memory",
    method=f"""One tab plays {GAMES_PLAYED} games with random taps, 24 and Noir in turn. Each
        reading is taken on the About page, after the garbage has been collected.""",
    head=("Games played", *COLUMNS),
)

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


def read_memory(tab: Tab) -> dict[str, float]:
    """Go to the About page, collect the garbage, and return each reading by its name."""
    wasm_bytes, objects = tab.go("/about").page.evaluate(PYTHON_MEMORY)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap, dom = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")
    devtools.detach()
    read = wasm_bytes / 1e6, objects, heap["usedSize"] / 1e6, dom["nodes"], dom["jsEventListeners"]
    return dict(zip(COLUMNS, read, strict=True))


def row(games: int, reading: dict[str, float]) -> Row:
    return (games, *(form.format(reading[name]) for name, form in COLUMNS.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=at_least(WARM_UP + 1), default=GAMES_PLAYED)
    games = parser.parse_args().games
    readings = []
    with visiting() as visit:
        note = machine(visit.browser.version)
        tab = visit(script=HURRY)
        for played in range(1, games + 1):
            tab.go(f"/{list(GAMES)[played % len(GAMES)]}/new")
            tab.page.evaluate(PLAY_TO_THE_END, [ENABLED, played])
            if played % WARM_UP == 0 or played == games:
                readings.append(read_memory(tab))
                print(*row(played, readings[-1]), sep=" | ", flush=True)
    first, last = readings[0], readings[-1]
    rows = [row(WARM_UP, first), row(games, last)]
    MEMORY.publish(rows, write=games == GAMES_PLAYED, note=note)
    met = [
        check_target(
            f"growth of at most {TOLERANCE}% after game {WARM_UP} ({name})",
            met=last[name] <= first[name] * (1 + TOLERANCE / 100),
        )
        for name in COLUMNS
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
