"""The frame rate and the pace of 24's showdown, while five bots play a game at normal speed."""

from __future__ import annotations

from statistics import median

from harness.driver import DESKTOP, PHONE, visiting
from harness.positions import on_table, squad
from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.match.match import frames_of
from pygames.records import record_from_json
from pygames.terror.rules import events
from pygames.terror.ui.showdown import PHASES

FRAMES_TARGET = 50
PLAIN_TARGET_SECONDS = 5
#: For each incident, the times of the animation frames that showed it.
_NOTE_FRAMES = """window.incidents = [];
let last = null;
requestAnimationFrame(function note(time) {
    const title = document.querySelector(".t-case h2")?.textContent;
    if (title && title !== last) incidents.push([]);
    if (title) incidents.at(-1).push(time);
    last = title;
    requestAnimationFrame(note);
})"""
_PLAIN = (events.Declared, events.Won, events.Unclaimed)


def plain_incidents(record: Record) -> list[bool]:
    """For each incident, whether it had no throw and no moment."""
    plain: list[bool] = []
    for event, view in frames_of(record, TABLE):
        if isinstance(event, events.IncidentOpened):
            plain.append(not view.heroes)
        elif view.phase in PHASES and not isinstance(event, _PLAIN):
            plain[-1] = False
    return plain


def measure_showdown() -> tuple[tuple[str, ...], list[tuple[str, ...]]]:
    """A table's head and rows."""
    # Few games have several plain incidents, as this one does.
    start = Record("terror", seats=squad(5, 0, "easy"), deal=7, bot_seed=7, id="bench")
    rows: list[tuple[str, ...]] = []
    with visiting() as visit:
        for size in (PHONE, DESKTOP):
            tab = visit(
                "/terror",
                storage=on_table(start),
                size=size,
                motion=True,
                script=_NOTE_FRAMES,
                wait=False,
            )
            tab.page.wait_for_selector("body[data-state=over]", timeout=600_000)
            incidents: list[list[float]] = tab.page.evaluate("incidents")
            plain = plain_incidents(record_from_json(tab.stored("pygames:terror") or ""))
            tab.page.close()
            seconds = [(times[-1] - times[0]) / 1000 for times in incidents]
            rates = [
                (len(times) - 1) / span for times, span in zip(incidents, seconds, strict=True)
            ]
            longest = max(span for span, is_plain in zip(seconds, plain, strict=True) if is_plain)
            rows.append(
                (
                    f"{size[0]} × {size[1]}",
                    f"{median(rates):.0f} / {min(rates):.0f}{_miss(min(rates) < FRAMES_TARGET)}",
                    f"{longest:.1f} s of {sum(plain)}{_miss(longest > PLAIN_TARGET_SECONDS)}",
                    f"{median(seconds):.1f} s",
                )
            )
    return (
        "Window",
        "Frames a second, median / worst incident",
        "Longest plain incident",
        "Median of all incidents",
    ), rows


def _miss(missed: bool) -> str:
    return ", a miss" if missed else ""
