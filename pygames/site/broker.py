"""The relay of ``pygames serve``: the MQTT broker amqtt, over WebSockets on the site's own port."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
from contextlib import suppress

from amqtt.adapters import WebSocketsReader, WebSocketsWriter
from amqtt.broker import Broker, RetainedApplicationMessage
from amqtt.session import Session
from websockets import ConnectionClosed, Origin, ServerProtocol, Subprotocol
from websockets.asyncio.server import Server, ServerConnection, broadcast

MAX_PACKET_BYTES = 300_000
#: A closed table leaves one small notice for late guests. The limit holds for a topic's name too.
MAX_RETAINED_BYTES = 256
MAX_RETAINED_MESSAGES = 1000
#: A client is dropped once this much waits to be sent to it, or it has been silent for this long.
_MAX_BACKLOG_BYTES = 4_000_000
_MAX_SILENCE_SECONDS = 120
_MQTT = Subprotocol("mqtt")
_CONFIG = {
    "listeners": {"default": {"type": "external", "bind": "web server"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class _BoundedBroker(Broker):
    """amqtt's broker, which keeps only small and recent messages for later subscribers."""

    async def retain_message(
        self,
        source_session: Session | None,
        topic_name: str | None,
        data: bytes | bytearray | None,
        qos: int | None = None,
    ) -> None:
        if topic_name is None:
            return
        kept = self.retained_messages
        # A message that is not kept still outdates the last one on its topic.
        kept.pop(topic_name, None)
        if data and max(len(data), len(topic_name.encode())) <= MAX_RETAINED_BYTES:
            # Without its session, which would stay in memory for as long as the message.
            kept[topic_name] = RetainedApplicationMessage(None, topic_name, data, qos)
        if len(kept) > MAX_RETAINED_MESSAGES:
            del kept[next(iter(kept))]


class _HandoverServer(Server):
    def is_serving(self) -> bool:
        """Accept handshakes without a listening socket, which the web server owns."""
        return True


class _LimitedClient(WebSocketsReader, WebSocketsWriter):
    """amqtt's adapters for a WebSocket, with limits on packet size, backlog and silence."""

    def __init__(self, websocket: ServerConnection) -> None:
        super().__init__(websocket)
        self._transport = websocket.transport
        self._received = bytearray()
        self._silence = self._start_silence_timer()

    def _start_silence_timer(self) -> asyncio.TimerHandle:
        # A time limit on a read would not do: amqtt starts a new read at every keep-alive.
        return asyncio.get_running_loop().call_later(_MAX_SILENCE_SECONDS, self._transport.abort)

    async def read(self, n: int = -1) -> bytes:
        if n > MAX_PACKET_BYTES:
            await self.close()
            return b""
        with suppress(ConnectionClosed):
            while len(self._received) < n:
                if isinstance(message := await self._protocol.recv(), bytes):
                    self._received += message
                self._silence.cancel()
                self._silence = self._start_silence_timer()
        data = bytes(self._received[:n])
        del self._received[:n]
        return data

    def write(self, data: bytes) -> None:
        """Send at once, without waiting for a slow client."""
        if self._transport.get_write_buffer_size() > _MAX_BACKLOG_BYTES:
            self._transport.abort()
        if not self._transport.is_closing():
            broadcast([self._protocol], data)

    async def close(self) -> None:
        """Hang up at once. A closing handshake would wait for a phone that may be gone."""
        self._silence.cancel()
        self._transport.close()


class EmbeddedBroker:
    """An MQTT broker in a thread of its own, which serves the sockets that it is handed."""

    def __init__(self) -> None:
        for name in ("amqtt", "transitions", "websockets"):  # They log each phone that hangs up.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._run(),), daemon=True)
        self._thread.start()
        self._started.wait()

    async def _run(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._stopping = asyncio.Event()
        self._server = _HandoverServer(self._serve, server_header=None)
        self._broker = _BoundedBroker(_CONFIG)
        try:
            await self._broker.start()
        finally:
            self._started.set()
        await self._stopping.wait()
        for websocket in self._server.connections:
            websocket.transport.close()
        await self._broker.shutdown()

    def take_over(self, connection: socket.socket, request: bytes, host: str) -> None:
        """Answer a request for a WebSocket. Only the site's own pages may ask from a browser."""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        asyncio.run_coroutine_threadsafe(self._accept(connection, request, host), self._loop)

    async def _accept(self, connection: socket.socket, request: bytes, host: str) -> None:
        origins = [None, Origin(f"http://{host}"), Origin(f"https://{host}")]
        protocol = ServerProtocol(origins=origins, subprotocols=[_MQTT], max_size=MAX_PACKET_BYTES)
        websocket = ServerConnection(protocol, self._server, ping_interval=None)
        await self._loop.connect_accepted_socket(lambda: websocket, connection)
        websocket.data_received(request)

    async def _serve(self, websocket: ServerConnection) -> None:
        client = _LimitedClient(websocket)
        try:
            await self._broker.external_connected(client, client, "default")
        finally:
            await client.close()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
