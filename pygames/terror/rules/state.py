"""The state: a position that says who must decide, and accepts or refuses a move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, Listener
from pygames.core.messages import Message
from pygames.terror.rules import incident, season
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.position import (
    CHALLENGE,
    DEAL,
    DISCARD,
    FIRST,
    OVER,
    ROLL,
    SECOND,
    STYLE,
    TAKE,
    Phase,
    Position,
)

#: For each kind of move: the rule that makes it, and the phases in which it is due.
_RULES: dict[type, tuple[Callable[[Position, Any, Listener | None], None], tuple[Phase, ...]]] = {
    Deal: (season.deal, (DEAL,)),
    Placement: (season.place, (FIRST, SECOND)),
    Challenge: (incident.challenge, (CHALLENGE,)),
    Roll: (incident.roll, (ROLL,)),
    Take: (incident.take, (TAKE,)),
    Discard: (incident.discard, (DISCARD,)),
    Stand: (season.choose_style, (STYLE,)),
}
_all_fields = attrgetter(*(field.name for field in fields(Position)))


class State(Position):
    __slots__ = ()

    @property
    def over(self) -> bool:
        return self.phase is OVER

    def deciders(self) -> tuple[int, ...]:
        if self.phase is CHALLENGE:
            return self.waiting[:1]
        return () if self.phase is ROLL else self.waiting

    def copy(self) -> State:
        twin = State(*_all_fields(self))
        twin.detectives = [detective.copy() for detective in self.detectives]
        return twin

    def apply(self, move: Move, tell: Listener | None = None) -> None:
        rule, phases = _RULES[type(move)]
        if self.phase not in phases or not (move.seat == DEALER or move.seat in self.deciders()):
            raise self._out_of_turn()
        rule(self, move, tell)
        if not self.waiting and self.phase is not DEAL:
            season.go_on(self, tell)

    def _out_of_turn(self) -> IllegalMoveError:
        if self.over:
            return IllegalMoveError("core.errors.after_end")
        who = [self.detectives[seat].role for seat in self.deciders() or self.waiting[:1]]
        due = Message(f"terror.errors.due_{self.phase.value}", who=who)
        return IllegalMoveError("terror.errors.out_of_turn", due=due)
