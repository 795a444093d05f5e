"""The row of the last seven days, which shows how a daily streak stands."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from pygames.core.days import last_week
from pygames.kit.html import Child, Html, h


class DayMark(NamedTuple):
    """How the player did on one day."""

    sign: Child
    #: The same in words, for a screen reader.
    words: str
    #: Whether the day counts for the streak.
    is_kept: bool


def week(today: str, mark: Callable[[str], DayMark]) -> Html:
    return h("ol.week", [_day(day, mark(day)) for day in last_week(today)])


def _day(day: str, mark: DayMark) -> Html:
    return h(
        "li",
        h("time", date.fromisoformat(day).day, datetime=day),
        mark.sign,
        h("span.sr-only", mark.words),
        cls={"is-kept": mark.is_kept},
    )
