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

from pygames.core.package_data import read_data

#: A feature that is simply true.
ONE = 100
#: A weight of 1.
UNIT = 1000

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

#: The features of a position, or their weights, by name.
Features = Mapping[str, int]


@dataclass(frozen=True, eq=False)
class Weights:
    #: For each number of seasons finished, the points that the other seasons will bring.
    later_seasons: Sequence[Features]
    #: For each season, what its remaining incidents will add to a detective's score.
    this_season: Sequence[Features]
    #: How far a final score may stray from its forecast, squared.
    spread: Features
    #: For each of CARD_TIERS, the points gained by showing it first on an incident.
    opening: Sequence[Features]
    #: For each pair of CARD_TIERS, the points gained by showing both.
    together: Sequence[Features]
    #: For each of CARD_TIERS, and each of DICE, the binary log odds that a rival picks it.
    rival_cards: Sequence[Features]
    rival_dice: Sequence[Features]


@cache
def trained() -> Weights:
    """The weights that ``build/run.py train terror`` wrote. An unknown feature weighs nothing."""
    tables = json.loads(read_data(WEIGHTS_FILE), object_hook=partial(defaultdict, int))
    spread = tables.pop("spread")
    return Weights(spread=spread, **{name: list(rows.values()) for name, rows in tables.items()})


def weigh(weights: Features, features: Features) -> int:
    """The weighted sum of the features, in hundredths."""
    total: int = sum(map(mul, features.values(), map(weights.__getitem__, features)))
    return total // UNIT


#: What ``power_of_two`` gives for odds of one to one.
EVEN_ODDS = 1 << 20


def power_of_two(log_odds: int, one: int = ONE) -> int:
    """EVENS times two to the power of ``log_odds / one``, within 0.4%, and never 0."""
    scaled = log_odds * 1024 // one
    if not -20 * 1024 <= scaled <= 20 * 1024:
        scaled = 20 * 1024 if scaled > 0 else -20 * 1024
    whole = scaled >> 10
    part = scaled & 1023
    return (EVEN_ODDS + part * (672 * 1024 + 352 * part) // 1024) << 20 + whole >> 20
