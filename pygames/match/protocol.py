"""All that passes between an authority and its clients. ``wire`` writes any of it as JSON.

Nothing here holds a state, nor before the game's end the record or the deal number.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from pygames.core.messages import Message
from pygames.core.record import Record, Seat

#: Of the game's own types.
AnyView = Annotated[Any, "view_type"]
AnyEvent = Annotated[Any, "event_type"]
AnyMove = Annotated[Any, "move_type"]


@dataclass(frozen=True, slots=True)
class Frame:
    """An event, and the view just after it."""

    event: AnyEvent
    view: AnyView


@dataclass(frozen=True, slots=True)
class Turn:
    """A decision that is due from a person at this client."""

    #: Tells it from every other, so that a late or repeated request does nothing.
    id: str
    seat: int
    view: AnyView
    #: Whether others must not see it being made.
    secret: bool


@dataclass(frozen=True, slots=True)
class Update:
    """What one move showed this audience, and how the game then stood."""

    #: None if the game was opened or changed here: whatever was still to be shown is void.
    frames: tuple[Frame, ...] | None
    view: AnyView
    #: How many moves have been made.
    moves: int
    #: With their names as they are shown.
    seats: tuple[Seat, ...]
    #: Whether this client is passed around, so that secrets need a curtain.
    shared: bool
    turn: Turn | None
    #: Once the game is over.
    record: Record | None


@dataclass(frozen=True, slots=True)
class Hint:
    turn: str
    move: AnyMove
    reason: Message


@dataclass(frozen=True, slots=True)
class Log:
    frames: tuple[Frame, ...]


@dataclass(frozen=True, slots=True)
class Decided:
    turn: str
    move: AnyMove


@dataclass(frozen=True, slots=True)
class WantHint:
    turn: str


@dataclass(frozen=True, slots=True)
class WantLog:
    #: How many moves it is to cover.
    moves: int


#: From the authority, and to it.
News = Update | Hint | Log
Request = Decided | WantHint | WantLog
