"""Plays a game of 24 in the page with time stopped, so that any instant can be photographed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from harness.driver import Tab
from harness.fingers import next_move, taps_for
from pygames.core.record import Record
from pygames.match.match import Match
from pygames.records import record_from_json

#: For ``visit(script=…)``: the app's pauses wait in ``held`` instead of passing.
STOP_TIME = """{
    const wait = setTimeout;
    window.held = [];
    setTimeout = (call, ms, ...rest) => rest[0] === "timer" && ms > 50
        ? held.push({ms, run: () => call(...rest)}) : wait(call, ms, ...rest);
}"""
_NEXT_PAUSE = "() => document.body.dataset.state !== 'busy' || held.at(-1)?.ms"
_GO_ON = """() => {
    for (const animation of document.getAnimations()) animation.cancel();
    for (const pause of held.splice(0)) pause.run();
}"""
_SEEK = """time => {
    for (const animation of document.getAnimations()) {
        if (animation.timeline !== document.timeline) continue; // It follows the scrolling.
        animation.pause();
        animation.currentTime = time;
    }
}"""


class Shot(NamedTuple):
    """A page that stands still until the next shot is asked for."""

    #: How long the beat lasts. 0 where the page waits for a person.
    milliseconds: int
    #: The next tap, if it waits.
    tap: str = ""


def shots(tab: Tab, whole: Record) -> Iterator[Shot]:
    """Every beat and every wait, as the people on the tab's table play ``whole`` to its end."""
    script = Match(whole)
    while True:
        yield from _steps(tab)
        if tab.state == "over":
            yield Shot(0)
            return
        taps = [
            way for way in ("put_down", "lift") if tab.page.locator(f"[data-act={way}]").count()
        ]
        if not taps:
            so_far = Match(record_from_json(tab.stored("pygames:terror") or ""))
            move = next_move(script, so_far)
            taps = taps_for(so_far.view(move.seat), move)
        for tap in taps:
            yield Shot(0, tap)
            tab.page.locator(f'button[data-act="{tap}"]').dispatch_event("click")


def _steps(tab: Tab) -> Iterator[Shot]:
    while (pause := tab.page.wait_for_function(_NEXT_PAUSE).json_value()) is not True:
        if tab.page.locator(".stage:not([inert]) .passing").count():
            return  # The game may have a throw where the page would pass.
        if tab.page.locator(".stage[data-act=skip]").count():
            yield Shot(pause)
        tab.page.evaluate(_GO_ON)


def photograph(tab: Tab, milliseconds: float) -> bytes:
    """A PNG of the page so long after its animations began."""
    tab.page.evaluate(_SEEK, milliseconds)
    return tab.page.screenshot()
