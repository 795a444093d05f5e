"""The relay of ``pygames serve``: amqtt, on sockets that the web server hands over."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
from contextlib import suppress

from amqtt.adapters import ReaderAdapter, WriterAdapter
from amqtt.broker import Broker
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Origin, Subprotocol

LARGEST_PACKET = 300_000
#: A client that lets this much wait for it, or is silent for this long, is gone.
_LONGEST_BACKLOG, _LONGEST_SILENCE_SECONDS = 4_000_000, 120
_CONFIG = {
    "listeners": {"default": {"type": "external", "bind": "web server"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class _ForgetfulBroker(Broker):
    async def retain_message(self, *message: object, **details: object) -> None:
        """A relay keeps nothing."""


class _WebSocket(ReaderAdapter, WriterAdapter):
    """MQTT's stream of bytes, in the frames of a WebSocket."""

    def __init__(
        self, protocol: ServerProtocol, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self._protocol, self._reader, self._writer = protocol, reader, writer
        self._received = bytearray()
        self._silence = self._time_silence()

    def _time_silence(self) -> asyncio.TimerHandle:
        """Start the timer that drops the connection, with all that still waits to be sent.

        A time limit on a read would not do: amqtt starts a new read at every keep-alive.
        """
        loop = asyncio.get_running_loop()
        return loop.call_later(_LONGEST_SILENCE_SECONDS, self._writer.transport.abort)

    async def read(self, n: int = -1) -> bytes:
        if n > LARGEST_PACKET:
            await self.close()
        while len(self._received) < n and not self._writer.is_closing():
            await self._receive()
        if len(self._received) < n:
            return b""
        data = bytes(self._received[:n])
        del self._received[:n]
        return data

    async def _receive(self) -> None:
        data = b""
        with suppress(OSError):
            data = await self._reader.read(2**16)
        if data:
            self._silence.cancel()
            self._silence = self._time_silence()
        self._protocol.receive_data(data)
        for frame in self._protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode in (Opcode.BINARY, Opcode.CONT):
                self._received += frame.data
        self.flush()
        if not data or self._protocol.state is not State.OPEN:
            await self.close()

    def feed_eof(self) -> None:
        self._writer.close()

    def write(self, data: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_binary(data)
            self.flush()

    def flush(self) -> None:
        data = b"".join(self._protocol.data_to_send())
        if self._writer.transport.get_write_buffer_size() > _LONGEST_BACKLOG:
            self._writer.transport.abort()
        if not self._writer.is_closing():
            self._writer.write(data)

    async def drain(self) -> None:
        """Nobody waits for a slow client."""

    def get_peer_info(self) -> tuple[str, int]:
        host, port, *_ = self._writer.get_extra_info("peername") or ("", 0)
        return host, port

    def get_ssl_info(self) -> None:
        return None

    async def close(self) -> None:
        self._silence.cancel()
        self._writer.close()


class EmbeddedBroker:
    """It runs in a thread of its own."""

    def __init__(self) -> None:
        for name in ("amqtt", "transitions", "websockets"):  # A phone that hangs up is not news.
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._started = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=(self._run(),), daemon=True)
        self._thread.start()
        self._started.wait()

    async def _run(self) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        self._broker = _ForgetfulBroker(_CONFIG)
        self._clients: set[_WebSocket] = set()
        try:
            await self._broker.start()
        finally:
            self._started.set()
        await self._stopping.wait()
        for client in list(self._clients):
            await client.close()
        await self._broker.shutdown()

    def take_over(self, connection: socket.socket, request: bytes, host: str) -> None:
        """Answer a request for a WebSocket. Only the site's own pages may ask from a browser."""
        own = [None, *(Origin(f"{scheme}://{host}") for scheme in ("http", "https"))]
        protocol = ServerProtocol(
            origins=own, subprotocols=[Subprotocol("mqtt")], max_size=LARGEST_PACKET
        )
        protocol.receive_data(request)
        for event in protocol.events_received():
            if isinstance(event, Request):
                protocol.send_response(protocol.accept(event))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        asyncio.run_coroutine_threadsafe(self._serve(protocol, connection), self._loop)

    async def _serve(self, protocol: ServerProtocol, connection: socket.socket) -> None:
        client = _WebSocket(protocol, *await asyncio.open_connection(sock=connection))
        self._clients.add(client)
        try:
            client.flush()
            if protocol.state is State.OPEN:
                await self._broker.external_connected(client, client, "default")
        finally:
            self._clients.discard(client)
            await client.close()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
