"""The state: a position that accepts or refuses a move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener, ignore_event
from pygames.terror.rules import incident, season
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.position import Position
from pygames.terror.rules.referee import refusal

_all_fields = attrgetter(*(field.name for field in fields(Position)))


class State(Position):
    __slots__ = ()

    def copy(self) -> State:
        twin = State(*_all_fields(self))
        twin.detectives = [detective.copy() for detective in self.detectives]
        return twin

    def apply(
        self,
        move: Move,
        tell: Listener = ignore_event,
        before_reveal: Callable[[], None] | None = None,
    ) -> None:
        """Make a move. ``before_reveal`` is called before each incident that it leads to."""
        if reason := refusal(self, move):
            raise IllegalMoveError(reason.key, **reason.values)
        match move:
            case Deal():
                season.deal(self, move, tell)
            case Placement():
                season.put_cards(self, move, tell)
            case Challenge():
                incident.challenge(self, move, tell)
            case Roll():
                incident.roll(self, move, tell)
            case Take():
                incident.take(self, move, tell)
            case Discard():
                incident.discard(self, move, tell)
            case Stand():
                season.choose_style(self, move, tell)
        season.advance(self, tell, before_reveal)
