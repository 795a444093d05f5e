"""The exact odds of a challenge, counted over the 64 ways in which two dice can fall."""

from __future__ import annotations

from collections import Counter
from functools import cache
from itertools import product

from pygames.terror.rules import contest
from pygames.terror.rules.cards import CHALLENGES, FACES
from pygames.terror.view import View

WAYS = FACES * FACES
#: The choices of a challenger, "pass" first. Lists of four follow this order.
DICE = tuple(CHALLENGES)
#: The most power that a challenge can add.
MAX_GAIN = 5


@cache
def outcomes(dice: str, incident: int, cover: int) -> tuple[tuple[int, int, int], ...]:
    """Each result as (ways, power gained, damage taken)."""
    thrown = CHALLENGES[dice]
    results: Counter[tuple[int, int]] = Counter()
    for faces in product(range(1, FACES + 1), repeat=2):
        throws = [
            contest.throw(die, face, incident, cover)
            for die, face in zip(thrown, faces, strict=False)
        ]
        results[sum(t.power for t in throws), sum(t.damage for t in throws)] += 1
    return tuple((ways, gain, damage) for (gain, damage), ways in sorted(results.items()))


def cover_at(view: View, seat: int, column: int) -> int:
    """A seat's cover on an incident whose cards are face up. More than 2 adds nothing."""
    stand = view.detectives[seat].stand
    return min(contest.cover(view.rules, stand, *view.prizes(column + 1)), 2) if stand else 0


def ways_to_fall(view: View, dice: str) -> int:
    """In how many ways these dice bring the deciding seat down on the open incident."""
    me = view.detectives[view.seat]
    room = contest.damage_limit(me.skill) - me.damage
    results = outcomes(dice, view.incident, cover_at(view, view.seat, view.incident - 1))
    return sum(ways for ways, _, damage in results if damage >= room)
