"""The puzzles that ship. A puzzle's number is its line of ``puzzles.txt``, which only grows.

A line holds a deck, rules as in a deal's link, a deal number and a difficulty. Then come the game
up to the position and a solution, both in ``letters``, and the turns allowed unless they are three.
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
#: The difficulty of a puzzle of one or two turns on a small table.
STARTER = 0
#: The turns that every other puzzle allows.
TURNS = 3


class Level(NamedTuple):
    difficulty: int
    turns: int


#: From the easiest to the hardest.
LEVELS = (Level(STARTER, 1), Level(STARTER, 2), Level(1, TURNS), Level(2, TURNS), Level(3, TURNS))


class Puzzle(NamedTuple):
    deck_id: str
    rules: str
    deal: int
    difficulty: int = STARTER
    opening: str = ""
    answer: str = ""
    turns: int = TURNS

    @classmethod
    def read(cls, line: str) -> Puzzle:
        deck_id, rules, deal, difficulty, opening, answer, *turns = line.split()
        return cls(deck_id, rules, int(deal), int(difficulty), opening, answer, *map(int, turns))

    @property
    def level(self) -> Level:
        return Level(self.difficulty, self.turns)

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


@cache
def numbers_at(level: Level) -> tuple[int, ...]:
    return tuple(number for number, puzzle in puzzles().items() if puzzle.level == level)
