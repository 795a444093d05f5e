"""What a table with a phone each needs from a browser: sockets to relays, and encryption."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Protocol

KEY_BYTES = 32
#: Why a socket has ended: the connection failed, or the relay refused a login or a subscription.
SocketEnding = Literal["unreachable", "login", "subscription"]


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


class Socket(Protocol):
    """One connection to one relay, which never reconnects. Use it only once it has opened."""

    def subscribe(self, topic: str) -> None: ...

    def unsubscribe(self, topic: str) -> None: ...

    def publish(self, topic: str, data: bytes, *, retain: bool) -> None: ...

    def close(self) -> None:
        """Disconnect at any time, once what was published has gone out. No callback follows."""


class SocketListener(Protocol):
    def opened(self) -> None: ...

    def received(self, topic: str, data: bytes) -> None: ...

    def ended(self, ending: SocketEnding) -> None: ...


class Connector(Protocol):
    """Opens sockets to relays. None of its callbacks, or theirs, is followed by drawing."""

    #: Called twice a second, until ``close``.
    on_pulse: Callable[[], None]

    @property
    def cipher(self) -> Cipher: ...

    @property
    def release(self) -> str:
        """An id of the code that this page runs."""

    @property
    def sites(self) -> tuple[str, ...]:
        """The addresses at which other devices may reach this page, the best first."""

    @property
    def is_online(self) -> bool:
        """False if the browser knows that this device has no network."""

    def connect(self, url: str, user: str, password: str, listener: SocketListener) -> Socket: ...

    def close(self) -> None: ...
