"""The host's checks on reactions and nudges, which are all that people can say to each other."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pygames import registry
from pygames.party.party import HOST, Party
from pygames.party.protocol import Nudge, Nudged, React, Reacted

#: One person's reactions are at least this far apart, and so are the nudges that one person gets.
REACTION_PAUSE_SECONDS = 4
NUDGE_PAUSE_SECONDS = 20
#: What a guest sends this soon after connecting was said while it had no connection, and is stale.
SETTLING_SECONDS = 2


class Pauses:
    """Remembers who has done something within the last few seconds."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self._seconds = seconds
        self._clock = clock
        self._began: dict[object, float] = {}

    def begin(self, who: object) -> None:
        self._began = {other: at for other, at in self._began.items() if other in self}
        self._began[who] = self._clock()

    def __contains__(self, who: object) -> bool:
        return who in self._began and abs(self._clock() - self._began[who]) < self._seconds


class TalkGate:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._have_reacted = Pauses(REACTION_PAUSE_SECONDS, clock)
        self._were_nudged = Pauses(NUDGE_PAUSE_SECONDS, clock)
        self._have_connected = Pauses(SETTLING_SECONDS, clock)

    def drop_what_was_held_up(self, senders: Iterable[str]) -> None:
        """Ignore these people for a moment, while what they said without a connection arrives."""
        for sender in senders:
            self._have_connected.begin(sender)

    def react(self, party: Party, sender: str, react: React) -> Reacted | None:
        """Return what everybody is to be told of a reaction, or None if it is dropped."""
        seat = party.seat_of(sender)
        lobby = registry.manifest(party.game).lobby()
        if seat is None or not party.match or not lobby or react.reaction not in lobby.reactions():
            return None
        if sender in self._have_reacted or sender in self._have_connected:
            return None
        self._have_reacted.begin(sender)
        return Reacted(seat, react.reaction)

    def nudge(
        self,
        party: Party,
        sender: str,
        nudge: Nudge,
        awaited: Iterable[int],
        is_connected: Callable[[str], bool],
    ) -> Nudged | None:
        """Return what everybody is to be told of a nudge, or None if it is dropped."""
        own = party.seat_of(sender)
        seats = tuple(
            seat
            for seat in awaited
            if seat in nudge.seats and seat != own and seat not in self._were_nudged
        )
        if not seats or sender in self._have_connected:
            return None
        for seat in seats:
            self._were_nudged.begin(seat)
        unreached = tuple(seat for seat in seats if not is_connected(party.lobby_seats[seat].owner))
        return Nudged(seats, unreached, own, party.visitors.get(sender, ""), sender == HOST)
