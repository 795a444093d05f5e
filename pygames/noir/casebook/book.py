"""The episodes of the casebook, each with its rules, its goals and its deal.

A line of ``deals.txt`` is an episode's deal number, its par of turns, and in ``letters`` a game of
the hard bot's that earns all three stars.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from pygames.core.package_data import read_data
from pygames.core.record import Record
from pygames.noir.casebook.goals import Goal
from pygames.noir.casebook.progress import CHAPTERS, STARS
from pygames.noir.casebook.twists import CHAPTER_DECKS, PAR, TWISTS
from pygames.noir.decks.letters import unpacked
from pygames.noir.options import EPISODE, ID, OPTIONS
from pygames.noir.rules.position import Position

DEALS_FILE = Path(__file__).with_name("deals.txt")


class Episode(NamedTuple):
    number: int
    deal: int
    par: int = 0
    letters: str = ""

    @property
    def chapter(self) -> int:
        return next(chapter for chapter, episodes in CHAPTERS.items() if self.number in episodes)

    @property
    def record(self) -> Record:
        """The record of this episode before its first move."""
        rules = dict(TWISTS[self.number - 1].rules)
        deck = CHAPTER_DECKS[self.chapter - 1]
        return Record(ID, rules, deck=deck, deal=self.deal, notes={EPISODE: str(self.number)})

    @property
    def goals(self) -> list[Goal]:
        goals = TWISTS[self.number - 1].goals
        return [goal._replace(bound=self.par) if goal == PAR else goal for goal in goals]

    def solution(self) -> Record:
        return unpacked(self.record, self.letters)

    def stars(self, end: Position) -> list[bool]:
        won = end.result == "won"
        return [won, *(won and goal.is_met(end) for goal in self.goals)]

    def achievements(self, end: Position) -> tuple[str, ...]:
        stars = zip(STARS, self.stars(end), strict=True)
        return tuple(f"{self.number}{star}" for star, is_earned in stars if is_earned)


@cache
def book() -> dict[str, Episode]:
    """The episodes by their number as a string, which is how notes and routes hold it."""
    lines = enumerate(map(str.split, read_data(DEALS_FILE).splitlines()), 1)
    return {str(n): Episode(n, int(deal), int(par), letters) for n, (deal, par, letters) in lines}


def episode_of(record: Record) -> Episode | None:
    """The episode that a record notes, if it has that episode's cards and rules."""
    if EPISODE not in record.notes or not (episode := book().get(record.notes[EPISODE])):
        return None
    own = episode.record
    is_alike = (own.deck, own.deal) == (record.deck, record.deal)
    return episode if is_alike and own.rules == OPTIONS.changed(record.rules) else None
