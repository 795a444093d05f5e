"""A guest's side of the relay: it knocks until it is let in, and keeps a channel to the host."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple, cast, get_args

from pygames.core.errors import RecordError
from pygames.core.game import AnyGame
from pygames.match.wire import Wire
from pygames.party.channel import Packet, ReliableChannel, decode
from pygames.party.closing import listen_for_closing
from pygames.party.invitation import Invitation
from pygames.party.protocol import Leaving, Refusal, ToGuest, ToHost
from pygames.party.relay import Relay
from pygames.party.topics import door, pair, proof_of_link, side_door

#: With "no_answer" the host has never been heard, and with "host_away" its page is out of sight.
Status = (
    Literal["no_relay", "knocking", "in", "no_answer", "host_silent", "host_away", "foreign"]
    | Refusal
)
#: After these refusals there is no use in knocking again.
FOR_GOOD = ("removed", "closed")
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
        self._invitation = visit.invitation
        host = visit.invitation.host
        secret = relay.cipher.derive(visit.secret, f"pygames guest of {host.hex()}")
        if (agreed := relay.cipher.agree(secret, host)) is None:
            raise RecordError("party.errors.broken_link")
        self._game = game
        self._relay = relay
        self._clock = clock
        self._hear = hear
        self._public = relay.cipher.public_key(secret)
        self._door = door(relay, visit.invitation.table_key)
        self._side_door = side_door(relay, host)
        self._outbox, self._inbox = pair(relay, agreed, self._public)
        self._channel = ReliableChannel(self._outbox, relay.release, visit.opening, clock)
        self._wire = Wire(game)
        self._knocked_at = 0.0
        self._knocks = 0
        self._has_closed = False
        #: Called after anything that may have changed the status.
        self.on_change: Callable[[], None] = lambda: None

    def open(self) -> None:
        self._channel.on_joined = self._forget_stream
        self._inbox.listen(self._receive)
        listen_for_closing(self._relay, self._invitation, self._note_closing)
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
        refusal = channel.peer.refusal
        has_answered = bool(channel.peer.sender)
        if self._has_closed and (channel.silent or refusal or not has_answered):
            return "closed"
        if not (self._relay.connected or refusal in FOR_GOOD):
            return "no_relay"
        if refusal in get_args(Refusal):
            return cast(Refusal, refusal)
        if channel.is_other_release:
            return "foreign"
        if not has_answered:
            return "no_answer" if channel.silent else "knocking"
        if not channel.peer.here:
            return "host_away"
        return "host_silent" if channel.silent else "in"

    def _note_closing(self) -> None:
        self._has_closed = True
        self.on_change()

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
        if self._relay.connected:
            if channel.silent or not channel.joined:
                self._knock()
            channel.pulse()
        self.on_change()

    def _knock(self) -> None:
        """Knock at the two doors in turn. Only the side door answers a link that was replaced."""
        if abs(self._clock() - self._knocked_at) < _KNOCK_SECONDS:
            return
        self._knocked_at = self._clock()
        self._knocks += 1
        if self._knocks % 2:
            self._door.send(self._public)
        else:
            proof = proof_of_link(self._relay, self._invitation.table_key, self._public)
            self._side_door.send(self._public + proof)
