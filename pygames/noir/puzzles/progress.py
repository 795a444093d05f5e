"""Which puzzle a day has, and which the player has solved.

A stored item's name holds the number and how it was solved, so two devices' items never clash.
"""

from __future__ import annotations

from datetime import date
from typing import Literal

from pygames.kit.screen import GameStorage
from pygames.noir.options import SOLVED

TURNS = 3
# The daily puzzle steps through the first 240 by this stride. Neither number may ever change.
_DAILY_PUZZLES = 240
_DAILY_STRIDE = 77

HowSolved = Literal["flawless", "solved"]
_WAYS_SOLVED: tuple[HowSolved, ...] = ("flawless", "solved")


def of_the_day(iso_date: str) -> int:
    return date.fromisoformat(iso_date).toordinal() * _DAILY_STRIDE % _DAILY_PUZZLES + 1


def solved_puzzles(storage: GameStorage) -> dict[int, HowSolved]:
    """How each solved puzzle was solved, by its number."""
    names = [name.partition(" ") for name in storage.items(SOLVED)]
    return {
        int(number): how
        for how in reversed(_WAYS_SOLVED)
        for number, _, kept in names
        if kept == how and number.isdecimal()
    }


def how_solved(storage: GameStorage, number: int) -> HowSolved | None:
    return next((how for how in _WAYS_SOLVED if storage.has(SOLVED, f"{number} {how}")), None)


def keep_solved(storage: GameStorage, number: int, *, flawless: bool) -> None:
    """Store that the puzzle is solved. Only the first time counts, as the answer is then known."""
    if not how_solved(storage, number):
        storage.keep(SOLVED, f"{number} {'flawless' if flawless else 'solved'}", True)
