"""What a host and its guests need from whatever carries their messages."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from pygames.kit.relay import Cipher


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
    def connected(self) -> bool: ...

    @property
    def seconds_listened(self) -> float:
        """A clock that runs only while messages are known to reach this device.

        Silence is measured by it, so that no device is blamed for another's lost connection.
        """

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None: ...

    def forget(self, topic: str) -> None: ...

    def send(self, topic: str, data: bytes, *, retain: bool = False) -> None:
        """Send a message. With ``retain``, the relay keeps it for those who listen later."""

    def close(self) -> None:
        """Disconnect, once what has been sent has gone out."""
