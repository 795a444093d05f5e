"""The browser's ``Relay`` and ``Cipher``, which wrap the objects of web/scripts/relay.js."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js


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


class BrowserRelay:
    def __init__(self, line: Any, on_close: Callable[[], object]) -> None:
        self._line = line
        self._on_close = on_close
        self._listeners: dict[str, Callable[[bytes], None]] = {}
        self.cipher = NobleCipher(line.cipher)
        self.release = str(line.release)
        self.sites = tuple(map(str, line.sites))
        self.on_pulse: Callable[[], None] = lambda: None

    @property
    def connected(self) -> bool:
        return bool(self._line.isConnected())

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None:
        self._listeners[topic] = hear
        self._line.listen(topic)

    def forget(self, topic: str) -> None:
        self._listeners.pop(topic, None)
        self._line.forget(topic)

    def send(self, topic: str, data: bytes) -> None:
        self._line.publish(topic, to_js(data))

    def close(self) -> None:
        self._line.close()
        self._on_close()

    def receive(self, topic: str, data: bytes) -> None:
        if hear := self._listeners.get(topic):
            hear(data)
