"""What the host has told one device, its own included."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.errors import IllegalMoveError
from pygames.core.game import TABLE
from pygames.match.authority import Authority
from pygames.match.protocol import Request
from pygames.party.protocol import Room, ToGuest


class Viewer:
    """The room says whose view it gets, and this is the only place that acts on that."""

    def __init__(self, tell: Callable[[ToGuest], None]) -> None:
        self.tell = tell
        self.room: Room | None = None
        #: The finished games that it has been sent.
        self.endings: set[str] = set()
        self._watching: tuple[Authority, int] | None = None
        self._send: Callable[[Request], None] | None = None

    def show(self, room: Room, authority: Authority | None) -> None:
        if room != self.room:
            self.room = room
            self.tell(room)
        watching = authority and (authority, TABLE if room.own is None else room.own)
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
