"""The exact odds of a challenge, over all the ways in which two dice can fall.

The table and the bots use the same figures.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules import contest
from pygames.terror.rules.cards import BOTTOM, TOP
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import CHALLENGES, FULL_COVER, dice_of, power_gained, throws
from pygames.terror.view import View

#: Chances are counted in these parts, which two dice of 6, 8, 10 or 12 faces share out evenly.
WAYS = 120 * 120
#: The choices of a challenger, "pass" first. Lists of four follow this order.
DICE = tuple(CHALLENGES)
#: The prizes other than an incident card.
NOTHING, ASSIST = "", "assist"
#: The prize that each seat takes from an incident.
Winnings = tuple[str, ...]


class Rank(NamedTuple):
    place: int
    dead_heat: bool


class Odds(NamedTuple):
    #: The chance that at least one die succeeds.
    success: float
    damage: float
    #: The chance of becoming a casualty, or a martyr if already flipped.
    fall: float
    #: The chance of each rank, unless a later challenger spoils it, from the best down.
    ranks: dict[Rank, float]


@lru_cache(maxsize=512)
def outcomes(
    rules: Rules, dice: str, incident: int, cover: int
) -> tuple[tuple[int, int, int], ...]:
    """Every result of a choice of dice, as (ways, power gained, damage taken), in rising order."""
    thrown = dice_of(rules, dice)
    faces = product(range(1, rules.die_faces + 1), repeat=len(thrown))
    rolls = (throws(thrown, roll, incident, cover) for roll in faces)
    results = Counter((power_gained(roll), sum(t.damage for t in roll)) for roll in rolls)
    each = WAYS // results.total()
    return tuple((each * count, *result) for result, count in sorted(results.items()))


def most_power(rules: Rules) -> int:
    """What the luckiest throw adds."""
    return rules.green_power + rules.red_power + 2 * rules.critical_bonus


def most_damage(rules: Rules) -> int:
    return rules.green_damage + rules.red_damage


def useful_cover(view: View, seat: int, incident: int) -> int:
    return min(view.cover(seat, incident), FULL_COVER) if view.detectives[seat].stand else 0


def ways_to_fall(view: View, seat: int, dice: str) -> int:
    """In how many of WAYS these dice make a seat fall on the open incident."""
    room = endurance(view.detectives[seat])
    results = outcomes(view.rules, dice, view.incident, useful_cover(view, seat, view.incident))
    return sum([ways for ways, _, damage in results if damage >= room])


def chance_to_fall(view: View, seat: int, dice: str) -> float:
    return ways_to_fall(view, seat, dice) / WAYS


def ranks_with(view: View, seat: int, gains: Iterable[int]) -> list[Rank]:
    """A seat's rank on the open incident with each of these gains in power."""
    rivals = view.standings()
    hero, power, tiebreak = rivals.pop(seat)
    groups = contest.ranking(rivals)
    standings = [rivals[group[0]] for group in groups]
    ranks = []
    for gain in gains:
        own = (hero, power + gain, tiebreak)
        ahead = len([standing for standing in standings if standing > own])
        if ahead and contest.leaves_no_second(view.rules, groups[0]):
            ahead += 1
        ranks.append(Rank(ahead + 1, own in standings))
    return ranks


def winnings(
    view: View, standings: dict[int, contest.Standing], row: int | None = None
) -> Winnings:
    """What each seat takes from the open incident with these standings.

    A detective who may choose takes ``row``, or else the card that scores more for him.
    """
    cards = view.prizes(view.incident)
    places = contest.places(view.rules, standings)
    if row is None:
        chooser = contest.chooser(view.detectives, places)
        points = [0, 0] if chooser is None else [view.points(chooser, card) for card in cards]
        row = BOTTOM if points[BOTTOM] > points[TOP] else TOP
    won = [NOTHING] * len(view.detectives)
    for seats, card in zip(places, (cards[row], cards[1 - row]), strict=False):
        for seat in seats:
            won[seat] = ASSIST if contest.is_dead_heat(seats) else card
    return tuple(won)


def odds(view: View, seat: int, dice: str) -> Odds:
    results = outcomes(view.rules, dice, view.incident, useful_cover(view, seat, view.incident))
    ranks = ranks_with(view, seat, [gain for _, gain, _ in results])
    ways_to: Counter[Rank] = Counter()
    for rank, (ways, _, _) in zip(ranks, results, strict=True):
        ways_to[rank] += ways
    return Odds(
        success=sum(ways for ways, gain, _ in results if gain) / WAYS,
        damage=sum(ways for ways, _, damage in results if damage) / WAYS,
        fall=chance_to_fall(view, seat, dice),
        ranks={rank: ways_to[rank] / WAYS for rank in sorted(ways_to)},
    )
