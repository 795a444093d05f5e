"""The host's end of one guest's line, and the checks on all that comes down it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from pygames.core.errors import PygamesError
from pygames.core.game import AnyGame
from pygames.match.protocol import WantHint, WantLog
from pygames.match.wire import Wire
from pygames.party.channel import Packet, ReliableChannel, decode
from pygames.party.protocol import ToGuest, ToHost
from pygames.party.topics import EncryptedTopic

PACKETS_A_SECOND = 20
#: In packets: a log or a hint is much more work than a move.
_COST_OF_WORK = 10
#: Messages that a guest may leave unacknowledged before it is told everything afresh.
_LONGEST_BACKLOG = 300


class Allowance:
    """So much a second, of which two seconds' worth can be saved up."""

    def __init__(self, rate: int, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._counted_at = 2.0 * rate, clock()

    def is_left(self) -> bool:
        now = self._clock()
        earned = abs(now - self._counted_at) * self._rate
        self._left, self._counted_at = min(self._left + earned, 2 * self._rate), now
        return self._left > 0

    def spend(self, amount: int = 1) -> None:
        self._left -= amount


class Guest:
    def __init__(
        self,
        game: AnyGame,
        channel: ReliableChannel,
        inbox: EncryptedTopic,
        clock: Callable[[], float],
    ) -> None:
        self._game, self.channel, self._inbox = game, channel, inbox
        self._wire = Wire(game)
        self._allowance = Allowance(PACKETS_A_SECOND, clock)

    def listen(
        self,
        on_joined: Callable[[], None],
        on_message: Callable[[ToHost], None],
        afterwards: Callable[[], None],
    ) -> None:
        def joined() -> None:
            self.channel.unacknowledged.clear()
            self._wire = Wire(self._game)
            on_joined()

        def receive(plain: bytes) -> None:
            packet = Packet.read(plain)
            # A packet that anybody could have copied must not use up the guest's allowance.
            if packet and self.channel.accept(packet.header):
                self._allowance.spend()
                self._take(packet, on_message)
                afterwards()

        self.channel.on_joined = joined
        self._inbox.listen(receive, self._allowance.is_left)

    def _take(self, packet: Packet, on_message: Callable[[ToHost], None]) -> None:
        for text in self.channel.take(packet):
            with suppress(PygamesError):
                # Each stands alone, so that a faulty one spoils no other.
                message = Wire(self._game).read(decode(text, self._inbox.most_bytes), ToHost)
                self._allowance.spend(_COST_OF_WORK * isinstance(message, WantLog | WantHint))
                on_message(message)
            if not self._allowance.is_left():
                break

    def tell(self, message: ToGuest) -> None:
        if self.channel.joined:
            self.channel.post(self._wire.write(message))

    @property
    def present(self) -> bool:
        return self.channel.joined and self.channel.peer.here

    @property
    def lost(self) -> bool:
        """Whether it is no use keeping what it has missed."""
        channel = self.channel
        return channel.joined and (channel.silent or len(channel.unacknowledged) > _LONGEST_BACKLOG)

    def close(self) -> None:
        self._inbox.close()
        self.channel.joined = False
