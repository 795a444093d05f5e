"""How long a study will take, from the times that ``measure study_speed`` ships."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pygames.core.bots import level_of
from pygames.core.messages import Message
from pygames.core.package_data import read_data
from pygames.lab.study import Study

SHIPPED = Path(__file__).with_name("speeds.json")
#: For a game that has not been measured.
_GUESS_SECONDS = 0.05
_MINUTE = 60
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR


@cache
def shipped() -> dict[str, Any]:
    speeds: dict[str, Any] = json.loads(read_data(SHIPPED))
    return speeds


def work(study: Study, deals: Iterable[int]) -> float:
    """Return the seconds that one measured core needs for so many deals at each table."""
    return sum(count * _deal_seconds(study, table) for table, count in enumerate(deals))


def _deal_seconds(study: Study, table: int) -> float:
    lineup = study.tables[table]
    seats = len(lineup)
    by_level = shipped()["game_seconds"].get(study.game, {}).get(str(seats), {})
    seconds = 0.0
    for number, variant in enumerate(study.variants):
        thinking = [level_of(bot) for bot in lineup[: study.contenders(table, number)]]
        levels = thinking + ["random"] * (seats - len(thinking))
        game = sum(by_level.get(level, _GUESS_SECONDS) for level in levels) / seats
        seconds += game * study.metrics.length(variant.rules)
    return seconds


def in_words(seconds: float) -> Message:
    """Give a time in the largest unit that suits it, rounded as an estimate should be."""
    if seconds < 55:
        return Message("lab.words.seconds", count=int(seconds // 5 + 1) * 5)
    if seconds < 100:
        return Message("lab.words.seconds", count=round(seconds / 10) * 10)
    if seconds < 100 * _MINUTE:
        return Message("lab.words.minutes", count=round(seconds / _MINUTE))
    if seconds < 2 * _DAY:
        return Message("lab.words.hours", count=round(seconds / _HOUR))
    return Message("lab.words.days", count=f"{round(seconds / _DAY):,}")
