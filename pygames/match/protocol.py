"""All that passes between an authority and its clients. ``wire`` writes any of it as JSON.

Nothing here holds a state, nor before the game's end the record or the deal number.
"""

from __future__ import annotations

from typing import Annotated, Any, NamedTuple

from pygames.core.messages import Message
from pygames.core.record import Record, Seat

#: Of the game's own types.
AnyView = Annotated[Any, "view_type"]
AnyEvent = Annotated[Any, "event_type"]
AnyMove = Annotated[Any, "move_type"]


class Frame(NamedTuple):
    """An event, and the view just after it."""

    event: AnyEvent
    view: AnyView


class Turn(NamedTuple):
    """A decision that is due from a person at this client."""

    #: Tells it from every other, so that a late or repeated request does nothing.
    id: str
    seat: int
    view: AnyView
    #: Whether others must not see it being made.
    secret: bool
    #: Whether others must not see its view even before anything is chosen.
    private: bool = True


class Update(NamedTuple):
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
    #: Whether the move showed something hidden, which an undo cannot hide again.
    reveals: bool = False
    #: Whether a person chose the move, and so had been shown all that came before it.
    chosen: bool = False


class Hint(NamedTuple):
    turn: str
    move: AnyMove
    reason: Message
    follow_ups: tuple[AnyMove, ...] = ()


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


#: From the authority, and to it.
News = Update | Hint | Log
Request = Decided | WantHint | WantLog
