"""Keeps winning streaks whole when a restore adds a loss from another device in their middle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pygames.core.record import Result
from pygames.shell.storage.statistics import Totals, chronological, group_of

#: The streak at each win. The key is its time and ending, since a restore may change its id.
Streaks = dict[tuple[int, int, str], int]


def streaks_made(*histories: Iterable[Result]) -> Streaks:
    """Return the longest streak that each win reached in any one of these histories."""
    made: Streaks = {}
    for history in histories:
        for result, streak, _ in _counted_in_order(history):
            made[chronological(result)] = max(made.get(chronological(result), 0), streak)
    return made


def cut_short(merged: Iterable[Result], made: Streaks) -> Iterator[Result]:
    """Yield the wins whose streak the merge has shortened, each with its old ``streak``."""
    for result, streak, totals in _counted_in_order(merged):
        if streak < (before := made.get(chronological(result), 0)):
            group = group_of(result)
            totals.level_stats[group] = totals.level_stats[group].with_streak(before)
            yield result._replace(streak=before)


def _counted_in_order(history: Iterable[Result]) -> Iterator[tuple[Result, int, Totals]]:
    """Yield each win with its streak, and with the totals up to that game."""
    results = sorted(history, key=chronological)
    totals = Totals.for_results(results)
    for result in results:
        totals.add(result.id, result, size=0)
        stats = totals.level_stats.get(group_of(result))
        if result.won and stats:
            yield result, stats.streak, totals
