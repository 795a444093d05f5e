"""Measure the frame rate during a drag in Noir and during the showdowns of 24."""

from __future__ import annotations

import argparse
from itertools import pairwise
from statistics import median

from build.bench._timing import machine, percentile_95
from build.measure._arguments import add_parts
from build.measure._figures import Figures, Row, check_target
from harness.driver import DESKTOP, PHONE, Visitor, visiting
from harness.positions import crowded_table, on_table, squad
from harness.touch import Finger
from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.match.match import frames_of
from pygames.records import record_from_json
from pygames.terror.rules import events
from pygames.terror.ui.showdown import PHASES

WINDOWS = {f"{width} × {height}": (width, height) for width, height in (PHONE, DESKTOP)}
DRAG_ROUNDS = 3
STEPS_TO_A_PLACE = 15
FRAME_RATE_TARGET = 50
PLAIN_TARGET_SECONDS = 5
DRAG = Figures(
    name="drag",
    title="Dragging a card",
    command="bench frames drag",
    method=f"""A finger carries a lead over every place of a crowded table of Noir, {DRAG_ROUNDS}
        times, and the page counts its animation frames.""",
    head=("Window", "Frames a second", "Time between frames, 95th percentile"),
)
SHOWDOWN = Figures(
    name="showdown",
    title="The showdown",
    command="bench frames showdown",
    method="""Five easy bots play one game of 24 at normal speed, and the page counts its animation
        frames during each incident. In a plain incident nobody throws dice, and nothing happens
        that has a picture of its own.""",
    head=(
        "Window",
        "Frames a second, median / worst incident",
        "Longest plain incident",
        "Median incident",
    ),
)

_NOTE_FRAMES = """() => {
    window.frameTimes = [];
    requestAnimationFrame(function note(time) {
        frameTimes.push(time);
        requestAnimationFrame(note);
    });
}"""
#: Notes, for each incident, the times of the animation frames that showed it.
_NOTE_INCIDENTS = """window.incidents = [];
let last = null;
requestAnimationFrame(function note(time) {
    const title = document.querySelector(".t-showdown-head h2")?.textContent;
    if (title && title !== last) incidents.push([]);
    if (title) incidents.at(-1).push(time);
    last = title;
    requestAnimationFrame(note);
})"""
_PLAIN_EVENTS = (events.Declared, events.Won, events.Unclaimed)


def frame_rate(times: list[float]) -> float:
    """Return the frames a second, from each frame's time in milliseconds."""
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def drag_row(visit: Visitor, window: str) -> Row:
    saved = on_table(crowded_table())
    tab = visit("/noir", storage=saved, size=WINDOWS[window], motion=True, has_touch=True)
    places = tab.page.locator("[data-drop]").evaluate_all(
        """all => all.map(place => place.getBoundingClientRect())
            .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
    )
    finger = Finger(tab).press(".n-first button").slide(".n-meters")
    tab.page.evaluate(_NOTE_FRAMES)
    for x, y in places * DRAG_ROUNDS:
        finger.slide_to(x, y, STEPS_TO_A_PLACE)
    times: list[float] = tab.page.evaluate("frameTimes")
    tab.page.close()
    gaps = [later - time for time, later in pairwise(times)]
    return window, f"{frame_rate(times):.0f}", f"{percentile_95(gaps):.0f} ms"


def plain_incidents(record: Record) -> list[bool]:
    """Return, for each incident of a game, whether it was plain."""
    plain: list[bool] = []
    for event, view in frames_of(record, TABLE):
        if isinstance(event, events.IncidentOpened):
            plain.append(not view.heroes)
        elif view.phase in PHASES and not isinstance(event, _PLAIN_EVENTS):
            plain[-1] = False
    return plain


def showdown_row(visit: Visitor, window: str) -> Row:
    # Few games have several plain incidents, as this one does.
    start = Record("terror", seats=squad(5, 0, "easy"), deal=7, bot_seed=7, id="bench")
    tab = visit(
        "/terror",
        storage=on_table(start),
        size=WINDOWS[window],
        motion=True,
        script=_NOTE_INCIDENTS,
        wait=False,
    )
    tab.page.wait_for_selector("body[data-state=over]", timeout=600_000)
    incidents: list[list[float]] = tab.page.evaluate("incidents")
    plain = plain_incidents(record_from_json(tab.stored("pygames:terror") or ""))
    tab.page.close()
    seconds = [(times[-1] - times[0]) / 1000 for times in incidents]
    rates = [frame_rate(times) for times in incidents]
    longest = max(span for span, is_plain in zip(seconds, plain, strict=True) if is_plain)
    check_target(
        f"every incident has {FRAME_RATE_TARGET} frames a second at {window}",
        met=min(rates) >= FRAME_RATE_TARGET,
    )
    check_target(
        f"a plain incident takes at most {PLAIN_TARGET_SECONDS} s at {window}",
        met=longest <= PLAIN_TARGET_SECONDS,
    )
    rate = f"{median(rates):.0f} / {min(rates):.0f}"
    return window, rate, f"{longest:.1f} s", f"{median(seconds):.1f} s"


def main() -> None:
    parts = {"drag": (DRAG, drag_row), "showdown": (SHOWDOWN, showdown_row)}
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, parts)
    names = parser.parse_args().parts
    with visiting() as visit:
        for name in names:
            figures, measure_row = parts[name]
            rows = [measure_row(visit, window) for window in WINDOWS]
            figures.publish(rows, write=True, note=machine(visit.browser.version))


if __name__ == "__main__":
    main()
