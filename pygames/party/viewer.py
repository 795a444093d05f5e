"""What the host has told one device, its own included."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.errors import IllegalMoveError
from pygames.core.game import TABLE
from pygames.match.authority import Authority
from pygames.match.protocol import Request
from pygames.party.protocol import LobbyState, ToGuest


class Viewer:
    """The room says whose view it gets, and this is the only place that acts on that."""

    def __init__(self, tell: Callable[[ToGuest], None]) -> None:
        self.tell = tell
        self.lobby_state: LobbyState | None = None
        #: The finished games that it has been sent.
        self.endings: set[str] = set()
        self._watching: tuple[Authority, int] | None = None
        self._send: Callable[[Request], None] | None = None

    def show(self, lobby_state: LobbyState, authority: Authority | None) -> None:
        if lobby_state != self.lobby_state:
            self.lobby_state = lobby_state
            self.tell(lobby_state)
        watching = authority and (authority, TABLE if lobby_state.own is None else lobby_state.own)
        if watching != self._watching:
            self.leave()
            if watching:
                self._watching, self._send = watching, watching[0].connect(self.tell, watching[1])
                watching[0].greet(self.tell)

    def ask(self, request: Request) -> None:
        if self._watching and self._send:
            try:
                self._send(request)
            except IllegalMoveError:  # Its sender waits, and must learn that nothing has changed.
                self._watching[0].greet(self.tell)

    def leave(self) -> None:
        if self._watching:
            self._watching[0].disconnect(self.tell)
        self._watching = self._send = None
