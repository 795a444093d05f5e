"""One client of one relay: a few subscriptions, and a socket that is replaced whenever it fails."""

from __future__ import annotations

from collections.abc import Callable

from pygames.kit.relay import Connector
from pygames.party.relay_address import RelayAddress
from pygames.party.watched_socket import Trouble, WatchedSocket

#: The pause before another attempt grows by a quarter of a second each time, up to this.
_LONGEST_PAUSE_SECONDS = 5


class RelayClient:
    def __init__(
        self,
        connector: Connector,
        address: RelayAddress,
        clock: Callable[[], float],
        deliver: Callable[[str, bytes], None],
        on_change: Callable[[], None],
    ) -> None:
        self._connector = connector
        self._address = address
        self._clock = clock
        self._deliver = deliver
        self._on_change = on_change
        self.topics: list[str] = []
        #: Why the last socket failed, until one works again.
        self.trouble: Trouble | None = None
        #: The last socket that worked. It is kept until another does, as it may only be slow.
        self._socket: WatchedSocket | None = None
        self._attempt: WatchedSocket | None = None
        self._failures = 0
        self._failed_at = 0.0
        self.reconnect()

    @property
    def working_socket(self) -> WatchedSocket | None:
        return self._socket if self._socket and self._socket.works else None

    @property
    def _sockets(self) -> list[WatchedSocket]:
        return [socket for socket in (self._socket, self._attempt) if socket]

    def subscribe(self, topic: str) -> None:
        self.topics.append(topic)
        for socket in self._sockets:
            socket.subscribe(topic)

    def unsubscribe(self, topic: str) -> None:
        self.topics.remove(topic)
        for socket in self._sockets:
            socket.unsubscribe(topic)

    def reconnect(self) -> None:
        """Open a new socket now. It takes the old one's place as soon as it works."""
        if self._attempt:
            self._attempt.close()
        self._attempt = WatchedSocket(
            self._connector, self._address, self.topics, self._clock, self._deliver, self._changed
        )

    def pulse(self) -> None:
        self._take_stock()
        for socket in self._sockets:
            socket.pulse()
        pause = min(self._failures / 4, _LONGEST_PAUSE_SECONDS)
        if self.trouble and not self._attempt and abs(self._clock() - self._failed_at) >= pause:
            self.reconnect()

    def _changed(self) -> None:
        self._take_stock()
        self._on_change()

    def _take_stock(self) -> None:
        """Take up an attempt that has worked, drop one that has failed, and note any trouble."""
        attempt = self._attempt
        if attempt and attempt.works:
            if self._socket:
                self._socket.close()
            self._socket = attempt
            self._attempt = None
        elif attempt and (trouble := attempt.trouble):
            attempt.close()
            self._attempt = None
            self.trouble = trouble
            self._failures += 1
            self._failed_at = self._clock()
        if self.working_socket:
            self.trouble = None
            self._failures = 0
        elif self._socket and not self.trouble:
            self.trouble = self._socket.trouble

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()
