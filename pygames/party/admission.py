"""The host's side of the relay: who is let in, and a channel to each guest."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Protocol

from pygames import registry
from pygames.kit.relay import KEY_BYTES
from pygames.party.channel import Header, Packet, ReliableChannel
from pygames.party.guest import Guest, RateLimit
from pygames.party.party import MOST_VISITORS, Party
from pygames.party.protocol import Refusal, ToHost
from pygames.party.relay import Relay
from pygames.party.topics import EncryptedTopic, Pair, door, pair, proof_of_link, side_door

#: The host takes this many requests to join a second.
KNOCKS_A_SECOND = 15
#: Each time the table is opened, its channels get a fresh range of this many numbers.
_NUMBERS_AN_OPENING = 10**7


class HostedTable(Protocol):
    """What the admission needs from the table that it guards."""

    @property
    def party(self) -> Party: ...

    def welcome(self, guest: str) -> None:
        """Called when a channel is joined anew, so that its guest knows nothing of the table."""

    def hear(self, guest: str, message: ToHost) -> None: ...

    def drop(self, guest: str) -> None: ...

    def save_and_send(self) -> None: ...


class Admission:
    def __init__(self, table: HostedTable, relay: Relay, clock: Callable[[], float]) -> None:
        self._table = table
        self._relay = relay
        self._clock = clock
        self._numbers = count(table.party.opening * _NUMBERS_AN_OPENING)
        self._knocks = RateLimit(KNOCKS_A_SECOND, clock)
        self._door: EncryptedTopic | None = None
        self._here = True
        #: The visitors, and those who have knocked and not yet answered.
        self.guests: dict[str, Guest] = {}

    def open(self) -> None:
        self.open_door()
        host = self._relay.cipher.public_key(self._table.party.secret)
        side_door(self._relay, host).listen(self._answer_at_side_door, self._knocks.is_left)
        for guest in self._table.party.visitors:
            self._connect(guest)

    def open_door(self) -> None:
        """Listen for those who have the table's current link, in place of any earlier one."""
        if self._door:
            self._door.close()
        self._door = door(self._relay, self._table.party.table_key)
        self._door.listen(partial(self._answer_knock, False), self._knocks.is_left)

    def _answer_at_side_door(self, knock: bytes) -> None:
        public = knock[:KEY_BYTES]
        current = proof_of_link(self._relay, self._table.party.table_key, public)
        self._answer_knock(knock[KEY_BYTES:] != current, public)

    def _answer_knock(self, has_old_link: bool, public: bytes) -> None:
        """Answer a knock. Anybody can knock with a key, but only its owner can read the answer."""
        guest = public.hex()
        if len(public) != KEY_BYTES or guest in self.guests:
            return
        self._knocks.spend()
        if refusal := self._refusal(guest, has_old_link):
            self._refuse(guest, refusal)
        else:
            self._connect(guest)
            self._table.save_and_send()

    def _refusal(self, guest: str, has_old_link: bool) -> Refusal | None:
        party = self._table.party
        if guest in party.removed:
            return "removed"
        if has_old_link or party.locked:
            return "renewed" if has_old_link else "locked"
        return None if len(self.guests) < MOST_VISITORS or self._make_room() else "full"

    def _make_room(self) -> bool:
        """Drop a watcher who has gone silent, and return whether there was one."""
        for name, guest in self.guests.items():
            if guest.channel.silent and self._table.party.seat_of(name) is None:
                self._table.drop(name)
                return True
        return False

    def _pair(self, guest: str) -> Pair | None:
        public = bytes.fromhex(guest)
        agreed = self._relay.cipher.agree(self._table.party.secret, public)
        return None if agreed is None else pair(self._relay, agreed, public)

    def _connect(self, name: str) -> None:
        if topics := self._pair(name):
            table = self._table
            channel = ReliableChannel(
                topics.to_guest, self._relay.release, next(self._numbers), self._clock
            )
            channel.say_here(self._here)
            guest = Guest(registry.game(table.party.game), channel, topics.to_host, self._clock)
            self.guests[name] = guest
            guest.listen(
                partial(table.welcome, name), partial(table.hear, name), table.save_and_send
            )

    def _refuse(self, guest: str, refusal: Refusal) -> None:
        if topics := self._pair(guest):
            header = Header(self._relay.release, next(self._numbers), 0, 1, refusal=refusal)
            topics.to_guest.send(Packet(header, []).written())

    def hang_up(self, guest: str, refusal: Refusal | None = None) -> None:
        if guest in self.guests:
            self.guests.pop(guest).close()
            if refusal:
                self._refuse(guest, refusal)

    def turn_away_strangers(self) -> None:
        """Hang up on those who have knocked and are not yet in. They must knock again."""
        for guest in self.guests.keys() - self._table.party.visitors.keys():
            self.hang_up(guest)

    def say_here(self, here: bool) -> None:
        self._here = here
        for guest in self.guests.values():
            guest.channel.say_here(here)

    def flush(self) -> None:
        for guest in self.guests.values():
            guest.channel.flush()

    def pulse(self) -> None:
        for name, guest in list(self.guests.items()):
            if guest.lost:
                guest.channel.restart(next(self._numbers))
            if not guest.channel.silent:  # One who comes back speaks first.
                guest.channel.pulse()
            elif name not in self._table.party.visitors:
                self.hang_up(name)
