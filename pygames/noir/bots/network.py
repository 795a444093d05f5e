"""The chance of winning from a model, by a small network that learnt by self-play.

Each step up of a count adds a row of weights to 32 hidden units. The log-odds are the sum of the
positive values in the first half of the units, less that in the second half. All the units lie
side by side in one long int, so adding a row is a single addition, exact on every machine.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import getitem, lshift

from pygames.noir.bots.features import CAPS, LARGEST, counts
from pygames.noir.bots.model import CERTAIN, Model

UNITS = 32
#: A weight of 1 is stored as this.
SCALE = 1024

_WIDTH = 22
_HALF = _WIDTH * UNITS // 2
_PLACES = tuple(_WIDTH * unit for unit in range(UNITS))
#: Each unit starts from its top bit, which therefore stays set unless the unit is negative.
_TOP_BITS = sum(1 << (_WIDTH * unit + _WIDTH - 1) for unit in range(UNITS))
_FIRST_HALF = (1 << _HALF) - 1
#: A packed int modulo this is the sum of its units, as modulo 9 gives a number's digit sum.
_NINES = (1 << _WIDTH) - 1
_REMEMBERED = 4000

#: Under each count's name, a row for each step up; under ``bias``, one row.
Weights = Mapping[str, Sequence[Sequence[int]]]


class Network:
    def __init__(self, weights: Weights) -> None:
        self._bias = _TOP_BITS + _packed(weights["bias"][0])
        *self._rows, self._madness_rows = (_running_totals(weights[name]) for name in CAPS)
        # The units are remembered, because one turn's plans are mostly the last turn's again.
        self._known: dict[tuple[object, ...], int] = {}

    def chance(self, model: Model) -> int:
        """The chance of winning from the model, out of CERTAIN."""
        if model.over:
            return sum(model.odds)
        units, room = self._units(model), model.madness_room
        total = 0
        for more, odds in enumerate(model.odds):
            total += odds * _output(units + self._madness_rows[room - more])
        return total // CERTAIN

    def _units(self, s: Model) -> int:
        key = (
            s.sets, s.hand, s.coming, s.discard, s.time, s.picture, s.cases, s.expert,
            s.victims_left, s.deck_size,
        )  # fmt: skip
        units = self._known.get(key)
        if units is None:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            units = self._known[key] = sum(map(getitem, self._rows, counts(s)), self._bias)
        return units


def _packed(row: Sequence[int]) -> int:
    return sum(map(lshift, row, _PLACES))


def _running_totals(rows: Sequence[Sequence[int]]) -> list[int]:
    totals = list(accumulate(map(_packed, rows), initial=0))
    return totals + totals[-1:] * (LARGEST + 1 - len(totals))


@lru_cache(maxsize=_REMEMBERED)
def _output(units: int) -> int:
    signs = units & _TOP_BITS
    positive = units & (signs - (signs >> (_WIDTH - 1)))
    log_odds = (positive & _FIRST_HALF) % _NINES - (positive >> _HALF) % _NINES
    # (1 + x/256) ** 256 is close to exp(x), and the same on every machine.
    power = 1 + abs(log_odds) / (256 * SCALE)
    for _ in range(8):
        power *= power
    worse = int(CERTAIN / (1 + power))
    return CERTAIN - 1 - worse if log_odds > 0 else worse + 1
