"""A guest's side of the relay: it knocks until it is let in, and keeps a channel to the host."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, cast, get_args

from pygames.core.errors import RecordError
from pygames.core.game import AnyGame
from pygames.kit.relay import Relay
from pygames.match.wire import Wire
from pygames.party.channel import AWAY_AFTER_SECONDS, Packet, ReliableChannel, decode
from pygames.party.invitation import Invitation
from pygames.party.protocol import Leaving, Refusal, ToGuest, ToHost
from pygames.party.topics import door, pair

Status = Literal["knocking", "in", "no_relay", "no_host", "foreign"] | Refusal
_KNOCK_SECONDS = 1
_FAREWELL_SECONDS = 4


class Visit(NamedTuple):
    """What a guest's device stores, so that a host knows it again."""

    #: The device's one secret. Its key for each table is derived from it.
    secret: bytes
    #: The table that is being visited. None once the player has left it.
    invitation: Invitation | None
    #: Goes up whenever a tab opens the table.
    opening: int


class Visiting:
    def __init__(
        self,
        game: AnyGame,
        visit: Visit,
        relay: Relay,
        clock: Callable[[], float],
        hear: Callable[[ToGuest], None],
    ) -> None:
        assert visit.invitation
        table_key, host = visit.invitation
        secret = relay.cipher.derive(visit.secret, f"pygames guest of {host.hex()}")
        if (agreed := relay.cipher.agree(secret, host)) is None:
            raise RecordError("party.errors.broken_link")
        self._game = game
        self._relay = relay
        self._clock = clock
        self._hear = hear
        self._public = relay.cipher.public_key(secret)
        self._door = door(relay, table_key)
        self._outbox, self._inbox = pair(relay, agreed, self._public)
        self._channel = ReliableChannel(self._outbox, relay.release, visit.opening, clock)
        self._wire = Wire(game)
        self._began = clock()
        self._knocked_at = 0.0
        #: Called after anything that may have changed the status.
        self.on_change: Callable[[], None] = lambda: None

    def open(self) -> None:
        self._channel.on_joined = self._forget_stream
        self._inbox.listen(self._receive)
        self._relay.on_pulse = self._pulse
        self._pulse()

    def stop(self) -> None:
        self.say_here(False)
        self._relay.close()

    def leave(self) -> None:
        """Leave for good. The goodbye is repeated for a moment, in case it is lost."""
        ends = self._clock() + _FAREWELL_SECONDS
        self._inbox.close()
        self._relay.on_pulse = lambda: (
            self._channel.pulse() if self._clock() < ends else self.stop()
        )
        self.send(Leaving())

    def say_here(self, here: bool) -> None:
        self._channel.say_here(here)
        self._channel.flush()

    def send(self, message: ToHost) -> None:
        """Send a message again and again until the host has it, even across the host's reload."""
        self._channel.post(Wire(self._game).write(message))
        self._channel.flush()

    @property
    def status(self) -> Status:
        channel = self._channel
        if channel.peer.refusal in get_args(Refusal):
            return cast(Refusal, channel.peer.refusal)
        if channel.is_other_release:
            return "foreign"
        if not channel.peer.sender and self._clock() - self._began <= AWAY_AFTER_SECONDS:
            return "knocking"
        if not self._relay.connected:
            return "no_relay"
        return "no_host" if channel.silent or not channel.peer.here else "in"

    def _forget_stream(self) -> None:
        self._wire = Wire(self._game)

    def _receive(self, plain: bytes) -> None:
        packet = Packet.read(plain)
        if packet and self._channel.accept(packet.header):
            for text in self._channel.take(packet):
                self._hear(self._wire.read(decode(text, self._inbox.most_bytes), ToGuest))
            self._channel.flush()
            self.on_change()

    def _pulse(self) -> None:
        channel = self._channel
        now = self._clock()
        if self._relay.connected:
            if (channel.silent or not channel.joined) and abs(
                now - self._knocked_at
            ) >= _KNOCK_SECONDS:
                self._knocked_at = now
                self._door.send(self._public)
            channel.pulse()
        self.on_change()
