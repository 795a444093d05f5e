"""What a win must show, beyond winning, to earn a star."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames.core.messages import Message
from pygames.noir.rules.cards import types_of
from pygames.noir.rules.conditions import earns_bonus
from pygames.noir.rules.position import Position

Kind = Literal["turns", "madness", "victims", "expert", "haul", "six_types", "short", "closings"]


class Goal(NamedTuple):
    kind: Kind
    #: The upper or lower limit, for a kind of goal that counts something.
    bound: int = 0

    @property
    def words(self) -> Message:
        return Message(f"noir.casebook.goal_{self.kind}", count=self.bound)

    def is_met(self, end: Position) -> bool:
        closed = end.closed_cases
        match self.kind:
            case "turns":
                return end.turn <= self.bound
            case "madness":
                return len(end.madness) <= self.bound
            case "victims":
                return end.victims_left >= self.bound
            case "expert":
                return end.expert
            case "haul":
                return any(len(types_of(case.kept)) >= self.bound for case in closed)
            case "six_types":
                return any(earns_bonus(len(types_of(case.clues))) for case in closed)
            case "short":
                return all(len(case.clues) <= self.bound for case in closed)
            case "closings":
                return len(closed) >= self.bound
