"""Messages that arrive once and in order, over a relay that promises neither.

A packet is lines of JSON: a header, and then the messages that are not yet acknowledged. Each end
has a number, which goes up whenever it starts afresh, as after a reload. Messages count only
between the two latest numbers, so nothing from before can be played again.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pygames.core.errors import PygamesError
from pygames.core.reading import json_object, read_json, required
from pygames.party.topics import MOST_BYTES_TO_HOST, EncryptedTopic

HEARTBEAT_SECONDS = 2
AWAY_AFTER_SECONDS = 5
_RESEND_SECONDS = 1
#: Packets grow in steps, so that their lengths do not tell one card from another.
_STEP_BYTES = 256


class Header(NamedTuple):
    """The first line of a packet. Its fields must be the same in every release."""

    release: str
    sender: int
    #: The number that the sender knows the receiver by, or 0.
    receiver: int
    #: Counts the sender's packets.
    serial: int
    #: How many messages the sender has taken, and how many of its own go before this packet's.
    taken: int = 0
    first: int = 0
    #: False while the sender's page is out of sight.
    here: bool = True
    #: Why the host has no place for this guest, if it has none.
    refusal: str = ""


class Packet(NamedTuple):
    header: Header
    messages: list[bytes]

    def written(self) -> bytes:
        text = b"\n".join([encode(self.header._asdict()), *self.messages])
        return text.ljust(len(text) + -len(text) % _STEP_BYTES)

    @classmethod
    def read(cls, plain: bytes) -> Packet | None:
        head, *messages = plain.rstrip().split(b"\n")
        kinds = (str, int, int, int, int, int, bool, str)
        with suppress(PygamesError):
            data = json_object(decode(head, MOST_BYTES_TO_HOST), "header")
            values: Iterator[Any] = map(required, [data] * len(kinds), Header._fields, kinds)
            return cls(Header._make(values), messages)
        return None


def encode(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def decode(message: bytes, most_bytes: int) -> Any:
    """Read a message as strictly as a file. Raises RecordError."""
    return read_json(message.decode(errors="replace"), most_bytes)


class ReliableChannel:
    """One end of a channel. Nothing is sent before ``flush`` or ``pulse``."""

    def __init__(
        self, out: EncryptedTopic, release: str, number: int, clock: Callable[[], float]
    ) -> None:
        self._out = out
        self._release = release
        self._number = number
        self._clock = clock
        #: The other end's latest header.
        self.peer = Header(release, sender=0, receiver=0, serial=0)
        #: Called when the two ends have found each other anew, before any message is taken.
        self.on_joined: Callable[[], None] = lambda: None
        self.unacknowledged: list[bytes] = []
        self._serial = 0
        self._heard_at = out.relay.seconds_listened
        self._sent_at = -float(HEARTBEAT_SECONDS)
        self._here = True
        self._forget_peer()

    def _forget_peer(self) -> None:
        self.joined = self._owes_answer = False
        self._taken = self._first = self._sent = 0
        self._is_urgent = True

    def restart(self, number: int) -> None:
        self._number = number
        self._forget_peer()

    @property
    def silent(self) -> bool:
        return self._out.relay.seconds_listened - self._heard_at > AWAY_AFTER_SECONDS

    @property
    def is_other_release(self) -> bool:
        """Whether the other end runs another release, whose messages may mean something else."""
        return self.peer.release != self._release

    def say_here(self, here: bool) -> None:
        self._here = here
        self._is_urgent = True

    def post(self, message: object) -> None:
        self.unacknowledged.append(encode(message))

    def accept(self, header: Header) -> bool:
        """Take note of a packet's header. Return False if the packet is repeated or overtaken."""
        if (header.sender, header.serial) <= (self.peer.sender, self.peer.serial):
            return False
        if header.sender != self.peer.sender:
            self._forget_peer()
        self.peer = header
        if header.receiver != self._number:
            self._is_urgent = True
            return True
        self._heard_at = self._out.relay.seconds_listened
        if not (self.joined or self.is_other_release):
            self.joined = self._is_urgent = True
            self.on_joined()
        done = min(max(header.taken - self._first, 0), self._sent)
        del self.unacknowledged[:done]
        self._first = self._first + done
        self._sent = self._sent - done
        return True

    def take(self, packet: Packet) -> Iterator[bytes]:
        """Yield the new messages of an accepted packet. Any that are not taken will come again."""
        header, messages = packet
        known = self._taken - header.first
        if self.joined and header.receiver == self._number and messages and known >= 0:
            self._owes_answer = True
            for message in messages[known:]:
                self._taken += 1
                yield message

    def flush(self) -> None:
        """Send what is new."""
        if self._is_urgent or (self.joined and len(self._due()) > self._sent):
            self._send()

    def pulse(self) -> None:
        """Acknowledge, send again what may be lost, and show a sign of life."""
        waits = not self.joined or self.unacknowledged
        pause = _RESEND_SECONDS if waits else HEARTBEAT_SECONDS
        if self._owes_answer or abs(self._clock() - self._sent_at) >= pause:
            self._send()

    def _due(self) -> list[bytes]:
        """Return as many of the unacknowledged messages as fit into a packet."""
        bytes_left = self._out.most_bytes - _STEP_BYTES
        for count, message in enumerate(self.unacknowledged):
            if (bytes_left := bytes_left - len(message) - 1) < 0:
                return self.unacknowledged[:count]
        return self.unacknowledged

    def _send(self) -> None:
        messages = self._due() if self.joined else []
        self._serial += 1
        self._sent, self._sent_at = len(messages), self._clock()
        self._is_urgent = self._owes_answer = False
        numbers = self._number, self.peer.sender, self._serial, self._taken, self._first
        self._out.send(Packet(Header(self._release, *numbers, self._here), messages).written())
