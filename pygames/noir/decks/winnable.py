"""Deals of the built-in decks that the hard bot has won fairly, with its solutions.

Each line of a deck's ``<level>.txt`` is a deal number, a difficulty, and a solution in ``letters``.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygames.core.package_data import read_data
from pygames.core.record import DeckChoice, Record
from pygames.noir.decks.built_in import built_in
from pygames.noir.decks.daily import DAILY_DEALS, DAYS_AHEAD, line_of_day
from pygames.noir.decks.letters import unpacked
from pygames.noir.options import ID, OPTIONS

LEVELS = ("normal", "veteran")
DEAL_DIFFICULTIES = (1, 2, 3)


class WinnableDeal(NamedTuple):
    number: int
    #: From 1, the easiest, to 3.
    difficulty: int


def deals(level: str, deck: DeckChoice = None) -> Sequence[WinnableDeal]:
    """The winnable deals. There are none for a level outside LEVELS or a player's own deck."""
    return [
        WinnableDeal(number, difficulty) for number, (difficulty, _) in _lines(level, deck).items()
    ]


def daily(iso_date: str) -> int:
    """The Normal deal of a date. It comes again after 1,000 days."""
    return _dailies(iso_date, 1)[0]


def daily_line(record: Record) -> int | None:
    """The line of the record's deal among the daily deals, if it has their deck and rules."""
    numbers = list(_lines("normal", None))[:DAILY_DEALS]
    is_standard = record.deck is None and not OPTIONS.changed(record.rules)
    return numbers.index(record.deal) if is_standard and record.deal in numbers else None


def listed(record: Record) -> tuple[str, int] | None:
    """The level and difficulty at which the record's deal is known to be winnable, if it is."""
    level = OPTIONS.preset_of(record.rules) or ""
    lines = _lines(level, record.deck)
    return (level, lines[record.deal][0]) if record.deal in lines else None


def to_offer(
    level: str, difficulty: int, seen: Collection[int], today: str, deck: DeckChoice = None
) -> list[int]:
    """The winnable deals to pick from, which are the unseen ones for as long as there are any.

    The coming year's daily deals are kept back, because a daily mystery seen before is assisted.
    """
    numbers = [deal.number for deal in deals(level, deck) if deal.difficulty == difficulty]
    unseen = [number for number in numbers if number not in seen]
    coming = set(_dailies(today, DAYS_AHEAD) if deck is None else ())
    return [number for number in unseen if number not in coming] or unseen or numbers


def solution(record: Record) -> Record | None:
    """A whole won game of the record's deal and rules, if one is known."""
    known = listed(record)
    if known is None or record.deal is None:
        return None
    level, _ = known
    rules = dict(OPTIONS.presets[level])
    deal = record.deal
    start = Record(ID, rules, deck=record.deck, deal=deal, notes=record.notes)
    return unpacked(start, _lines(level, record.deck)[deal][1])


def _dailies(first_date: str, days: int) -> list[int]:
    numbers = list(_lines("normal", None))
    first = date.fromisoformat(first_date).toordinal()
    return [numbers[line_of_day(day)] for day in range(first, first + days)]


def _lines(level: str, choice: DeckChoice) -> dict[int, tuple[int, str]]:
    deck = built_in(choice)
    return _read(deck.folder / f"{level}.txt") if deck and level in LEVELS else {}


@cache
def _read(path: Path) -> dict[int, tuple[int, str]]:
    lines = map(str.split, read_data(path).splitlines())
    return {int(number): (int(difficulty), letters) for number, difficulty, letters in lines}
