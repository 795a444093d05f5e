"""The rules and goals of each episode, which must never change.

The first option of an episode is its twist. The others adjust its difficulty.
"""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.options import Value
from pygames.noir.casebook.goals import Goal

#: The goal of winning within the episode's par, which ``deals.txt`` gives.
PAR = Goal("turns")
_UNAIDED = Goal("expert")
_SIX_TYPES = Goal("six_types")


class Twist(NamedTuple):
    goals: tuple[Goal, Goal]
    rules: dict[str, Value]


def _twist(first: Goal, second: Goal, **rules: Value) -> Twist:
    return Twist((first, second), rules)


#: The deck of each chapter, as a record names it.
CHAPTER_DECKS = (None, None, "reel")
TWISTS = (
    _twist(PAR, _UNAIDED, puzzles=1),
    _twist(Goal("haul", 2), PAR, puzzles=2, madness_limit=6),
    _twist(Goal("victims", 3), PAR, time_limit=3, puzzles=2, victims=6, madness_limit=6),
    _twist(Goal("madness", 1), PAR, madness_limit=3, puzzles=1, victims=6),
    _twist(Goal("madness", 3), PAR, expert=False, puzzles=3, madness_limit=6),
    _twist(Goal("victims", 2), _SIX_TYPES, first_cases=4, puzzles=2, victims=6),
    _twist(PAR, _UNAIDED, hand_limit=2, puzzles=3, madness_limit=6),
    _twist(Goal("haul", 3), PAR, keys_spent=True, puzzles=3, victims=6),
    _twist(Goal("short", 7), Goal("closings", 2), long_case=7, puzzles=2, victims=6),
    _twist(PAR, Goal("victims", 1), victims=4, puzzles=3, madness_limit=6),
    _twist(PAR, Goal("madness", 3), leads=3, puzzles=4, victims=6),
    _twist(Goal("haul", 4), PAR, first_cases=1, puzzles=4),
    _twist(Goal("victims", 2), PAR, expert=False, puzzles=4),
    _twist(_UNAIDED, PAR, hand_limit=2, puzzles=4, victims=6),
    _twist(Goal("victims", 2), Goal("madness", 3), time_limit=3, puzzles=4, victims=6),
    _twist(Goal("haul", 3), _UNAIDED, keys_spent=True, puzzles=4),
    _twist(Goal("madness", 4), PAR, puzzles=6, victims=6, madness_limit=7),
    _twist(Goal("closings", 3), PAR, first_cases=4, puzzles=4, victims=6),
    _twist(Goal("short", 9), Goal("madness", 3), long_case=9, victims=6),
    _twist(PAR, Goal("madness", 2), expert=False),
    _twist(PAR, _UNAIDED),
    _twist(Goal("victims", 1), Goal("closings", 3), first_cases=4, victims=6),
    _twist(PAR, Goal("madness", 2), leads=2),
    _twist(Goal("haul", 4), PAR, expert=False, madness_limit=4),
    _twist(Goal("victims", 1), _UNAIDED, time_limit=3),
    _twist(Goal("haul", 3), PAR, keys_spent=True, time_limit=4),
    _twist(Goal("madness", 2), PAR, hand_limit=1, time_limit=4),
    _twist(Goal("madness", 1), _SIX_TYPES, madness_limit=3),
    _twist(_UNAIDED, PAR, puzzles=6, madness_limit=4),
    _twist(PAR, _UNAIDED, keys_spent=True, long_case=7, madness_limit=4, leads=3),
)
