"""A proxy that puts a broker on this machine behind ``wss://``, and watches or upsets its traffic.

A page accepts the proxy's certificate only if it is opened with ``ignore_https_errors=True``::

    with embedded_broker() as broker, RelayProxy(broker, delay=0.3) as proxy:
        ...  # Play at a site that is built with relays=[proxy.address].
        assert proxy.most_subscriptions <= 10
"""

from __future__ import annotations

import asyncio
import ssl
import threading
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Self

import trustme
from amqtt.adapters import BufferReader, StreamReaderAdapter
from amqtt.mqtt import packet_class
from amqtt.mqtt.connack import NOT_AUTHORIZED, ConnackPacket
from amqtt.mqtt.packet import CONNECT, PUBLISH, SUBSCRIBE, UNSUBSCRIBE, MQTTFixedHeader
from amqtt.mqtt.suback import SubackPacket, SubackPayload
from websockets import ConnectionClosed, InvalidHandshake, Subprotocol
from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection, serve

from harness.driver import serving
from pygames.party.relay_address import OWN_RELAY, RelayAddress

#: What the strictest free brokers allow one connection.
MOST_SUBSCRIPTIONS = 10
MOST_PUBLISHES_IN_A_SECOND = 10
_SOCKET_OPTIONS: dict[str, Any] = {
    "subprotocols": [Subprotocol("mqtt")],
    "compression": None,
    "ping_interval": None,
    "close_timeout": 1,
}


@dataclass
class Traffic:
    """What one client has done on one connection. Times are those of ``time.monotonic``."""

    opened_at: float
    subscriptions: set[str] = field(default_factory=set)
    most_subscriptions: int = 0
    published_at: list[float] = field(default_factory=list)
    #: These count MQTT packets, without what WebSocket and TLS add.
    bytes_to_broker: int = 0
    bytes_from_broker: int = 0

    @property
    def most_publishes_in_a_second(self) -> int:
        times = list(self.published_at)
        counts = (bisect_left(times, start + 1) - first for first, start in enumerate(times))
        return max(counts, default=0)


class RelayProxy:
    """Offers the broker at the ``ws://`` address ``broker`` under its own ``url``.

    ``delay``, ``login`` and ``refuses_subscriptions`` may be changed while it runs.
    """

    def __init__(
        self,
        broker: str,
        *,
        delay: float = 0,
        login: tuple[str, str] | None = None,
        refuses_subscriptions: bool = False,
    ) -> None:
        self.broker = broker
        #: The seconds for which each message is held back, in each direction.
        self.delay = delay
        #: The user name and the password that a client must give.
        self.login = login
        self.refuses_subscriptions = refuses_subscriptions
        #: Every connection so far, in the order in which they opened.
        self.connections: list[Traffic] = []
        #: The issuer of the certificate, for a script that wants to trust it.
        self.authority = trustme.CA()
        self.port = 0
        self._server: Server | None = None
        self._links: set[_Link] = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def url(self) -> str:
        return f"wss://127.0.0.1:{self.port}/mqtt"

    @property
    def address(self) -> RelayAddress:
        """Its ``url``, with the login that it requires."""
        return RelayAddress(self.url, *self.login or ())

    @property
    def most_subscriptions(self) -> int:
        """The most that any one connection has held at once."""
        return max((each.most_subscriptions for each in self.connections), default=0)

    @property
    def most_publishes_in_a_second(self) -> int:
        """The most that any one connection has made within any second."""
        return max((each.most_publishes_in_a_second for each in self.connections), default=0)

    @property
    def is_within_limits(self) -> bool:
        """Whether a free broker would have allowed what every connection has done."""
        return (
            self.most_subscriptions <= MOST_SUBSCRIPTIONS
            and self.most_publishes_in_a_second <= MOST_PUBLISHES_IN_A_SECOND
        )

    def peaks(self) -> str:
        """Return a sentence that gives the two figures that free brokers limit."""
        return (
            f"The most for one connection was {self.most_subscriptions} subscriptions at once, "
            f"and {self.most_publishes_in_a_second} publishes in a second."
        )

    def start(self) -> None:
        """Listen, on the same port as before if it has been stopped."""
        self._run(self._start())

    def stop(self) -> None:
        """Cut every connection and stop listening, as a broker does when it is killed."""
        self._run(self._stop())

    def freeze(self) -> None:
        """Leave the open connections open, but pass nothing more on them. New ones work."""
        self._run(self._freeze())

    def _run(self, work: Coroutine[None, None, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self) -> None:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        # A threaded Python client can break its TLS state if it reads a ticket while it writes.
        context.num_tickets = 0
        self.authority.issue_cert("127.0.0.1").configure_cert(context)
        self._server = await serve(
            self._serve, "127.0.0.1", self.port, ssl=context, open_timeout=5, **_SOCKET_OPTIONS
        )
        self.port = next(iter(self._server.sockets)).getsockname()[1]

    async def _stop(self) -> None:
        if self._server:
            self._server.close()
            for link in self._links:
                link.client.transport.abort()
            await self._server.wait_closed()
            self._server = None

    async def _freeze(self) -> None:
        for link in self._links:
            link.freeze()

    async def _serve(self, client: ServerConnection) -> None:
        link = _Link(self, client)
        self.connections.append(link.traffic)
        self._links.add(link)
        with suppress(OSError, InvalidHandshake):  # The broker is down.
            async with connect(self.broker, proxy=None, **_SOCKET_OPTIONS) as broker:
                await link.carry(broker)
        if link.frozen:
            await client.wait_closed()
        self._links.remove(link)


class _Link:
    """Carries the packets between one client and the broker."""

    def __init__(self, proxy: RelayProxy, client: ServerConnection) -> None:
        self.client = client
        self.traffic = Traffic(time.monotonic())
        self.frozen = False
        self._proxy = proxy
        self._to_broker = _Queue()
        self._to_client = _Queue()

    def freeze(self) -> None:
        self.frozen = True
        self.client.transport.pause_reading()  # A dead socket does not answer a goodbye either.

    async def carry(self, broker: Connection) -> None:
        """Pass packets both ways, until one side has hung up and its last packet has arrived."""
        readers = [self._read_client(), self._read_broker(broker)]
        writers = [self._write(self._to_broker, broker), self._write(self._to_client, self.client)]
        reading = [asyncio.create_task(reader) for reader in readers]
        writing = [asyncio.create_task(writer) for writer in writers]
        await asyncio.wait(writing, return_when=asyncio.FIRST_COMPLETED)
        for task in reading + writing:
            task.cancel()

    async def _read_client(self) -> None:
        try:
            async for header, body in _packets(self.client):
                data = header.to_bytes() + body
                self.traffic.bytes_to_broker += len(data)
                if refusal := await self._examine(header, body):
                    self._to_client.add(refusal, 2 * self._proxy.delay)
                else:
                    self._to_broker.add(data, self._proxy.delay)
                if refusal and header.packet_type == CONNECT:
                    self._to_client.add(None, 0)
                    await self.client.wait_closed()
                    return
        finally:
            self._to_broker.add(None, self._proxy.delay)

    async def _examine(self, header: MQTTFixedHeader, body: bytes) -> bytes | None:
        """Record a client's packet. Return the proxy's refusal, if it has one."""
        traffic = self.traffic
        if header.packet_type == PUBLISH:
            traffic.published_at.append(time.monotonic())
            return None
        packet = await packet_class(header).from_stream(BufferReader(body), header)
        content: Any = packet.payload
        if header.packet_type == CONNECT:
            if self._proxy.login not in (None, (content.username, content.password)):
                return ConnackPacket.build(0, NOT_AUTHORIZED).to_bytes()
        elif header.packet_type == SUBSCRIBE:
            if self._proxy.refuses_subscriptions:
                codes = [SubackPayload.RETURN_CODE_80 for _ in content.topics]
                numbered: Any = packet.variable_header
                return SubackPacket.build(numbered.packet_id, codes).to_bytes()
            traffic.subscriptions.update(topic for topic, _ in content.topics)
            traffic.most_subscriptions = max(traffic.most_subscriptions, len(traffic.subscriptions))
        elif header.packet_type == UNSUBSCRIBE:
            traffic.subscriptions.difference_update(content.topics)
        return None

    async def _read_broker(self, broker: Connection) -> None:
        try:
            async for header, body in _packets(broker):
                data = header.to_bytes() + body
                self.traffic.bytes_from_broker += len(data)
                self._to_client.add(data, self._proxy.delay)
        finally:
            self._to_client.add(None, self._proxy.delay)

    async def _write(self, queue: _Queue, receiver: Connection) -> None:
        with suppress(ConnectionClosed):
            while data := await queue.next():
                if not self.frozen:
                    await receiver.send(data)


class _Queue:
    """Holds packets in order, each until it is due. None stands for hanging up."""

    def __init__(self) -> None:
        self._waiting: asyncio.Queue[tuple[float, bytes | None]] = asyncio.Queue()

    def add(self, data: bytes | None, delay: float) -> None:
        self._waiting.put_nowait((time.monotonic() + delay, data))

    async def next(self) -> bytes | None:
        due, data = await self._waiting.get()
        await asyncio.sleep(due - time.monotonic())
        return data


async def _packets(sender: Connection) -> AsyncIterator[tuple[MQTTFixedHeader, bytes]]:
    """Yield each packet's header and body, however the WebSocket's messages divide them."""
    stream = asyncio.StreamReader()

    async def feed() -> None:
        with suppress(ConnectionClosed):
            while True:
                stream.feed_data(await sender.recv(decode=False))
        stream.feed_eof()

    feeding = asyncio.create_task(feed())
    try:
        with suppress(asyncio.IncompleteReadError):
            while header := await MQTTFixedHeader.from_stream(StreamReaderAdapter(stream)):
                yield header, await stream.readexactly(header.remaining_length)
    finally:
        feeding.cancel()


@contextmanager
def embedded_broker() -> Iterator[str]:
    """Run the broker of ``pygames serve`` by itself, and yield its address."""
    with serving({}) as server:
        yield server.url("127.0.0.1").replace("http", "ws") + OWN_RELAY.url
