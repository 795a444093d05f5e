"""What a table with a phone each needs from a browser: a relay, and encryption."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

KEY_BYTES = 32


class Cipher(Protocol):
    def random(self, size: int) -> bytes: ...

    def public_key(self, secret: bytes) -> bytes: ...

    def agree(self, secret: bytes, public: bytes) -> bytes | None:
        """Compute the secret that the owners of two keys share, or None if ``public`` is no key."""

    def derive(self, secret: bytes, purpose: str) -> bytes:
        """Derive a key that reveals nothing of the secret, or of the keys for other purposes."""

    def seal(self, key: bytes, plain: bytes) -> bytes: ...

    def unseal(self, key: bytes, sealed: bytes) -> bytes | None:
        """Decrypt a message. Return None unless this key sealed these very bytes."""


class Relay(Protocol):
    """Carries messages between devices. It may lose, delay, repeat or reorder any of them."""

    #: Called twice a second, and when ``connected`` changes. No callback is followed by drawing.
    on_pulse: Callable[[], None]

    @property
    def cipher(self) -> Cipher: ...

    @property
    def release(self) -> str:
        """An id of the code that this page runs."""

    @property
    def sites(self) -> tuple[str, ...]:
        """The page's one or more addresses, the best for other devices first."""

    @property
    def connected(self) -> bool: ...

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None: ...

    def forget(self, topic: str) -> None: ...

    def send(self, topic: str, data: bytes) -> None: ...

    def close(self) -> None:
        """Disconnect, once what has been sent has gone out."""
