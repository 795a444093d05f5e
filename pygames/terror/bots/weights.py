"""What the hard bot has learnt, and the whole-number arithmetic that applies it.

Features are in hundredths and weights in thousandths, so every platform plays the same move.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from operator import mul
from pathlib import Path

#: A feature that is simply true.
ONE = 100
#: A weight of 1.
UNIT = 1000

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

#: By name: what is counted in a position, or the weight of each.
Features = Mapping[str, int]


@dataclass(frozen=True, eq=False)
class Weights:
    #: By seasons finished: the points that the other seasons will bring.
    later_seasons: Sequence[Features]
    #: By season: what its remaining incidents will add to a detective's prospects.
    this_season: Sequence[Features]
    #: How far a final score may stray from its forecast, squared.
    spread: Features
    #: By grade of action card: the points gained by showing it first on an incident.
    opening: Sequence[Features]
    #: By grade of action card, and under the name of another: the points gained by showing both.
    together: Sequence[Features]
    #: By grade of action card, and by choice of dice: the binary log odds that a rival picks it.
    rival_cards: Sequence[Features]
    rival_dice: Sequence[Features]


@cache
def trained() -> Weights:
    """What ``build/run.py train terror`` wrote. A feature that it did not know weighs nothing."""
    tables = json.loads(WEIGHTS_FILE.read_bytes(), object_hook=partial(defaultdict, int))
    spread = tables.pop("spread")
    return Weights(spread=spread, **{name: list(rows.values()) for name, rows in tables.items()})


def weigh(weights: Features, features: Features) -> int:
    """In hundredths, like the features."""
    total: int = sum(map(mul, features.values(), map(weights.__getitem__, features)))
    return total // UNIT


#: ``power_of_two(0)``.
EVEN_ODDS = 1 << 20


def power_of_two(log_odds: int, one: int = ONE) -> int:
    """EVENS times two to the power of ``log_odds / one``, within 0.4%, and never 0."""
    whole, part = divmod(max(min(log_odds * 1024 // one, 20 * 1024), -20 * 1024), 1024)
    return (EVEN_ODDS + part * (672 * 1024 + 352 * part) // 1024) << 20 + whole >> 20
