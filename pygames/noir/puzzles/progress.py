"""Which puzzle a day has, and which the player has solved.

A stored item's name holds the number and how it was solved, so two devices' items never clash.
A day whose puzzle was solved is an item of the same kind, with the date in place of the number.
"""

from __future__ import annotations

from datetime import date
from typing import Literal

from pygames.kit.screen import GameStorage
from pygames.noir.options import ID, SOLVED

LIST_ROUTE = f"/{ID}/puzzle"
# The daily puzzle steps through the first 240 by this stride. Neither number may ever change.
_DAILY_PUZZLES = 240
_DAILY_STRIDE = 77

HowSolved = Literal["flawless", "solved"]
_WAYS_SOLVED: tuple[HowSolved, ...] = ("flawless", "solved")


def puzzle_route(number: int) -> str:
    return f"{LIST_ROUTE}/{number}"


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
    return _how(storage, str(number))


def keep_solved(storage: GameStorage, number: int, *, flawless: bool) -> None:
    _keep(storage, str(number), flawless=flawless)


class SolvedDays:
    """The ISO dates whose daily puzzle was solved. Only the days that are asked about are read."""

    def __init__(self, storage: GameStorage) -> None:
        self._storage = storage

    def __contains__(self, day: object) -> bool:
        return self.how(str(day)) is not None

    def how(self, day: str) -> HowSolved | None:
        return _how(self._storage, day)

    def keep(self, day: str, *, flawless: bool) -> None:
        _keep(self._storage, day, flawless=flawless)


def _how(storage: GameStorage, what: str) -> HowSolved | None:
    return next((how for how in _WAYS_SOLVED if storage.has(SOLVED, f"{what} {how}")), None)


def _keep(storage: GameStorage, what: str, *, flawless: bool) -> None:
    """Store a solution. Only the first one counts, as the answer is known after it."""
    if not _how(storage, what):
        storage.keep(SOLVED, f"{what} {'flawless' if flawless else 'solved'}", True)
