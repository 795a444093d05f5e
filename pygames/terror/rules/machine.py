"""The state: a position that says who must decide, and accepts or refuses a move."""

from __future__ import annotations

from dataclasses import fields
from operator import attrgetter

from pygames.core.errors import IllegalMoveError
from pygames.core.game import Listener
from pygames.core.messages import Message
from pygames.terror.moves import Challenge, Deal, Discard, Move, Place, Roll, Stand, Take
from pygames.terror.rules import incident, season
from pygames.terror.rules.position import Phase, Position

_PHASES_OF: dict[type, tuple[Phase, ...]] = {
    Deal: (Phase.DEAL,),
    Place: (Phase.FIRST, Phase.SECOND),
    Challenge: (Phase.CHALLENGE,),
    Roll: (Phase.ROLL,),
    Take: (Phase.TAKE,),
    Discard: (Phase.DISCARD,),
    Stand: (Phase.STYLE,),
}
_all_fields = attrgetter(*(field.name for field in fields(Position)))


def _tell_nobody(event: object) -> None:
    pass


class State(Position):
    __slots__ = ()

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    def deciders(self) -> tuple[int, ...]:
        if self.phase is Phase.CHALLENGE:
            return self.waiting[:1]
        return () if self.phase is Phase.ROLL else self.waiting

    def copy(self) -> State:
        twin = State(*_all_fields(self))
        twin.detectives = [detective.copy() for detective in self.detectives]
        return twin

    def apply(self, move: Move, tell: Listener | None = None) -> None:
        self._check_turn(move)
        tell = tell or _tell_nobody
        match move:
            case Challenge():
                incident.challenge(self, move.seat, move.dice, tell)
            case Roll():
                incident.roll(self, move.faces, tell)
            case Place():
                season.place(self, move.seat, move.cards, tell)
            case Take():
                incident.take(self, move.row, tell)
            case Discard():
                incident.discard(self, move.seat, move.card, tell)
            case Stand():
                season.choose_style(self, move.seat, move.cards, tell)
            case Deal():
                season.deal(self, move.top, move.bottom, tell)
        if not self.waiting and self.phase is not Phase.DEAL:
            season.go_on(self, tell)

    def _check_turn(self, move: Move) -> None:
        if self.phase in _PHASES_OF[type(move)] and (
            isinstance(move, (Roll, Deal)) or move.seat in self.deciders()
        ):
            return
        if self.over:
            raise IllegalMoveError("core.errors.after_end")
        who = [self.detectives[seat].role for seat in self.deciders() or self.waiting[:1]]
        due = Message(f"terror.errors.due_{self.phase.value}", who=who)
        raise IllegalMoveError("terror.errors.out_of_turn", due=due)
