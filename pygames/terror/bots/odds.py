"""The exact odds of a challenge, over the 64 ways in which two dice can fall.

The table shows what the bots count with.
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from pygames.terror.rules import contest
from pygames.terror.rules.cards import CHALLENGES, FACES, FULL_COVER
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import throws
from pygames.terror.view import View

WAYS = FACES * FACES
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


@cache
def outcomes(dice: str, incident: int, cover: int) -> tuple[tuple[int, int, int], ...]:
    """Each result as (ways, power gained, damage taken)."""
    rolls = (
        throws(dice, faces, incident, cover) for faces in product(range(1, FACES + 1), repeat=2)
    )
    results = Counter((sum(t.power for t in roll), sum(t.damage for t in roll)) for roll in rolls)
    return tuple((ways, gain, damage) for (gain, damage), ways in sorted(results.items()))


def useful_cover(view: View, seat: int, incident: int) -> int:
    return min(view.cover(seat, incident), FULL_COVER) if view.detectives[seat].stand else 0


def chance_to_fall(view: View, seat: int, dice: str) -> float:
    """That these dice bring a seat down on the open incident."""
    room = endurance(view.detectives[seat])
    results = outcomes(dice, view.incident, useful_cover(view, seat, view.incident))
    return sum([ways for ways, _, damage in results if damage >= room]) / WAYS


def rank_with(view: View, seat: int, extra_power: int) -> Rank:
    standings = view.standings()
    hero, power, opening = standings[seat]
    standings[seat] = (hero, power + extra_power, opening)
    ranked = contest.ranking(standings)
    place, group = next((place, group) for place, group in enumerate(ranked, 1) if seat in group)
    nobody_is_second = len(contest.places(view.rules, standings)) == 1
    return Rank(place + (place > 1 and nobody_is_second), len(group) > 1)


def odds(view: View, seat: int, dice: str) -> Odds:
    results = outcomes(dice, view.incident, useful_cover(view, seat, view.incident))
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
