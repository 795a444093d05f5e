"""Estimates, 95% intervals and tests from a figure's sums.

A game is the unit of chance: the incidents or players of one game are not independent. So the
error of a ratio comes from each game's residual, x - ratio * n (the delta method). With one
value a game this is exactly the usual t interval, paired t test and Wilson interval.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import erfc, hypot, sqrt
from typing import NamedTuple

from pygames.lab.t_distribution import Z, critical, p_value
from pygames.lab.totals import RatioSums

ALPHA = 0.05
#: The part of ALPHA that a study spends on its first analysis round. Later rounds share the rest.
_FIRST_ROUND = 0.8
#: With fewer games the variance is too unsure for any difference to be called clear.
ENOUGH_GAMES = 30


class Estimate(NamedTuple):
    value: float
    #: The 95% interval. A mean of one game has none.
    interval: tuple[float, float] | None
    games: int

    def less(self, amount: float) -> Estimate:
        ends = self.interval
        return Estimate(
            self.value - amount, ends and (ends[0] - amount, ends[1] - amount), self.games
        )


def mean(sums: RatioSums) -> Estimate:
    return _with_t_interval(sums.x / sums.n, _residuals(sums) / sums.n**4, sums.games)


def share(sums: RatioSums) -> Estimate:
    """Estimate a share with Wilson's interval, which stays valid near 0 and 1."""
    value = sums.x / sums.n
    weight = Z * Z / _independent_trials(sums)
    centre = (value + weight / 2) / (1 + weight)
    half = sqrt(weight * value * (1 - value) + weight * weight / 4) / (1 + weight)
    low, high = max(0.0, min(centre - half, value)), min(1.0, max(centre + half, value))
    return Estimate(value, (low, high), sums.games)


def difference(
    sums: RatioSums, base: RatioSums, *, of_shares: bool, expected: float = 0
) -> tuple[Estimate, float]:
    """Return a figure less the baseline's and less ``expected``, with its paired p-value."""
    covariance = (
        sums.n * base.n * sums.xy
        - sums.n * base.x * sums.xm
        - sums.x * base.n * sums.ny
        + sums.x * base.x * sums.nm
    )
    a, b = sums.n**2, base.n**2
    scaled = _residuals(sums) * b * b + _residuals(base) * a * a - 2 * covariance * a * b
    variance = scaled / (a * a * b * b)
    if of_shares and sums.games != base.games:
        variance *= _pooling_factor(sums, base)
    value = (sums.x * base.n - base.x * sums.n) / (sums.n * base.n) - expected
    games = min(sums.games, base.games)
    estimate = _with_t_interval(value, variance, games)
    if of_shares and value == variance == 0:
        # If no game differed, a few still might. This is Wilson's bound for a count of 0.
        bound = Z * Z / (games + Z * Z)
        estimate = estimate._replace(interval=(-bound, bound))
    if value == 0 or games < ENOUGH_GAMES:
        return estimate, 1.0
    if variance == 0:
        return estimate, 0.0
    return estimate, p_value(value / _error(variance, games), games - 1)


def p_against_share(sums: RatioSums, expected: float) -> float:
    """Test whether a share is the expected one, with the score test behind Wilson's interval."""
    if sums.games < ENOUGH_GAMES:
        return 1.0
    error = sqrt(expected * (1 - expected) / _independent_trials(sums))
    return _normal_p(sums.x / sums.n - expected, error)


def p_against_mean(sums: RatioSums, expected: float) -> float:
    """Test whether a mean is the expected one, with the t test behind its interval."""
    gap = sums.x / sums.n - expected
    if sums.games < ENOUGH_GAMES or gap == 0:
        return 1.0
    error = _error(_residuals(sums) / sums.n**4, sums.games)
    return p_value(gap / error, sums.games - 1) if error else 0.0


def p_between(one: Estimate, other: Estimate) -> float:
    """Test whether two estimates are the same. Shared deals only make the test more cautious."""
    if not (one.interval and other.interval) or min(one.games, other.games) < ENOUGH_GAMES:
        return 1.0
    widths = (high - low for low, high in (one.interval, other.interval))
    return _normal_p(one.value - other.value, hypot(*widths) / (2 * Z))


def p_threshold(analysis_round: int) -> float:
    """Return the limit for a corrected p-value. The limits of all rounds add up to ALPHA."""
    if analysis_round == 1:
        return ALPHA * _FIRST_ROUND
    return ALPHA * ((1 - _FIRST_ROUND) / (analysis_round * (analysis_round - 1)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values by Holm's method, which limits the chance of any false alarm among them."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for done, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[index] * (len(p_values) - done)))
        adjusted[index] = highest
    return adjusted


def _residuals(sums: RatioSums) -> int:
    """Return the sum of squared residuals, times n squared so that it is a whole number."""
    return sums.n**2 * sums.xx - 2 * sums.n * sums.x * sums.xn + sums.x**2 * sums.nn


def _independent_trials(sums: RatioSums) -> float:
    """Return how many independent coin tosses would tell as much about this share."""
    if not (residuals := _residuals(sums)):
        return sums.games
    trials = sums.x * (sums.n - sums.x) * sums.n**2 / residuals
    return trials if sums.games >= ENOUGH_GAMES else min(trials, sums.games)


def _pooling_factor(*sides: RatioSums) -> float:
    """Return the factor that raises a variance to the pooled one, as 0 of 30 looks too sure."""
    pooled = sum(side.x for side in sides) / sum(side.n for side in sides)
    one, other = (side.x * (side.n - side.x) / side.n**2 / side.games for side in sides)
    expected = pooled * (1 - pooled) * (1 / sides[0].games + 1 / sides[1].games)
    return max(1.0, expected / (one + other)) if one + other else 1.0


def _error(variance: float, games: int) -> float:
    return sqrt(variance * games / (games - 1))


def _with_t_interval(value: float, variance: float, games: int) -> Estimate:
    if games < 2:
        return Estimate(value, None, games)
    half = critical(games - 1) * _error(variance, games)
    return Estimate(value, (value - half, value + half), games)


def _normal_p(gap: float, error: float) -> float:
    if error == 0:
        return 1.0 if gap == 0 else 0.0
    return float(f"{erfc(abs(gap) / error / sqrt(2)):.5g}")
