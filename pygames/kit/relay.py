"""What a table with a phone each needs from a browser: a way to the others, and a seal."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

KEY_BYTES = 32


class Cipher(Protocol):
    def random(self, size: int) -> bytes: ...

    def public_key(self, secret: bytes) -> bytes: ...

    def agree(self, secret: bytes, public: bytes) -> bytes | None:
        """What only the owners of the two keys can know. None if ``public`` is no key."""

    def derive(self, secret: bytes, purpose: str) -> bytes:
        """A key that tells nothing of the secret, or of the keys for other purposes."""

    def seal(self, key: bytes, plain: bytes) -> bytes: ...

    def unseal(self, key: bytes, sealed: bytes) -> bytes | None:
        """None unless this key sealed these very bytes."""


class Relay(Protocol):
    """It may lose, delay, repeat or reorder anything. No callback is followed by drawing."""

    #: Called twice a second, and when ``connected`` changes.
    on_pulse: Callable[[], None]

    @property
    def cipher(self) -> Cipher: ...

    @property
    def release(self) -> str:
        """Names the code that this page runs."""

    @property
    def site(self) -> str:
        """The page's address, as other devices can best reach it."""

    @property
    def connected(self) -> bool: ...

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None: ...

    def forget(self, topic: str) -> None: ...

    def send(self, topic: str, data: bytes) -> None: ...

    def close(self) -> None:
        """What has been sent still goes out."""
