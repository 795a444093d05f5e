"""Which case a day has, and what became of it."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Literal

from pygames.core.record import Result
from pygames.noir.options import DAILY

#: Won without help, won with it, or neither.
Daily = Literal["won", "helped", "lost"]
#: From best to worst, with the list that holds such days.
DAILY_LISTS: dict[Daily, str] = {
    "won": "daily_wins",
    "helped": "daily_helped",
    "lost": "daily_losses",
}

# The daily case strides through the first Normal deals. These, and those lines, must never change.
DAILY_DEALS = 1000
_STRIDE = 387
#: How far ahead a deal is taken to be a coming day's case.
DAYS_AHEAD = 366
#: With a line's number after it, the feat of winning that deal on a day that was not its own.
WON_EARLY = "line"


def line_of_day(ordinal: int) -> int:
    """Which line of the winnable Normal deals is the case of this day."""
    return ordinal * _STRIDE % DAILY_DEALS


def next_day_of(line: int, start: date, within: int) -> str | None:
    """The date on which this line is next the daily case, if that is within so many days."""
    wait = (line * pow(_STRIDE, -1, DAILY_DEALS) - start.toordinal()) % DAILY_DEALS
    return date.fromordinal(start.toordinal() + wait).isoformat() if wait < within else None


def days(lists: Mapping[str, set[str]]) -> dict[str, Daily]:
    """By ISO date, for each daily case that was finished."""
    return {day: outcome for outcome, name in DAILY_LISTS.items() for day in lists[name]}


def count_day(lists: dict[str, set[str]], result: Result) -> None:
    """A day stays in the best list that it has reached."""
    day = result.notes.get(DAILY) or _day_won_early(result)
    reached = [outcome for outcome, name in DAILY_LISTS.items() if day in lists[name]]
    # A second ending is not counted, but it does solve a case that the first left unsolved.
    if day and (result.counted or (result.assisted and reached)):
        reached.append("lost" if not result.won else "helped" if result.assisted else "won")
        for name in DAILY_LISTS.values():
            lists[name].discard(day)
        lists[DAILY_LISTS[min(reached, key=list(DAILY_LISTS).index)]].add(day)


def _day_won_early(result: Result) -> str:
    """A deal that has been seen can only be played again with help, so its first win counts."""
    for achievement in result.achievements:
        line = achievement.removeprefix(WON_EARLY)
        if line != achievement and line.isdecimal() and len(line) <= len(str(DAILY_DEALS)):
            return next_day_of(int(line), date.fromtimestamp(result.finished), DAYS_AHEAD) or ""
    return ""
