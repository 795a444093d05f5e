"""The puzzles that ship. A puzzle's number is its line of ``puzzles.txt``, which only grows.

A line is a deck, a level, a deal number, a grade, and in ``letters`` the game up to the position
and then a solution.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygames.core.record import Record
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.letters import unpacked
from pygames.noir.options import ID, OPTIONS

PUZZLES_FILE = Path(__file__).with_name("puzzles.txt")
GRADES = (1, 2, 3)


class Puzzle(NamedTuple):
    deck_id: str
    level: str
    deal: int
    grade: int
    opening: str
    answer: str

    @classmethod
    def read(cls, line: str) -> Puzzle:
        deck_id, level, deal, grade, opening, answer = line.split()
        return cls(deck_id, level, int(deal), int(grade), opening, answer)

    def position(self) -> Record:
        return self._after(self.opening)

    def solution(self) -> Record:
        return self._after(self.opening + self.answer)

    def _after(self, letters: str) -> Record:
        rules, deck = dict(OPTIONS.presets[self.level]), DECKS[self.deck_id].choice
        return unpacked(Record(ID, rules, deck=deck, deal=self.deal), letters)


@cache
def puzzles() -> dict[int, Puzzle]:
    return dict(enumerate(map(Puzzle.read, PUZZLES_FILE.read_text("ascii").splitlines()), 1))
