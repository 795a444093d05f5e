"""The host's end of one guest's channel, and the checks on all that comes down it."""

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

#: The host takes this many from each guest, or twice as many in a burst.
PACKETS_A_SECOND = 20
#: A log or a hint is much more work than a move, and counts as this many packets.
_COST_OF_WORK = 10
#: Messages that a guest may leave unacknowledged before it is told everything afresh.
_LONGEST_BACKLOG = 300


class RateLimit:
    """A limit on how much may be done each second. Two seconds' worth can be saved up."""

    def __init__(self, rate: int, clock: Callable[[], float]) -> None:
        self._rate = rate
        self._clock = clock
        self._left = 2.0 * rate
        self._counted_at = clock()

    def is_left(self) -> bool:
        now = self._clock()
        earned = abs(now - self._counted_at) * self._rate
        self._left = min(self._left + earned, 2 * self._rate)
        self._counted_at = now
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
        self._game = game
        self.channel = channel
        self._inbox = inbox
        self._wire = Wire(game)
        self._rate_limit = RateLimit(PACKETS_A_SECOND, clock)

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
                self._rate_limit.spend()
                self._take(packet, on_message)
                afterwards()

        self.channel.on_joined = joined
        self._inbox.listen(receive, self._rate_limit.is_left)

    def _take(self, packet: Packet, on_message: Callable[[ToHost], None]) -> None:
        for text in self.channel.take(packet):
            with suppress(PygamesError):
                # Each message is read by itself, so that a faulty one spoils no other.
                message = Wire(self._game).read(decode(text, self._inbox.most_bytes), ToHost)
                if isinstance(message, WantLog | WantHint):
                    self._rate_limit.spend(_COST_OF_WORK)
                on_message(message)
            if not self._rate_limit.is_left():
                break

    def tell(self, message: ToGuest) -> None:
        if self.channel.joined:
            self.channel.post(self._wire.write(message))

    @property
    def present(self) -> bool:
        return self.channel.joined and self.channel.peer.here

    @property
    def lost(self) -> bool:
        """Whether the guest has missed so much that it must be told everything afresh."""
        channel = self.channel
        return channel.joined and (channel.silent or len(channel.unacknowledged) > _LONGEST_BACKLOG)

    def close(self) -> None:
        self._inbox.close()
        self.channel.joined = False
