"""The calendar of the games that have a deal for each day. A day is a date in ISO form."""

from __future__ import annotations

import re
from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

#: The note on a record that holds the day whose deal it is.
DAILY = "daily"
DAY_PATTERN = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
#: Today, and the two days that may already have begun for a friend further east.
DAYS_UNDER_WAY = 3
_WEEK = 7


def is_day(text: str) -> bool:
    """Whether a text, such as a part of a link, is a day that the calendar has."""
    with suppress(ValueError):
        return bool(re.fullmatch(DAY_PATTERN, text) and date.fromisoformat(text))
    return False


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def is_under_way(day: str, today: str) -> bool:
    """Whether a day's deal counts for that day if it is begun now."""
    return today <= day < shifted(today, DAYS_UNDER_WAY)


def last_week(today: str) -> list[str]:
    """Return the seven days that end today."""
    return [shifted(today, -back) for back in reversed(range(_WEEK))]


def streak(kept: Container[str], today: str, *, is_open: bool = True) -> int:
    """Count the days kept in a row. Today does not break a streak while it is still open."""
    last = shifted(today, -1) if is_open and today not in kept else today
    count = 0
    while shifted(last, -count) in kept:
        count += 1
    return count
