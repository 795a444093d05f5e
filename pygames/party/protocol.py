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
    #: The seconds for each decision, or 0 for no limit.
    time_limit: int = 0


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


@compared_by_class
class React(NamedTuple):
    #: One of ``Lobby.reactions``.
    reaction: str


@compared_by_class
class Reacted(NamedTuple):
    seat: int
    reaction: str


@compared_by_class
class Nudge(NamedTuple):
    seats: tuple[int, ...]


@compared_by_class
class Nudged(NamedTuple):
    """Somebody has nudged these seats. All are told, since nobody can do so again for a while."""

    seats: tuple[int, ...]
    #: Those of them whose device has no connection.
    unreached: tuple[int, ...]
    #: The sender's seat. Without one, the sender is a watcher, perhaps with a name, or the host.
    by: int | None
    watcher: str
    by_host: bool


@compared_by_class
class Countdown(NamedTuple):
    """The time for the decision that is due from this device. It is sent again when it changes."""

    turn: str
    #: The seconds that are left. None while the time does not run.
    seconds: int | None = None
    #: Whether the host knows that the device has shown this decision.
    is_shown: bool = False


@compared_by_class
class Deciding(NamedTuple):
    """A device has finished its animations and shows the decision, so its time may start."""

    turn: str
    #: True if it cannot show it, because its player reads something else. Time starts anyway.
    is_reading: bool = False


@compared_by_class
class TimeUp(NamedTuple):
    """A seat's time has run out, and a bot has made that one move."""

    seat: int


Talk = Reacted | Nudged | Countdown | TimeUp
ToGuest = LobbyState | Finished | Talk | News
ToHost = SeatRequest | Kept | Leaving | React | Nudge | Deciding | Request
