"""How far the player has come in the casebook, as it is counted from results."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pygames.core.record import Result

EPISODES = range(1, 31)
#: The episodes of each chapter.
CHAPTERS = {1: range(1, 11), 2: range(11, 21), 3: range(21, 31)}
#: A star's name is its episode's number and a letter: "a" for winning it, then one for each goal.
STARS = "abc"
_ALL_STARS = frozenset(f"{number}{star}" for number in EPISODES for star in STARS)
WON_EPISODES = "cases_solved"
EARNED_STARS = "case_stars"
LISTS = {WON_EPISODES: "[0-9]+", EARNED_STARS: f"[0-9]+[{STARS}]"}


def count_stars(lists: dict[str, set[str]], result: Result) -> None:
    """Add a result's won episode and stars to the lists. A win with help earns no star.

    A game that ended in two ways on two devices earns the stars of both endings.
    """
    for star in _ALL_STARS.intersection(result.achievements):
        lists[WON_EPISODES].add(star[:-1])
        if not result.assisted:
            lists[EARNED_STARS].add(star)


class Progress(NamedTuple):
    lists: Mapping[str, set[str]]

    def is_won(self, number: int) -> bool:
        return str(number) in self.lists[WON_EPISODES]

    def is_open(self, number: int) -> bool:
        return number == EPISODES[0] or self.is_won(number - 1) or self.is_won(number)

    def stars(self, number: int) -> list[bool]:
        return [f"{number}{star}" in self.lists[EARNED_STARS] for star in STARS]

    @property
    def total(self) -> int:
        return len(self.lists[EARNED_STARS])

    @property
    def next_episode(self) -> int | None:
        """The first episode not yet won, or None once all are won."""
        return next((number for number in EPISODES if not self.is_won(number)), None)
