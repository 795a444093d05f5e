"""The puzzles that ship. A puzzle's number is its line of ``puzzles.txt``, which only grows.

A line holds a deck, rules as in a deal's link, a deal number and a difficulty. Then come the game
up to the position and a solution, both in ``letters``.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygames.core.package_data import read_data
from pygames.core.record import Record
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.letters import unpacked
from pygames.noir.options import ID, OPTIONS

PUZZLES_FILE = Path(__file__).with_name("puzzles.txt")
PUZZLE_DIFFICULTIES = (1, 2, 3)


class Puzzle(NamedTuple):
    deck_id: str
    rules: str
    deal: int
    difficulty: int = 0
    opening: str = ""
    answer: str = ""

    @classmethod
    def read(cls, line: str) -> Puzzle:
        deck_id, rules, deal, difficulty, opening, answer = line.split()
        return cls(deck_id, rules, int(deal), int(difficulty), opening, answer)

    def start(self) -> Record:
        parts = (OPTIONS.parse(word) or {} for word in self.rules.split("/"))
        rules = {name: value for part in parts for name, value in part.items()}
        return Record(ID, rules, deck=DECKS[self.deck_id].choice, deal=self.deal)

    def position(self) -> Record:
        return unpacked(self.start(), self.opening)

    def solution(self) -> Record:
        return unpacked(self.start(), self.opening + self.answer)


@cache
def puzzles() -> dict[int, Puzzle]:
    return dict(enumerate(map(Puzzle.read, read_data(PUZZLES_FILE).splitlines()), 1))
