"""The shape of what the hard bot has learnt, and the whole-number arithmetic that applies it.

Features are in hundredths and weights in thousandths, so every platform plays the same move.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

#: A feature that is simply true.
ONE = 100
#: A weight of 1.
UNIT = 1000

Weights = Sequence[int]


class Model(NamedTuple):
    #: By seasons finished: the points that the other seasons will bring.
    later_seasons: Sequence[Weights]
    #: By season: what its remaining incidents will add to a detective's prospects.
    this_season: Sequence[Weights]
    #: How far a final score may stray from its forecast, squared.
    spread: Weights
    #: By action card: the points gained by showing it first on an incident.
    opening: Sequence[Weights]
    #: By two action cards: the points gained by showing both.
    together: Sequence[Weights]
    #: By action card, and by choice of dice: the log odds, to base 2, that a rival picks it.
    rival_cards: Sequence[Weights]
    rival_dice: Sequence[Weights]


def weigh(weights: Weights, features: Sequence[int]) -> int:
    """In hundredths, like the features."""
    total: int = sum(map(mul, weights, features))
    return total // UNIT


#: ``odds(0)``.
EVENS = 1 << 20


def odds(log_odds: int, one: int = ONE) -> int:
    """EVENS times two to the power of ``log_odds / one``, within 0.4%, and never 0."""
    whole, part = divmod(max(min(log_odds * 1024 // one, 20 * 1024), -20 * 1024), 1024)
    return (EVENS + part * (672 * 1024 + 352 * part) // 1024) << 20 + whole >> 20
