"""The rule options, the levels made from them, and the numbers that no option changes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pygames.core.options import Option, Options, Value

ID = "noir"
#: The note that holds the number of an episode of the casebook.
EPISODE = "case"
#: The decks that ship. A record that names none means the first.
DECK_IDS = ("bell", "reel")
#: The kind of stored item that records a solved puzzle.
SOLVED = "solved_puzzle"
LETTER_GRADES = ("F", "D", "C", "B", "A", "A+", "S")
#: The columns that every deck has.
COLUMNS = ("id", "name", "type", "left", "right", "marks", "effects")

MOST_LEADS = 5
LARGEST_HAND = 3
TYPES_TO_CLOSE = 5
MIN3_CLUES = 3

OPTIONS = Options(
    Option("victims", 5, range(2, 7)),
    Option("puzzles", 5, range(1, 7)),
    Option("madness_limit", 5, range(1, 11)),
    Option("time_limit", 5, range(1, 11)),
    Option("keys_spent", False, (False, True)),
    Option("long_case", 0, range(201)),
    Option("expert", True, (True, False)),
    Option("first_cases", 2, range(1, 5)),
    Option("hand_limit", LARGEST_HAND, range(1, LARGEST_HAND + 1)),
    Option("leads", MOST_LEADS, range(2, MOST_LEADS + 1)),
    presets={
        "easy": {"victims": 6, "puzzles": 4, "madness_limit": 6},
        "normal": {},
        "veteran": {"keys_spent": True, "long_case": 7},
        "nightmare": {"keys_spent": True, "long_case": 7, "madness_limit": 4, "time_limit": 4},
    },
    game=ID,
)


class Rules(NamedTuple):
    victims: int
    puzzles: int
    madness_limit: int
    time_limit: int
    keys_spent: bool
    long_case: int
    expert: bool
    first_cases: int
    hand_limit: int
    leads: int

    @classmethod
    def of(cls, rules: Mapping[str, Value]) -> Rules:
        values = OPTIONS.complete(rules)
        return cls._make(values[name] for name in cls._fields)
