"""The expected value of one incident, with the best use of the dice in each situation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from pygames.terror.bots.odds import DICE, WAYS, most_damage, outcomes
from pygames.terror.bots.situations import Situation
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.rules.detective import endurance
from pygames.terror.view import View

#: Bots count in hundredths of a point.
POINT = 100


class Prizes(NamedTuple):
    """What each way of placing on an incident is worth."""

    first: int
    heat_for_first: int
    second: int
    heat_for_second: int


class Gains(dict[Situation, tuple[int, ...]]):
    """The expected prize (times WAYS) with each of DICE, worked out for a situation when asked."""

    def __init__(self, rules: Rules, prizes: Prizes, incident: int) -> None:
        self.prizes, self.incident = prizes, incident
        self.placings = _Placings.of(rules, incident)

    def __missing__(self, situation: Situation) -> tuple[int, ...]:
        first, first_heat, second, second_heat = self.prizes
        # Spelt out, as a game comes here some two thousand times.
        (a, b, c, d), (e, f, g, h), (i, j, k, m), (n, o, p, q) = self.placings[situation]
        gains = self[situation] = (
            a * first + b * first_heat + c * second + d * second_heat,
            e * first + f * first_heat + g * second + h * second_heat,
            i * first + j * first_heat + k * second + m * second_heat,
            n * first + o * first_heat + p * second + q * second_heat,
        )
        return gains


class Stakes:
    """What there is to win on an incident, and to lose with this much cover."""

    def __init__(self, rules: Rules, gains: Gains, cover: int) -> None:
        self.gains, self.cover = gains, cover
        self.prizes, self.incident = gains.prizes, gains.incident
        self._damages = _damages(rules, gains.incident, cover)

    def risks(self, onward: Sequence[int]) -> list[int]:
        """The expected value of the damage from each of DICE, times WAYS.

        ``onward[d]`` is the value of taking d more damage.
        """
        return [sum(map(mul, ways, onward)) for ways in self._damages]


def values_by_damage(view: View, seat: int, column: int, fall: int) -> list[int]:
    """What each amount of further damage in a column is worth, by a rule of thumb."""
    room = endurance(view.detectives[seat])
    # A wound makes the season's later challenges dearer.
    wound = min(fall, 0) * (INCIDENTS - 1 - column) // 24
    damages = range(most_damage(view.rules) + 1)
    return [fall if d >= room else 2 * d * wound // view.rules.damage_limit for d in damages]


class Payoffs(dict[Situation, int]):
    """What each situation in one column is worth with the best dice, worked out when asked."""

    def __init__(self, stakes: Stakes, by_damage: Sequence[int]) -> None:
        self.stakes = stakes
        self._gains = stakes.gains
        self._risks = stakes.risks(by_damage)

    def __missing__(self, situation: Situation) -> int:
        passing, green, red, both = self._gains[situation]
        if_pass, if_green, if_red, if_both = self._risks
        is_barred = situation[0]
        best = passing
        if not is_barred:
            best = max(passing + if_pass, green + if_green, red + if_red, both + if_both)
        payoff = self[situation] = best // WAYS
        return payoff


class IncidentValue:
    """The value of our two cards on one incident against the sampled rivals."""

    def __init__(self, found: Counter[Situation], stakes: Stakes) -> None:
        self.found, self.stakes = found, stakes
        self.samples = sum(found.values())
        self.barred = self._barred_gain = 0
        #: How often we may challenge with these expected prizes.
        self._open: list[tuple[int, tuple[int, ...]]] = []
        gains = stakes.gains
        for situation, count in found.items():
            if situation[0]:
                self.barred += count
                self._barred_gain += count * gains[situation][0]
            else:
                self._open.append((count, gains[situation]))

    def value(self, risks: Sequence[int]) -> int:
        """The expected worth, with the best dice in each situation."""
        if_pass, if_green, if_red, if_both = risks
        total = self._barred_gain + self.barred * if_pass
        for count, (passing, green, red, both) in self._open:
            # These comparisons take half the time of max().
            best = passing + if_pass
            if green + if_green > best:
                best = green + if_green
            if red + if_red > best:
                best = red + if_red
            total += count * (best if best > both + if_both else both + if_both)
        return total // (self.samples * WAYS)

    def by_dice(self, risks: Sequence[int]) -> list[int]:
        """The expected worth of each of DICE, chosen before the situation is known."""
        return [
            (sum([n * gains[choice] for n, gains in self._open]) // self.samples + risk) // WAYS
            for choice, risk in enumerate(risks)
        ]

    def prize_without_dice(self) -> int:
        total = self._barred_gain + sum([count * gains[0] for count, gains in self._open])
        return total // (self.samples * WAYS)

    def percent_placed(self) -> int:
        """How often we would be first or second without dice."""
        placings = self.stakes.gains.placings
        ways = sum([count * sum(placings[found][0]) for found, count in self.found.items()])
        return 100 * ways // (self.samples * WAYS)

    def percent_first(self) -> int:
        """How often we would be first alone without dice."""
        placings = self.stakes.gains.placings
        ways = sum([count * placings[found][0][0] for found, count in self.found.items()])
        return 100 * ways // (self.samples * WAYS)


class _Placings(dict[Situation, list[list[int]]]):
    """The ways to reach each field of Prizes with each of DICE, by situation."""

    def __init__(self, rules: Rules, incident: int) -> None:
        self._results = [outcomes(rules, dice, incident, 0) for dice in DICE]

    @staticmethod
    @lru_cache(maxsize=64)
    def of(rules: Rules, incident: int) -> _Placings:
        return _Placings(rules, incident)

    def __missing__(self, situation: Situation) -> list[list[int]]:
        _, to_first, to_second = situation
        table = self[situation] = [[0, 0, 0, 0] for _ in DICE]
        for row, results in zip(table, self._results, strict=True):
            for ways, gain, _ in results:
                if 2 * gain >= to_first:
                    row[1 if 2 * gain == to_first else 0] += ways
                elif 2 * gain >= to_second:
                    row[3 if 2 * gain == to_second else 2] += ways
        return table


@lru_cache(maxsize=128)
def _damages(rules: Rules, incident: int, cover: int) -> list[list[int]]:
    """For each of DICE, the ways to take each amount of damage."""
    table = [[0] * (most_damage(rules) + 1) for _ in DICE]
    for row, dice in zip(table, DICE, strict=True):
        for ways, _, damage in outcomes(rules, dice, incident, cover):
            row[damage] += ways
    return table
