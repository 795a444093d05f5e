"""What a host and its guests send each other, besides a match's news and requests."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames.core.game import compared_by_class
from pygames.core.options import Value
from pygames.core.record import LeaderboardRow, OwnSeat, Seat
from pygames.match.protocol import News, Request

Refusal = Literal["locked", "full", "renewed", "removed", "closed"]


class SeatStatus(NamedTuple):
    """A seat, as everybody sees it."""

    #: Who plays it. A bot may be standing in for its person.
    seat: Seat
    #: Whether its person's device does not answer, or shows something else.
    away: bool
    #: Whether it is a person's, even if a bot stands in.
    owned: bool


@compared_by_class
class LobbyState(NamedTuple):
    """How the table stands for one device. It is sent before any news of the game that it names."""

    seats: tuple[SeatStatus, ...]
    #: This device's seat. None for a watcher, and for the shared screen.
    own: int | None
    watchers: int
    rules: dict[str, Value]
    hints: bool
    #: The id of the game that is being played, or has just been. Empty in the lobby.
    match: str
    #: Whether the game goes on at the host's device alone.
    one_phone: bool
    #: Tonight's leaderboard, the best first, as the host counts it.
    leaderboard: tuple[LeaderboardRow, ...] = ()
    rules_name: str = ""


@compared_by_class
class Finished(NamedTuple):
    """A finished game for a guest's history. It is sent again until the guest answers ``Kept``."""

    #: The record, as JSON.
    record: str
    own: OwnSeat


@compared_by_class
class SeatRequest(NamedTuple):
    name: str
    #: The role that the guest asks for. With none, the guest only watches.
    role: str


@compared_by_class
class Kept(NamedTuple):
    match: str


@compared_by_class
class Leaving(NamedTuple):
    """The guest leaves for good, unlike a phone that is only asleep."""


ToGuest = LobbyState | Finished | News
ToHost = SeatRequest | Kept | Leaving | Request
