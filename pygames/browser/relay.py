"""The browser's ``Connector`` and ``Cipher``, which wrap the objects of web/scripts/relay.js."""

from __future__ import annotations

import os
from collections.abc import Callable
from itertools import count
from typing import Any

from pyodide.ffi import to_js

from pygames.kit.relay import SocketListener


class NobleCipher:
    def __init__(self, cipher: Any) -> None:
        self._cipher = cipher

    def random(self, size: int) -> bytes:
        return os.urandom(size)

    def public_key(self, secret: bytes) -> bytes:
        return bytes(self._cipher.publicKey(to_js(secret)).to_bytes())

    def agree(self, secret: bytes, public: bytes) -> bytes | None:
        return _optional(self._cipher.agree(to_js(secret), to_js(public)))

    def derive(self, secret: bytes, purpose: str) -> bytes:
        return bytes(self._cipher.derive(to_js(secret), purpose).to_bytes())

    def seal(self, key: bytes, plain: bytes) -> bytes:
        return bytes(self._cipher.seal(to_js(key), to_js(plain)).to_bytes())

    def unseal(self, key: bytes, sealed: bytes) -> bytes | None:
        return _optional(self._cipher.unseal(to_js(key), to_js(sealed)))


def _optional(array: Any) -> bytes | None:
    return None if array is None else bytes(array.to_bytes())


class BrowserSocket:
    def __init__(self, socket: Any, on_close: Callable[[], object]) -> None:
        self._socket = socket
        self._on_close = on_close

    def subscribe(self, topic: str) -> None:
        self._socket.subscribe(topic)

    def unsubscribe(self, topic: str) -> None:
        self._socket.unsubscribe(topic)

    def publish(self, topic: str, data: bytes, *, retain: bool) -> None:
        self._socket.publish(topic, to_js(data), retain)

    def close(self) -> None:
        self._socket.close()
        self._on_close()


class BrowserConnector:
    def __init__(self, connector: Any, on_close: Callable[[], object]) -> None:
        self._connector = connector
        self._on_close = on_close
        self._numbers = count()
        self._listeners: dict[int, SocketListener] = {}
        self.cipher = NobleCipher(connector.cipher)
        self.release = str(connector.release)
        self.sites = tuple(map(str, connector.sites))
        self.on_pulse: Callable[[], None] = lambda: None

    @property
    def is_online(self) -> bool:
        return bool(self._connector.isOnline())

    def connect(
        self, url: str, user: str, password: str, listener: SocketListener
    ) -> BrowserSocket:
        number = next(self._numbers)
        self._listeners[number] = listener
        socket = self._connector.connect(number, url, user, password)
        return BrowserSocket(socket, lambda: self._listeners.pop(number, None))

    def close(self) -> None:
        self._connector.close()
        self._on_close()

    def receive(self, number: int, event: str, *details: Any) -> None:
        """Pass an event on to the listener of the socket that has this number."""
        listener = self._listeners.get(number)
        if listener is None:
            return
        if event == "received":
            topic, data = details
            listener.received(topic, data.to_bytes())
        elif event == "opened":
            listener.opened()
        else:
            listener.ended(*details)
