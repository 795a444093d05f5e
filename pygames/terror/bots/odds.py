"""The exact odds of a challenge, over all the ways in which two dice can fall.

The table shows what the bots count with.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules import contest
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import CHALLENGES, FULL_COVER, dice_of, throws
from pygames.terror.view import View

#: Chances are counted in these parts, which two dice of 6, 8, 10 or 12 faces share out evenly.
WAYS = 120 * 120
#: The choices of a challenger, "pass" first. Lists of four follow this order.
DICE = tuple(CHALLENGES)


class Rank(NamedTuple):
    place: int
    dead_heat: bool


class Odds(NamedTuple):
    #: That at least one die succeeds.
    success: float
    damage: float
    #: Of becoming a casualty, or if already flipped a martyr.
    fall: float
    #: The chance of each rank, unless a later challenger spoils it, from the best down.
    ranks: dict[Rank, float]


@lru_cache(maxsize=512)
def outcomes(
    rules: Rules, dice: str, incident: int, cover: int
) -> tuple[tuple[int, int, int], ...]:
    """Each result as (ways, power gained, damage taken)."""
    thrown = dice_of(rules, dice)
    faces = product(range(1, rules.die_faces + 1), repeat=len(thrown))
    rolls = (throws(thrown, roll, incident, cover) for roll in faces)
    results = Counter((sum(t.power for t in roll), sum(t.damage for t in roll)) for roll in rolls)
    each = WAYS // results.total()
    return tuple((each * count, *result) for result, count in sorted(results.items()))


def most_power(rules: Rules) -> int:
    """What the luckiest throw adds."""
    return rules.green_power + rules.red_power + 2 * rules.critical_bonus


def most_damage(rules: Rules) -> int:
    return rules.green_damage + rules.red_damage


def useful_cover(view: View, seat: int, incident: int) -> int:
    return min(view.cover(seat, incident), FULL_COVER) if view.detectives[seat].stand else 0


def chance_to_fall(view: View, seat: int, dice: str) -> float:
    """That these dice bring a seat down on the open incident."""
    room = endurance(view.detectives[seat])
    results = outcomes(view.rules, dice, view.incident, useful_cover(view, seat, view.incident))
    return sum([ways for ways, _, damage in results if damage >= room]) / WAYS


def rank_with(view: View, seat: int, extra_power: int) -> Rank:
    standings = view.standings()
    hero, power, tiebreak = standings[seat]
    standings[seat] = (hero, power + extra_power, tiebreak)
    ranked = contest.ranking(standings)
    place, group = next((place, group) for place, group in enumerate(ranked, 1) if seat in group)
    is_behind_a_heat = place > 1 and contest.is_dead_heat(ranked[0])
    if is_behind_a_heat and len(contest.places(view.rules, standings)) == 1:
        place += 1  # Nobody is second.
    return Rank(place, len(group) > 1)


def odds(view: View, seat: int, dice: str) -> Odds:
    results = outcomes(view.rules, dice, view.incident, useful_cover(view, seat, view.incident))
    rank_by_gain = {gain: rank_with(view, seat, gain) for gain in {gain for _, gain, _ in results}}
    ways_to: Counter[Rank] = Counter()
    for ways, gain, _ in results:
        ways_to[rank_by_gain[gain]] += ways
    return Odds(
        success=sum(ways for ways, gain, _ in results if gain) / WAYS,
        damage=sum(ways for ways, _, damage in results if damage) / WAYS,
        fall=chance_to_fall(view, seat, dice),
        ranks={rank: ways_to[rank] / WAYS for rank in sorted(ways_to)},
    )
