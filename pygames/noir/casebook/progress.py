"""How far the player has come in the casebook, as it is counted from results."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pygames.core.record import Result

CASES = range(1, 31)
CASES_A_CHAPTER = 10
#: A star's name is its case's number and a letter: "a" for solving it, then one for each goal.
STARS = "abc"
_ALL_STARS = frozenset(f"{number}{star}" for number in CASES for star in STARS)
SOLVED_CASES = "cases_solved"
EARNED_STARS = "case_stars"
LISTS = {SOLVED_CASES: "[0-9]+", EARNED_STARS: f"[0-9]+[{STARS}]"}


def count_stars(lists: dict[str, set[str]], result: Result) -> None:
    """Add a result's solved case and stars to the lists. A win with help earns no star.

    A game that ended in two ways on two devices earns the stars of both endings.
    """
    for star in _ALL_STARS.intersection(result.achievements):
        lists[SOLVED_CASES].add(star[:-1])
        if not result.assisted:
            lists[EARNED_STARS].add(star)


class Progress(NamedTuple):
    lists: Mapping[str, set[str]]

    def is_solved(self, number: int) -> bool:
        return str(number) in self.lists[SOLVED_CASES]

    def is_open(self, number: int) -> bool:
        return number == CASES[0] or self.is_solved(number - 1) or self.is_solved(number)

    def stars(self, number: int) -> list[bool]:
        return [f"{number}{star}" in self.lists[EARNED_STARS] for star in STARS]

    @property
    def total(self) -> int:
        return len(self.lists[EARNED_STARS])

    @property
    def next_case(self) -> int | None:
        """The first unsolved case, or None once all are solved."""
        return next((number for number in CASES if not self.is_solved(number)), None)
