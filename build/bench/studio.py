"""Time the taps in the deck studio with the largest deck, beside those at Noir's table."""

from __future__ import annotations

import argparse
import json
from itertools import cycle, islice
from random import Random

from build.bench._timing import machine, median_and_95th
from build.bench.page import NOTE_TAPS, OURS, TAP_SCENARIOS, time_scenario
from build.measure._arguments import at_least
from build.measure._figures import Figures
from harness.driver import Tab, act, visiting
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.rows import CLUE_COUNTS, VICTIM_COUNT
from pygames.noir.ui.deck_routes import studio_route

TAPS = 300
STUDIO_TAP = Figures(
    name="studio-tap",
    title="A tap in the deck studio",
    command="bench studio",
    method="""At phone size, the tool opens random cards of a deck of 200 clues, changes each eight
        times, and turns the page after every third. Each cell gives the median and the 95th
        percentile from the tap to the paint. The same run times the table, as above.""",
    head=("Tap", "Taps", "Time"),
)
_NAME = "Large"
_CHANGES = ".n-editor-part button:visible, .n-editor-top button"
#: Nobody taps faster, and a change is saved meanwhile.
_PAUSE_MS = 150


def largest_deck() -> dict[str, str]:
    """Return a storage that holds a deck of as many clues as there can be."""
    victims, clues = FIRST_DECK.rows[:VICTIM_COUNT], FIRST_DECK.rows[VICTIM_COUNT:]
    many = enumerate(islice(cycle(clues), CLUE_COUNTS[-1]))
    rows = [*victims, *(row | {"id": f"c{number}"} for number, row in many)]
    item = {"format": 1, "game": "noir", "name": _NAME, "deck": rows}
    return {f"pygames:deck:noir:{_NAME}": json.dumps(item)}


def time_studio(tab: Tab, taps: int) -> dict[str, list[float]]:
    choices = Random(1)
    kinds: list[str] = []

    def tap(kind: str, selector: str) -> None:
        buttons = tab.page.locator(selector)
        tab.tap(buttons.nth(choices.randrange(buttons.count())))
        tab.page.wait_for_timeout(_PAUSE_MS)
        kinds.append(kind)

    for cards in range(1, taps // 10 + 1):
        tap("Opening or closing a card", ".n-deck-cards button")
        for _ in range(8):
            tap("In a card's editor", _CHANGES)
        tap("Opening or closing a card", f".sheet {act('close_sheet')}")
        if cards % 3 == 0:
            tap("Turning the page", 'button[data-act^="page "][aria-pressed=false]')
    times: dict[str, list[float]] = {}
    for kind, time in zip(kinds, tab.evaluate("() => tapTimes"), strict=True):
        times.setdefault(kind, []).append(time)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=at_least(60), default=TAPS, help="about how many to make")
    taps = parser.parse_args().taps
    with visiting() as visit:
        tab = visit(studio_route(_NAME), storage=largest_deck(), motion=True, script=NOTE_TAPS)
        times = time_studio(tab, taps)
        tab.page.close()
        for scenario in TAP_SCENARIOS[1:]:
            table = time_scenario(visit, {OURS: visit.url}, scenario, taps)[OURS]
            times[f"The table: {scenario.name}"] = table.until_paint
        rows = [(kind, str(len(each)), median_and_95th(each)) for kind, each in times.items()]
        STUDIO_TAP.publish(rows, write=taps == TAPS, note=machine(visit.browser.version))


if __name__ == "__main__":
    main()
