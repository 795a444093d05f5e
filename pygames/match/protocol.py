"""All that passes between an authority and its sessions. ``wire`` writes any of it as JSON.

Nothing here holds a state, nor before the game's end the record or the deal number.
"""

from __future__ import annotations

from typing import Annotated, Any, NamedTuple

from pygames.core.messages import Message
from pygames.core.record import Record, Seat

#: These stand for the game's own types, which ``Game`` names.
AnyView = Annotated[Any, "view_type"]
AnyEvent = Annotated[Any, "event_type"]
AnyMove = Annotated[Any, "move_type"]


class Frame(NamedTuple):
    """An event, and the view just after it."""

    event: AnyEvent
    view: AnyView


class Turn(NamedTuple):
    """A decision that is due from a person at this session."""

    #: Tells this decision from every other, so that a late or repeated request does nothing.
    id: str
    seat: int
    view: AnyView
    #: Whether others must not see it being made.
    secret: bool
    #: Whether others must not see this seat's view, even before anything is chosen.
    private: bool = True


class Update(NamedTuple):
    """What one move showed this audience, and how the game then stood."""

    #: None if the game was opened or replaced here, so that nothing earlier is to be shown.
    frames: tuple[Frame, ...] | None
    view: AnyView
    #: How many moves have been made.
    moves: int
    #: The seats, with their names as they are shown.
    seats: tuple[Seat, ...]
    #: Whether this device is passed around, so that secrets need a curtain.
    shared: bool
    turn: Turn | None
    #: The whole record, once the game is over.
    record: Record | None
    #: Whether the move showed something hidden, which an undo cannot hide again.
    reveals: bool = False
    #: Whether a person chose the move, and so had been shown all that came before it.
    chosen: bool = False
    #: The seats of the people from whom a decision is due.
    awaited: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.record is not None


class Refused(NamedTuple):
    """A move was not made."""

    reason: Message
    #: The move to make in its place, if the judge tells.
    instead: AnyMove | None = None


class Hint(NamedTuple):
    turn: str
    #: None if no move will do.
    move: AnyMove | None
    reason: Message
    #: The move and those that are meant to follow it, for a table that can show a plan.
    plan: tuple[AnyMove, ...] = ()


class Log(NamedTuple):
    frames: tuple[Frame, ...]


class Decided(NamedTuple):
    turn: str
    move: AnyMove
    #: The same person's next moves, decided together with it.
    follow_ups: tuple[AnyMove, ...] = ()


class WantHint(NamedTuple):
    turn: str


class WantLog(NamedTuple):
    #: How many moves it is to cover.
    moves: int


#: What the authority sends.
News = Update | Refused | Hint | Log
#: What a session sends.
Request = Decided | WantHint | WantLog
