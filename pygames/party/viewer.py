"""What the host has told one device, its own included."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.game import TABLE
from pygames.match.authority import Authority, Connection
from pygames.match.protocol import Request
from pygames.party.protocol import Countdown, LobbyState, ToGuest


class Viewer:
    """Connects a device to the authority, in the seat that the lobby state gives it."""

    def __init__(self, tell: Callable[[ToGuest], None]) -> None:
        self.tell = tell
        #: The ids of the finished games that it has been sent.
        self.endings: set[str] = set()
        self._lobby_state: LobbyState | None = None
        self._countdown: Countdown | None = None
        self._authority: Authority | None = None
        self._connection: Connection | None = None

    def show(self, lobby_state: LobbyState, authority: Authority | None) -> None:
        if lobby_state != self._lobby_state:
            self._lobby_state = lobby_state
            self.tell(lobby_state)
        seat = TABLE if lobby_state.own is None else lobby_state.own
        if authority is self._authority and self._connection and self._connection.seat == seat:
            return
        self.leave()
        if authority:
            self._authority = authority
            self._connection = authority.connect(self.tell, seat)

    def show_countdown(self, countdown: Countdown | None) -> None:
        if countdown and countdown is not self._countdown:
            self.tell(countdown)
        self._countdown = countdown

    def ask(self, request: Request) -> None:
        if self._authority and self._connection:
            self._authority.answer(self._connection, request)

    def leave(self) -> None:
        if self._authority and self._connection:
            self._authority.disconnect(self._connection)
        self._authority = self._connection = None
