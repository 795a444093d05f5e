"""What became of each day's case."""

from __future__ import annotations

from collections.abc import Mapping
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


def days(lists: Mapping[str, set[str]]) -> dict[str, Daily]:
    """By ISO date, for each daily case that was finished."""
    return {day: outcome for outcome, name in DAILY_LISTS.items() for day in lists[name]}


def count_day(lists: dict[str, set[str]], result: Result) -> None:
    """A day stays in the best list that it has reached."""
    day = result.notes.get(DAILY, "")
    reached = [outcome for outcome, name in DAILY_LISTS.items() if day in lists[name]]
    # A second ending is not counted, but it does solve a case that the first left unsolved.
    if day and (result.counted or (result.assisted and reached)):
        reached.append("lost" if not result.won else "helped" if result.assisted else "won")
        for name in DAILY_LISTS.values():
            lists[name].discard(day)
        lists[DAILY_LISTS[min(reached, key=list(DAILY_LISTS).index)]].add(day)
