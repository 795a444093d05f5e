"""Guests who come after the game has begun, and the seat that the host can give each in one tap."""

from __future__ import annotations

from pygames.kit.names import is_among
from pygames.party.hosting import Hosting


class Arrivals:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        #: The visitors of whom the host need not be told.
        self._known: set[str] = set()

    def note(self, guest: str) -> None:
        self._known.add(guest)

    def note_all(self) -> None:
        """Note who is here as a game starts from the lobby. They have had their chance to sit."""
        self._known = set(filter(self._hosting.is_present, self._hosting.party.visitors))

    def first(self) -> str | None:
        """Return the first watcher of whom the host should be told."""
        party = self._hosting.party
        # Somebody whose seat is given away becomes a watcher, but has not just arrived.
        self._known.update(lobby_seat.owner for lobby_seat in party.lobby_seats)
        new = (guest for guest in party.watchers if guest not in self._known)
        return next(filter(self._hosting.is_present, new), None)

    def own_seat(self, guest: str) -> int | None:
        """Find the seat of somebody of this name who is gone, and so is back on another device."""
        party = self._hosting.party
        name = party.visitors[guest]
        for seat, lobby_seat in enumerate(party.lobby_seats):
            if is_among(name, [lobby_seat.name]) and not self._hosting.is_present(lobby_seat.owner):
                return seat
        return None

    def seat_for(self, guest: str) -> int | None:
        """Find the guest's own seat, or else a bot's. One that was never a person's goes first."""
        party = self._hosting.party
        own = self.own_seat(guest)
        bots = [seat for seat, lobby_seat in enumerate(party.lobby_seats) if not lobby_seat.owner]
        return min(bots, key=party.has_had_a_person, default=None) if own is None else own
