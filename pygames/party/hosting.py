"""A shared table as its host runs it. Every change is saved before any guest hears of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from pygames.core.record import MAX_NUMBER, LeaderboardRow, OwnSeat, Record
from pygames.kit.device import Device
from pygames.match.authority import Authority
from pygames.match.headless import with_id_and_seeds
from pygames.match.match import Match
from pygames.party.admission import Admission
from pygames.party.closing import closing_hash, leave_closing_notice
from pygames.party.hosted_talk import HostedTalk
from pygames.party.invitation import TABLE_KEY_BYTES, Invitation
from pygames.party.party import HOST, LobbySeat, Party
from pygames.party.protocol import (
    Deciding,
    Finished,
    Kept,
    Leaving,
    LobbyState,
    Nudge,
    React,
    Refusal,
    SeatRequest,
    SeatStatus,
    ToGuest,
    ToHost,
)
from pygames.party.relay import Relay
from pygames.party.viewer import Viewer
from pygames.records import record_json


class PartyStorage(Protocol):
    """What a shared table needs from the host's storage."""

    def keep_party(self, party: Party) -> bool:
        """Store the party. Return False if another tab has opened the table since."""

    def start(self, record: Record) -> None: ...

    def save(self, record: Record) -> bool:
        """Store the game. Return False if another tab has put a different one in its place."""

    def finish(self, match: Match, own: OwnSeat | None) -> None: ...

    def evening_leaderboard(self) -> tuple[LeaderboardRow, ...]:
        """Tonight's standings, counted from this device's history."""

    def find(self, match: str) -> Record | None: ...


class Hosting:
    def __init__(
        self,
        party: Party,
        device: Device,
        relay: Relay,
        storage: PartyStorage,
        tell: Callable[[ToGuest], None],
    ) -> None:
        """``tell`` takes messages to the host's own screen, which learns no more than a guest's."""
        self.party = party
        self._device = device
        self._relay = relay
        self._storage = storage
        self._public = relay.cipher.public_key(party.secret)
        self._closing_hash = closing_hash(relay, party.secret)
        self._admission = Admission(self, relay, device.clock)
        self.viewers = {HOST: Viewer(tell)}
        self.authority: Authority | None = None
        self._kept: Party | None = None
        self._saved: Record | None = None
        self._leaderboard = storage.evening_leaderboard()
        self._here = True
        self._talk = HostedTalk(self, device.clock)
        self.stopped = False
        #: Called after anything that may have changed what the host's screen shows.
        self.on_change: Callable[[], None] = lambda: None

    def open(self, match: Match | None) -> None:
        """Open the table to guests, and go on with ``match`` if the party had a game."""
        self._relay.on_pulse = self._pulse
        self._admission.open()
        if match is None:
            self.change(self.party.in_the_lobby())
            return
        # The game may have gone on at one phone, with other bots and other people.
        party = replace(self.party, one_phone=False)
        seats = zip(party.lobby_seats, match.record.seats, strict=False)
        for number, (lobby_seat, seat) in enumerate(seats):
            if lobby_seat.name == seat.name:
                party = party.with_seat(number, lobby_seat._replace(bot=seat.bot))
            else:
                party = party.taken_over(number, LobbySeat(lobby_seat.role, seat.name, seat.bot))
        self.party = party
        self._play(match)

    def stop(self, refusal: Refusal | None = None) -> None:
        if self.stopped:
            return
        if refusal == "closed":
            leave_closing_notice(self._relay, self.party.secret)
        self._admission.say_here(False)
        self._admission.flush()
        for guest in list(self._admission.guests):
            self._admission.hang_up(guest, refusal)
        self._end_play()
        self.stopped = True
        self._relay.close()

    @property
    def invitation(self) -> Invitation:
        """The table's invitation, to which the screen adds the relays."""
        return Invitation(self.party.table_key, self._public, self._closing_hash)

    @property
    def has_guest_of_other_release(self) -> bool:
        channels = (guest.channel for guest in self._admission.guests.values())
        return any(channel.is_other_release and not channel.silent for channel in channels)

    def is_present(self, owner: str) -> bool:
        guest = self._admission.guests.get(owner)
        return self._here if owner == HOST else guest is not None and guest.present

    def is_connected(self, owner: str) -> bool:
        """Whether a device gets what is sent to it, even if its page is hidden."""
        guest = self._admission.guests.get(owner)
        return owner == HOST or (guest is not None and guest.channel.joined and not guest.lost)

    # What the host does

    def change(self, party: Party) -> None:
        self.party = party
        self.save_and_send()

    def hear_own(self, message: ToHost) -> None:
        """Act on a message from the person at the host's device."""
        self.hear(HOST, message)
        self.save_and_send()

    def say_here(self, here: bool) -> None:
        self._here = here
        self._admission.say_here(here)
        self._talk.drop_what_was_held_up(self._admission.guests)
        self._keep_time()
        self.save_and_send()

    def lock(self, locked: bool) -> None:
        self._admission.turn_away_strangers()
        self.change(replace(self.party, locked=locked))

    def renew_link(self) -> None:
        key = self._relay.cipher.random(TABLE_KEY_BYTES)
        self.party = replace(self.party, table_key=key)
        self._admission.turn_away_strangers()
        self._admission.open_door()
        self.save_and_send()

    def remove(self, guest: str) -> None:
        self._admission.hang_up(guest, "removed")
        self.change(self.party.barring(guest))

    def start(self) -> None:
        """Start a game with the seated players. A bot goes on standing in for anybody away."""
        party = self.party.in_the_lobby()
        for seat, lobby_seat in enumerate(self.party.lobby_seats):
            if lobby_seat.owner and not self.is_present(lobby_seat.owner):
                party = party.with_seat(seat, lobby_seat)
        party = party.filled()
        draw = self._device.random_number
        # A guest could try every one of the short deal numbers against the cards on the table.
        record = with_id_and_seeds(replace(party.record(), deal=draw(MAX_NUMBER)), draw)
        self._end_play()
        self._storage.start(record)
        self.party = replace(party, match=record.id)
        self._play(Match(record))

    def resign(self) -> None:
        if self.authority:
            self.authority.resign(len(self.authority.match.past))
            self.save_and_send()

    def back_to_the_lobby(self) -> None:
        self._end_play()
        self.change(self.party.in_the_lobby())

    def go_on_at_one_phone(self) -> None:
        self.change(replace(self.party, one_phone=True))
        self.stop()

    def _play(self, match: Match) -> None:
        self.authority = Authority(match, self._device, after_thinking=self.save_and_send)
        self._saved = match.record
        self.save_and_send()  # This connects everybody, so that they see the first deal.
        if self.authority:
            self.authority.play_on()
            self.save_and_send()

    def _end_play(self) -> None:
        if self.authority:
            self.authority.stop()
        self.authority = None
        self._talk.end_game()

    # What the admission passes on

    def welcome(self, guest: str) -> None:
        if guest in self.viewers:
            self.viewers[guest].leave()
        self.viewers[guest] = Viewer(self._admission.guests[guest].tell)
        if guest not in self.party.visitors:
            self.party = self.party.with_visitor(guest)
        self._talk.welcome(guest)
        self._show(guest)

    def hear(self, guest: str, message: ToHost) -> None:
        party = self.party
        if self.stopped or (guest != HOST and guest not in party.visitors):
            return
        match message:
            case SeatRequest(name, role):
                party = party if guest == HOST else party.with_visitor(guest, name)
                if not party.match:
                    party = party.sat_down(guest, name, role) if role else party.stood_up(guest)
                self.party = party
            case Kept(kept):
                undelivered = tuple(
                    result for result in party.undelivered if result[:2] != (guest, kept)
                )
                self.party = replace(party, undelivered=undelivered)
            case Leaving():
                self.drop(guest)
            case React() | Nudge() | Deciding():
                self._talk.hear(guest, message)
            case _:
                self.viewers[guest].ask(message)

    def drop(self, guest: str) -> None:
        self._admission.hang_up(guest)
        self.party = self.party.without(guest)

    # Saving and sending

    def _keep_time(self) -> None:
        self._talk.keep_time(can_run=self._here and self._relay.connected)

    def _pulse(self) -> None:
        if not self._relay.connected:
            self._talk.drop_what_was_held_up(self.viewers)
        self._keep_time()
        self.save_and_send()
        if not self.stopped:
            self._admission.pulse()

    def save_and_send(self) -> None:
        """Save the party and its game, and only then let anything go out to the guests."""
        if self.stopped:
            return
        for gone in self.viewers.keys() - {HOST, *self._admission.guests}:
            self.viewers.pop(gone).leave()
        self._seat_players()
        self._talk.follow_turns()
        if self._save():
            for owner in list(self.viewers):
                self._show(owner)
            self._admission.flush()
        else:
            for guest in list(self._admission.guests):
                self._admission.hang_up(guest)
            self.stop()
        self.on_change()

    def _seat_players(self) -> None:
        for seat, lobby_seat in enumerate(self.party.lobby_seats):
            if (authority := self.authority) is None or authority.match.over:
                return
            if authority.match.record.seats[seat]._replace(style="") != lobby_seat.seat:
                authority.hand_over(seat, lobby_seat.name, lobby_seat.bot)

    def _save(self) -> bool:
        if match := self.authority and self.authority.match:
            if match.record is not self._saved and not self._storage.save(match.record):
                return False
            self._saved = match.record
            if match.over and not self.party.filed:
                own_seats = self.party.own_seats(match.record)
                self._storage.finish(match, own_seats.get(HOST))
                self._leaderboard = self._storage.evening_leaderboard()
                self.party = self.party.with_ending_filed(own_seats)
        kept = self._kept
        self._kept = self.party
        return self.party is kept or self.party == kept or self._storage.keep_party(self.party)

    def _show(self, owner: str) -> None:
        party = self.party
        viewer = self.viewers[owner]
        for guest, match, seat, counts in party.undelivered:
            if guest == owner and match not in viewer.endings:
                viewer.endings.add(match)
                if record := self._storage.find(match):
                    viewer.tell(Finished(record_json(record), OwnSeat(seat, counts)))
        seats = tuple(
            SeatStatus(seat, not self.is_present(lobby_seat.owner), bool(lobby_seat.owner))
            for lobby_seat, seat in zip(party.lobby_seats, party.seats, strict=True)
        )
        watchers = sum(map(self.is_present, party.watchers))
        rules = dict(party.rules)
        own = party.seat_of(owner)
        lobby_state = LobbyState(
            seats,
            own,
            watchers,
            rules,
            party.hints,
            party.match,
            party.one_phone,
            self._leaderboard,
            party.rules_name,
            party.time_limit,
        )
        viewer.show(lobby_state, self.authority)
        self._talk.show_time(owner, own)
