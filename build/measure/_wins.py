"""A bot's share of wins, as the lab would give it."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.kit.measures import win_count
from pygames.lab.stats import share
from pygames.lab.totals import RatioSums


def win_rate(parts: Iterable[float]) -> tuple[float, float, float]:
    """Return the rate and the ends of its 95% Wilson interval, from the share of each game won."""
    games = [(1, x, n, x * x, x * n, n * n, 0, 0, 0, 0) for x, n in map(win_count, parts)]
    rate = share(RatioSums._make(map(sum, zip(*games, strict=True))))
    assert rate.interval
    return rate.value, *rate.interval
