"""Winning streaks across a restore. A loss from another device must not break one that was made."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pygames.core.record import Result
from pygames.shell.storage.statistics import Totals, chronological, group_of

#: The streak that each win has made, by its time and its ending: a restore may change its id.
Streaks = dict[tuple[int, int, str], int]


def streaks_made(*histories: Iterable[Result]) -> Streaks:
    """The longest that each win has made in any one of these histories."""
    made: Streaks = {}
    for history in histories:
        for result, streak, _ in _counted_in_order(history):
            made[chronological(result)] = max(made.get(chronological(result), 0), streak)
    return made


def cut_short(merged: Iterable[Result], made: Streaks) -> Iterator[Result]:
    """The wins that now make a shorter streak than they did, each with that as its ``streak``."""
    for result, streak, totals in _counted_in_order(merged):
        if streak < (before := made.get(chronological(result), 0)):
            group = group_of(result)
            totals.level_stats[group] = totals.level_stats[group].with_streak(before)
            yield result._replace(streak=before)


def _counted_in_order(history: Iterable[Result]) -> Iterator[tuple[Result, int, Totals]]:
    """Each win with the streak that it has made, and the totals up to there."""
    results = sorted(history, key=chronological)
    totals = Totals.for_results(results)
    for result in results:
        totals.add(result.id, result, size=0)
        stats = totals.level_stats.get(group_of(result))
        if result.won and stats:
            yield result, stats.streak, totals
