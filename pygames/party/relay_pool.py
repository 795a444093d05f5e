"""Carries a table's messages through all of its relays at once, within free brokers' limits.

Free brokers allow a client 10 subscriptions and 10 publishes a second, so a host opens more
clients as guests come. A socket is replaced when it fails, and when the page comes into view or
online (docs/figures.md#replacing-a-dead-socket).
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygames.kit.relay import Connector
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_client import RelayClient
from pygames.party.watched_socket import LONGEST_QUIET_SECONDS, Trouble

#: A client could hold more topics, but could not publish each move to more guests without delay.
_TOPICS_A_CLIENT = 4
#: More messages than this wait only while strangers flood the host with knocks.
_LONGEST_QUEUE = 50
#: How long a table that is closing tries to send its last messages.
_CLOSING_SECONDS = 5


class _Unsent(NamedTuple):
    data: bytes
    retain: bool


class _OneRelay:
    """The clients of one relay, which share its topics, and the messages that wait for them."""

    def __init__(self, new_client: Callable[[], RelayClient]) -> None:
        self._new_client = new_client
        self.clients = [new_client()]
        #: Only a topic's latest packet waits, since it repeats all that the earlier ones held.
        self.queue: dict[str, _Unsent] = {}

    @property
    def trouble(self) -> Trouble | None:
        return next((client.trouble for client in self.clients if client.trouble), None)

    @property
    def works(self) -> bool:
        return not self.trouble and any(client.working_socket for client in self.clients)

    def subscribe(self, topic: str) -> None:
        min(self.clients, key=lambda client: len(client.topics)).subscribe(topic)
        if all(len(client.topics) == _TOPICS_A_CLIENT for client in self.clients):
            self.clients.append(self._new_client())  # It connects before the next guest needs it.

    def unsubscribe(self, topic: str) -> None:
        for client in self.clients:
            if topic in client.topics:
                client.unsubscribe(topic)

    def send(self, topic: str, unsent: _Unsent) -> None:
        self.queue[topic] = unsent
        if len(self.queue) > _LONGEST_QUEUE:
            del self.queue[next(iter(self.queue))]
        self.flush()

    def flush(self) -> None:
        """Send what waits, each message through the socket that has been used least."""
        sockets = [socket for client in self.clients if (socket := client.working_socket)]
        while self.queue and sockets:
            socket = max(sockets, key=lambda socket: socket.publishes_left)
            if not socket.publishes_left:
                return
            topic = next(iter(self.queue))
            unsent = self.queue.pop(topic)
            socket.publish(topic, unsent.data, retain=unsent.retain)


class RelayPool:
    """The ``Relay`` of a real table. A channel drops the copies that several relays deliver."""

    def __init__(
        self, connector: Connector, addresses: Sequence[RelayAddress], clock: Callable[[], float]
    ) -> None:
        self.connector = connector
        self.addresses = tuple(addresses)
        self.cipher = connector.cipher
        self.release = connector.release
        self.on_pulse: Callable[[], None] = lambda: None
        self.seconds_listened = 0.0
        self._heard_at: float | None = None
        self._clock = clock
        self._listeners: dict[str, Callable[[bytes], None]] = {}
        self._closing_since: float | None = None
        self._relays = [_OneRelay(partial(self._new_client, address)) for address in addresses]
        connector.on_pulse = self._pulse

    def _new_client(self, address: RelayAddress) -> RelayClient:
        return RelayClient(self.connector, address, self._clock, self._deliver, self._changed)

    @property
    def _clients(self) -> list[RelayClient]:
        return [client for relay in self._relays for client in relay.clients]

    @property
    def connected(self) -> bool:
        return any(relay.works for relay in self._relays)

    @property
    def troubles(self) -> dict[RelayAddress, Trouble]:
        """What is wrong with each relay that has failed. The others work, or are connecting."""
        pairs = zip(self.addresses, self._relays, strict=True)
        return {address: trouble for address, relay in pairs if (trouble := relay.trouble)}

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None:
        if topic not in self._listeners:
            for relay in self._relays:
                relay.subscribe(topic)
        self._listeners[topic] = hear

    def forget(self, topic: str) -> None:
        self._listeners.pop(topic, None)
        for relay in self._relays:
            relay.unsubscribe(topic)

    def send(self, topic: str, data: bytes, *, retain: bool = False) -> None:
        for relay in self._relays:
            relay.send(topic, _Unsent(data, retain))

    def reconnect(self) -> None:
        """Replace every socket, as they may have died while the device slept or changed network."""
        if self._closing_since is None:
            for client in self._clients:
                client.reconnect()
            self._changed()

    def close(self) -> None:
        self._listeners.clear()
        self._closing_since = self._clock()
        self._changed()

    def _deliver(self, topic: str, data: bytes) -> None:
        now = self._clock()
        if self._heard_at is not None and 0 < now - self._heard_at < LONGEST_QUIET_SECONDS:
            self.seconds_listened += now - self._heard_at
        self._heard_at = now
        if hear := self._listeners.get(topic):
            hear(data)

    def _pulse(self) -> None:
        for client in self._clients:
            client.pulse()
        self._changed()

    def _changed(self) -> None:
        if not self.connected:
            self._heard_at = None
        for relay in self._relays:
            relay.flush()
        if self._closing_since is None:
            self.on_pulse()
            return
        is_all_sent = not any(relay.queue for relay in self._relays)
        if is_all_sent or abs(self._clock() - self._closing_since) > _CLOSING_SECONDS:
            for client in self._clients:
                client.close()
            self.connector.close()
