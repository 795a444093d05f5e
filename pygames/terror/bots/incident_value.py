"""What one incident promises, with the best use of the dice in each situation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pygames.terror.bots.odds import DICE, WAYS, outcomes
from pygames.terror.bots.rival_samples import Situation

#: Bots count in hundredths of a point.
POINT = 100


class Prizes(NamedTuple):
    """What each way of placing on an incident is worth."""

    first: int
    heat_for_first: int
    second: int
    heat_for_second: int


class IncidentValue:
    """Our two cards on one incident against the sampled rivals."""

    def __init__(
        self, found: Counter[Situation], prizes: Prizes, incident: int, cover: int
    ) -> None:
        self.found, self.incident, self.cover = found, incident, cover
        self.samples = found.total()
        self.barred = self.barred_gain = 0
        #: How often we may challenge with these expected prizes (times WAYS) for each of DICE.
        self.open: list[tuple[int, ...]] = []
        first, first_heat, second, second_heat = prizes
        for (barred, to_first, to_second), count in found.items():
            gains = [
                a * first + b * first_heat + c * second + d * second_heat
                for a, b, c, d in _placings(to_first, to_second, incident)
            ]
            if barred:
                self.barred += count
                self.barred_gain += count * gains[0]
            else:
                self.open.append((count, *gains))

    def value(self, onward: Sequence[int]) -> int:
        """The expected worth, where ``onward[d]`` is that of going on with d more damage."""
        if_pass, if_green, if_red, if_both = self._risks(onward)
        total = self.barred_gain + self.barred * if_pass
        for count, passing, green, red, both in self.open:
            total += count * max(passing + if_pass, green + if_green, red + if_red, both + if_both)
        return total // (self.samples * WAYS)

    def by_dice(self, onward: Sequence[int]) -> list[int]:
        """The expected worth of each of DICE, chosen before the situation is known."""
        return [
            (sum(row[0] * row[choice] for row in self.open) // self.samples + risk) // WAYS
            for choice, risk in enumerate(self._risks(onward), 1)
        ]

    def prize_without_dice(self) -> int:
        total = self.barred_gain + sum(count * passing for count, passing, *_ in self.open)
        return total // (self.samples * WAYS)

    def percent_placed(self, dice: str = "pass") -> int:
        """How often we would be first or second with these dice."""
        choice = DICE.index(dice)
        ways = sum(
            count * sum(_placings(to_first, to_second, self.incident)[choice])
            for (_, to_first, to_second), count in self.found.items()
        )
        return 100 * ways // (self.samples * WAYS)

    def _risks(self, onward: Sequence[int]) -> list[int]:
        unhurt, light, heavy, both = onward[:4]
        return [
            a * unhurt + b * light + c * heavy + d * both
            for a, b, c, d in _damages(self.incident, self.cover)
        ]


@cache
def _placings(to_first: int, to_second: int, incident: int) -> list[list[int]]:
    """For each of DICE, the ways to reach each field of Prizes."""
    table = []
    for dice in DICE:
        row = [0, 0, 0, 0]
        for ways, gain, _ in outcomes(dice, incident, 0):
            if 2 * gain >= to_first:
                row[2 * gain == to_first] += ways
            elif 2 * gain >= to_second:
                row[2 + (2 * gain == to_second)] += ways
        table.append(row)
    return table


@cache
def _damages(incident: int, cover: int) -> list[list[int]]:
    """For each of DICE, the ways to take 0, 1, 2 and 3 damage."""
    return [
        [
            sum(ways for ways, _, taken in outcomes(dice, incident, cover) if taken == damage)
            for damage in range(4)
        ]
        for dice in DICE
    ]
