"""Which deal is each day's case, and how the player did on each day."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Literal

from pygames.core.days import DAILY
from pygames.core.record import Result

#: Won without help, won with it, or neither.
DailyOutcome = Literal["won", "helped", "lost"]
#: The name of the stored list of days for each outcome, from best to worst.
DAILY_LISTS: dict[DailyOutcome, str] = {
    "won": "daily_wins",
    "helped": "daily_helped",
    "lost": "daily_losses",
}

# The daily mystery steps through the first Normal deals. Those and these numbers must never change.
DAILY_DEALS = 1000
_STRIDE = 387
#: A deal counts as a coming day's case if that day is at most this far ahead.
DAYS_AHEAD = 366
#: This and a line's number name the achievement of winning a daily deal before its day.
WON_EARLY = "line"


def line_of_day(ordinal: int) -> int:
    """Which line of the winnable Normal deals is the case of this day."""
    return ordinal * _STRIDE % DAILY_DEALS


def next_day_of(line: int, start: date, within: int) -> str | None:
    """The date on which this line is next the daily mystery, if that is within so many days."""
    wait = (line * pow(_STRIDE, -1, DAILY_DEALS) - start.toordinal()) % DAILY_DEALS
    return date.fromordinal(start.toordinal() + wait).isoformat() if wait < within else None


def days(lists: Mapping[str, set[str]]) -> dict[str, DailyOutcome]:
    """The outcome of each finished daily mystery, by ISO date."""
    return {day: outcome for outcome, name in DAILY_LISTS.items() for day in lists[name]}


def count_day(lists: dict[str, set[str]], result: Result) -> None:
    """Put the result's day in the list of the best outcome that the day has had."""
    day = result.notes.get(DAILY) or _day_won_early(result)
    reached = [outcome for outcome, name in DAILY_LISTS.items() if day in lists[name]]
    # A second ending of one game is not counted, but can still turn a lost day into a helped one.
    if day and (result.counted or (result.assisted and reached)):
        reached.append("lost" if not result.won else "helped" if result.assisted else "won")
        for name in DAILY_LISTS.values():
            lists[name].discard(day)
        lists[DAILY_LISTS[min(reached, key=list(DAILY_LISTS).index)]].add(day)


def _day_won_early(result: Result) -> str:
    """The coming day whose deal this result won, if any. It could not be won unaided again."""
    for achievement in result.achievements:
        line = achievement.removeprefix(WON_EARLY)
        if line != achievement and line.isdecimal() and len(line) <= len(str(DAILY_DEALS)):
            return next_day_of(int(line), date.fromtimestamp(result.finished), DAYS_AHEAD) or ""
    return ""
