"""A socket that finds out whether it still carries messages, and publishes at a limited rate.

A browser takes minutes to notice a dead connection, and a relay may accept a subscription and yet
deliver nothing. So a socket that hears nothing sends an echo to a topic of its own.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal

from pygames.kit.relay import Connector, SocketEnding
from pygames.party.relay_address import RelayAddress

#: Why a relay cannot be used. With "no_messages" it lets us in, and passes nothing on.
Trouble = SocketEnding | Literal["no_messages"]

#: Free brokers allow 10 publishes a second. Our period is longer, as messages bunch up on the way.
_MOST_PUBLISHES = 9
_PERIOD_SECONDS = 1.3
#: This is longer than the pause between heartbeats, so a table in use needs no echoes.
_ECHO_AFTER_SECONDS = 3
_ECHO_PATIENCE_SECONDS = 2.5
#: A socket that has heard nothing for this long no longer counts as working.
LONGEST_QUIET_SECONDS = _ECHO_AFTER_SECONDS + _ECHO_PATIENCE_SECONDS
_OPENING_PATIENCE_SECONDS = 8


class WatchedSocket:
    def __init__(
        self,
        connector: Connector,
        address: RelayAddress,
        topics: Iterable[str],
        clock: Callable[[], float],
        deliver: Callable[[str, bytes], None],
        on_change: Callable[[], None],
    ) -> None:
        """``on_change`` is called when it first hears something, and when the browser ends it."""
        self._clock = clock
        self._deliver = deliver
        self._on_change = on_change
        self._echo_topic = f"pygames/{connector.cipher.random(16).hex()}"
        # The echo's topic comes last, so that an echo shows that the others are subscribed.
        self._topics = [*topics, self._echo_topic]
        self._is_open = False
        self._ending: SocketEnding | None = None
        self._heard_at: float | None = None
        #: Since when an answer has been awaited, if one is.
        self._asked_at: float | None = clock()
        self._published_at = deque[float](maxlen=_MOST_PUBLISHES)
        self._socket = connector.connect(address.url, address.user, address.password, self)

    # What the browser calls

    def opened(self) -> None:
        self._is_open = True
        for topic in self._topics:
            self._socket.subscribe(topic)
        self._send_echo()

    def received(self, topic: str, data: bytes) -> None:
        is_first = self._heard_at is None
        self._heard_at = self._clock()
        self._asked_at = None
        self._deliver(topic, data)
        if is_first:
            self._on_change()

    def ended(self, ending: SocketEnding) -> None:
        self._ending = ending
        self.close()
        self._on_change()

    # How it stands

    @property
    def works(self) -> bool:
        if not self._is_open or self._heard_at is None:
            return False
        return self._clock() - self._heard_at < LONGEST_QUIET_SECONDS

    @property
    def trouble(self) -> Trouble | None:
        if self._ending or self._asked_at is None:
            return self._ending
        waited = self._clock() - self._asked_at
        if self._heard_at is not None:
            return "unreachable" if waited >= _ECHO_PATIENCE_SECONDS else None
        if waited >= _OPENING_PATIENCE_SECONDS:
            return "no_messages" if self._is_open else "unreachable"
        return None

    @property
    def publishes_left(self) -> int:
        now = self._clock()
        recent = [at for at in self._published_at if abs(now - at) <= _PERIOD_SECONDS]
        return _MOST_PUBLISHES - len(recent)

    # Using it

    def subscribe(self, topic: str) -> None:
        self._topics.insert(0, topic)
        if self._is_open:
            self._socket.subscribe(topic)

    def unsubscribe(self, topic: str) -> None:
        self._topics.remove(topic)
        if self._is_open:
            self._socket.unsubscribe(topic)

    def publish(self, topic: str, data: bytes, *, retain: bool) -> None:
        self._published_at.append(self._clock())
        self._socket.publish(topic, data, retain=retain)

    def pulse(self) -> None:
        is_quiet = self._heard_at is None or self._clock() - self._heard_at >= _ECHO_AFTER_SECONDS
        if self._is_open and is_quiet:
            self._send_echo()

    def _send_echo(self) -> None:
        if self.publishes_left:
            if self._asked_at is None:
                self._asked_at = self._clock()
            self.publish(self._echo_topic, b"?", retain=False)

    def close(self) -> None:
        self._is_open = False
        self._socket.close()
