"""Which puzzle comes next, given the player's results.

The choice depends on how many puzzles of each level were solved and how, and not on their order.
So it needs nothing stored of its own, and two devices agree on it once they have merged.
"""

from __future__ import annotations

from collections.abc import Mapping

from pygames.noir.puzzles.listing import LEVELS, numbers_at
from pygames.noir.puzzles.progress import HowSolved

#: This many flawless solutions, at a level or above it, lead on to the next level.
FLAWLESS_TO_CLIMB = 3
#: Each time that a level's slips outnumber its flawless solutions by this many more, the level
#: below asks for one more flawless solution.
SLIPS_TO_STEP_BACK = 2


def next_puzzle(solved: Mapping[int, HowSolved]) -> int | None:
    """The first unsolved puzzle of the player's level, or else of the nearest above or below."""
    reached = _level_reached(solved)
    levels = (*LEVELS[reached:], *reversed(LEVELS[:reached]))
    numbers = (number for level in levels for number in numbers_at(level))
    return next((number for number in numbers if number not in solved), None)


def _level_reached(solved: Mapping[int, HowSolved]) -> int:
    """The index of the lowest level that the player has not yet passed."""
    results = [[solved.get(number) for number in numbers_at(level)] for level in LEVELS]
    flawless = [ways.count("flawless") for ways in results]
    slips = [ways.count("solved") for ways in results]
    for index in range(len(LEVELS) - 1):
        setbacks = max(slips[index + 1] - flawless[index + 1], 0) // SLIPS_TO_STEP_BACK
        has_some_left = None in results[index]
        if has_some_left and sum(flawless[index:]) < FLAWLESS_TO_CLIMB + setbacks:
            return index
    return len(LEVELS) - 1
