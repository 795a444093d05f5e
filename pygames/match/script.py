"""A lesson's script, which is both the dealer and the judge of its table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pygames.core.bots import Thinking
from pygames.core.game import DEALER
from pygames.core.messages import Message
from pygames.kit.table import Lesson
from pygames.match.dealer import Dealer
from pygames.match.judge import Acceptance, Judge
from pygames.match.match import Match


class Script(Dealer, Judge):
    """Makes every move of the steps before ``step``, and then waits for the learner."""

    def __init__(self, lesson: Lesson, step: int, objection: Message) -> None:
        self._record = lesson.record
        self.steps = lesson.steps
        self._title = lesson.title
        self._objection = objection
        self.step = min(step, len(self.steps))

    def match_so_far(self) -> Match:
        return Match(replace(self._record, moves=self._moves_so_far()))

    def _moves_so_far(self) -> tuple[str, ...]:
        played = (move for step in self.steps[: self.step] for move in step.moves)
        return (*self._record.moves, *played)

    def wanted_move(self, match: Match) -> Any:
        """Return the move that the learner must make, or None if the step waits for Next."""
        if self.step == len(self.steps) or not self.steps[self.step].moves:
            return None
        move = match.game.parse(match.state, self.steps[self.step].moves[0])
        return move if match.game.seat_of(move) in match.record.people else None

    def next_move(self, match: Match) -> Any:
        due = self._moves_so_far()[len(match.past) :]
        return match.game.parse(match.state, due[0]) if due else None

    def seats_to_ask(self, match: Match) -> Sequence[int]:
        if self.next_move(match) is not None:
            return ()
        return (DEALER,) if self.wanted_move(match) is None else (match.audience,)

    def check(self, match: Match, moves: tuple[Any, ...]) -> Thinking[Acceptance]:
        yield from ()
        wanted = self.wanted_move(match)
        if moves[0] != wanted:
            return Acceptance((), self._objection, instead=wanted)
        self.step += 1
        return Acceptance((wanted,))

    def turn_id(self, match: Match, seat: int) -> str:
        step = f"step {self.step}"
        return f"{self._title.key} {step}" if self._title else step
