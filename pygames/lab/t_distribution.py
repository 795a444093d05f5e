"""Student's t distribution, since the page has no SciPy.

Results are rounded well above the last bits of ``exp`` and ``lgamma``, which differ by machine.
"""

from __future__ import annotations

from functools import lru_cache
from math import exp, lgamma, log, log1p, pi

#: The 97.5th percentile of the normal distribution.
Z = 1.959963984540054
#: Beyond this the distribution no longer changes in the digits kept, and lgamma loses them.
_MAX_FREEDOM = 10**6


def p_value(t: float, freedom: int) -> float:
    """Return the two-sided chance of a t at least this far from 0."""
    return float(f"{_tails(abs(t), min(freedom, _MAX_FREEDOM)):.5g}")


@lru_cache(maxsize=256)
def critical(freedom: int) -> float:
    """Return the half-width of a 95% interval, in standard errors."""
    freedom = min(freedom, _MAX_FREEDOM)
    height = exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2) - log(freedom * pi) / 2)
    t = Z
    step = 1.0
    # Newton's method climbs to the root without overshooting, as the tail is convex.
    while step > 1e-7:
        density = height * exp(-(freedom + 1) / 2 * log1p(t * t / freedom))
        step = (_tails(t, freedom) - 0.05) / (2 * density)
        t += step
    return round(t, 5)


def _tails(t: float, freedom: int) -> float:
    """Return the area of both tails, which is a regularised incomplete beta function."""
    a, b = freedom / 2, 0.5
    x, y = freedom / (freedom + t * t), t * t / (freedom + t * t)
    if y == 0:
        return 1.0
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log(y))
    if x < (a + 1) / (a + b + 2):
        return front * _continued_fraction(a, b, x) / a
    return 1 - front * _continued_fraction(b, a, y) / b


def _continued_fraction(a: float, b: float, x: float) -> float:
    """Evaluate the incomplete beta function's continued fraction, by Lentz's method."""
    c, d = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    value = d
    m = 0
    while m == 0 or abs(c * d - 1) > 1e-12:
        m += 1
        for numerator in (
            m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)),
            -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)),
        ):
            c = 1 + numerator / c
            d = 1 / (1 + numerator * d)
            value *= c * d
    return value
