"""A game with real cards as it stands after its entries, for either of the two tools."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.kit.companion import Followed
from pygames.terror.companion.follower import Follower
from pygames.terror.game import GAME
from pygames.terror.options import ID
from pygames.terror.rules import events
from pygames.terror.rules.entries import END, SHEET, UNDO, Spot, answers_in, in_force
from pygames.terror.rules.state import State
from pygames.terror.view import View, view_of

#: The two tools, by the last part of their routes.
COMPANION, SCORE = "companion", "score"


class EnteredGame:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.answers = answers_in(record.entries)
        self.is_sheet = SHEET in self.answers

    @cached_property
    def follower(self) -> Follower:
        return Follower(self.record, self.answers)

    def without(self, spot: Spot) -> Follower:
        """Follow the game as if a spot had not been entered, which leads to its question."""
        answers = {text: answer for text, answer in self.answers.items() if text != str(spot)}
        return Follower(self.record, answers)

    @cached_property
    def state(self) -> State:
        return GAME.start(replace(self.record, moves=())) if self.is_sheet else self.follower.state

    @cached_property
    def view(self) -> View:
        return view_of(self.state, TABLE)

    @property
    def can_undo(self) -> bool:
        return in_force(self.record.entries) not in ([], [SHEET])

    def followed(self) -> Followed:
        if self.is_sheet:
            record = replace(self.record, moves=(), unknown=())
            news = []
        else:
            record = self.follower.record()
            news = news_of(self.follower)
        if END in self.answers and self.state.over:
            all_martyrs = all(d.martyr or d.dummy for d in self.state.detectives)
            news = [(events.GameEnded(all_martyrs), self.view)]
        return Followed(record, self, news)


def news_of(follower: Follower) -> list[tuple[object, View]]:
    """Return what the table must be told after its last entry."""
    # The table has done the first four itself, and the end waits for the final count.
    untold = (
        events.Dealt,
        events.FirstCardsShown,
        events.Declared,
        events.StyleShown,
        events.GameEnded,
    )
    return [
        (event, view_of(state, TABLE))
        for event, state in follower.news
        if not isinstance(event, untold)
    ]


def tool_of(record: Record) -> str:
    """Return the tool with which a game was begun."""
    return SCORE if record.entries[:1] == (SHEET,) else COMPANION


def new_game(like: Record, tool: str) -> Record:
    """Return a game with real cards that has these players and rules, and nothing entered."""
    entries = (SHEET,) if tool == SCORE else ()
    return Record(
        ID, like.rules, like.seats, rules_name=like.rules_name, real_cards=True, entries=entries
    )


def reopened(finished: Record) -> Record:
    return EnteredGame(replace(finished, entries=(*finished.entries, UNDO))).followed().record
