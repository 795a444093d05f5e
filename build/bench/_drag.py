"""The frame rate while a card of Noir is dragged about a crowded table."""

from __future__ import annotations

from itertools import pairwise
from statistics import quantiles

from harness.driver import DESKTOP, PHONE, visiting
from harness.positions import crowded_table, on_table
from harness.touch import Finger

_ROUNDS = 3
_STEPS_TO_A_PLACE = 15
_NOTE_FRAMES = """() => {
    window.frameTimes = [];
    requestAnimationFrame(function note(time) {
        frameTimes.push(time);
        requestAnimationFrame(note);
    });
}"""


def measure_drag() -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    """A table's head and rows."""
    rows: list[tuple[str, ...]] = []
    with visiting() as visit:
        for size in (PHONE, DESKTOP):
            saved = on_table(crowded_table())
            tab = visit("/noir", storage=saved, size=size, motion=True, has_touch=True)
            spots = tab.page.locator("[data-drop]").evaluate_all(
                """all => all.map(place => place.getBoundingClientRect())
                    .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
            )
            finger = Finger(tab).press(".n-leads button").slide(".n-meters")
            tab.page.evaluate(_NOTE_FRAMES)
            for x, y in spots * _ROUNDS:
                finger.slide_to(x, y, _STEPS_TO_A_PLACE)
            times: list[float] = tab.page.evaluate("frameTimes")
            tab.page.close()
            rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
            slow = quantiles([later - time for time, later in pairwise(times)], n=20)[-1]
            rows.append((f"{size[0]} × {size[1]}", f"{rate:.0f}", f"{slow:.0f} ms"))
    return ("Window", "Frames a second", "Between frames, 95th percentile"), rows
