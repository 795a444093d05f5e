"""Who is at a host's table, and in which seat. With the game, it is all that is stored."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import PygamesError
from pygames.core.options import Value
from pygames.core.reading import clean_name
from pygames.core.record import Handover, OwnSeat, Record, Seat
from pygames.kit.names import LONGEST_NAME, is_among, shown_seats
from pygames.match.credit import as_credited
from pygames.party.relay_address import RelayAddress

#: Stands for the person at the host's device where a guest's id, its public key, would be.
HOST = "host"
MOST_VISITORS = 12
USUAL_BOT = "normal"
#: The seconds that a host can allow for each decision. 0 is no limit.
TIME_LIMITS = (0, 30, 60, 120)
#: How many removed guests, and games that guests have not yet kept, are remembered.
_MOST_REMEMBERED = 50


class LobbySeat(NamedTuple):
    role: str
    name: str = ""
    bot: str = ""
    #: The id of the person whose seat it is, even while a bot stands in.
    owner: str = ""

    @property
    def seat(self) -> Seat:
        return Seat(self.role, self.name, self.bot)


class FormerOwner(NamedTuple):
    """Somebody who has had a seat earlier in this game, and may yet be owed its result."""

    guest: str
    seat: int
    name: str


class UndeliveredResult(NamedTuple):
    """A finished game that is not yet in a guest's history."""

    guest: str
    match: str
    seat: int
    #: Whether the seat's result counts as that guest's.
    counts: bool = True


@dataclass(frozen=True, slots=True)
class Party:
    game: str
    #: The host's private key.
    secret: bytes
    table_key: bytes
    #: The relays that the host chose, on a site whose owner has named none.
    relays: tuple[RelayAddress, ...] = ()
    #: Goes up whenever a tab opens the table.
    opening: int = 0
    #: The taken seats. During a game they are in the game's order.
    lobby_seats: tuple[LobbySeat, ...] = ()
    #: The name of each guest who has been let in, seated or not.
    visitors: Mapping[str, str] = field(default_factory=dict)
    removed: tuple[str, ...] = ()
    locked: bool = False
    rules: Mapping[str, Value] = field(default_factory=dict)
    rules_name: str = ""
    hints: bool = False
    time_limit: int = 0
    match: str = ""
    #: Whether that game's ending is in the host's history, and in ``undelivered``.
    filed: bool = False
    one_phone: bool = False
    undelivered: tuple[UndeliveredResult, ...] = ()
    former: tuple[FormerOwner, ...] = ()

    @property
    def sizes(self) -> range:
        return registry.game(self.game).contender_counts(self.rules)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats, with their names as they are shown."""
        return shown_seats(
            Record(self.game, seats=tuple(lobby_seat.seat for lobby_seat in self.lobby_seats))
        )

    @property
    def watchers(self) -> list[str]:
        return [guest for guest in self.visitors if self.seat_of(guest) is None]

    def seat_of(self, owner: str) -> int | None:
        return next(
            (at for at, lobby_seat in enumerate(self.lobby_seats) if lobby_seat.owner == owner),
            None,
        )

    def with_seat(self, seat: int, lobby_seat: LobbySeat) -> Party:
        return replace(
            self, lobby_seats=(*self.lobby_seats[:seat], lobby_seat, *self.lobby_seats[seat + 1 :])
        )

    # Guests

    def with_visitor(self, guest: str, name: str = "") -> Party:
        return replace(self, visitors={**self.visitors, guest: _clean(name)})

    def without(self, guest: str) -> Party:
        """Remove a guest. During a game a bot takes over the guest's seat."""
        visitors = {other: name for other, name in self.visitors.items() if other != guest}
        party = replace(self, visitors=visitors)
        seat = self.seat_of(guest)
        if seat is None or not self.match:
            return party.stood_up(guest)
        lobby_seat = self.lobby_seats[seat]
        return party.taken_over(
            seat, lobby_seat._replace(owner="", bot=lobby_seat.bot or USUAL_BOT)
        )

    def barring(self, guest: str) -> Party:
        return replace(self.without(guest), removed=(*self.removed, guest)[-_MOST_REMEMBERED:])

    # In the lobby

    def sat_down(self, owner: str, name: str, role: str) -> Party:
        """Seat a person, in place of a bot if need be, and in a free role if theirs is taken.

        Nothing changes if people fill the table, or if one of them has this name.
        """
        seat = self.seat_of(owner)
        others = [
            lobby_seat for lobby_seat in self.lobby_seats if lobby_seat.owner not in ("", owner)
        ]
        if len(others) >= self.sizes[-1] or self.is_name_taken(name, but_by=owner):
            return self
        free = self._roles_beside(others)
        if role not in free:
            role = free[0] if seat is None else self.lobby_seats[seat].role
        lobby_seat = LobbySeat(role, _clean(name), owner=owner)
        return self.with_seat(len(self.lobby_seats) if seat is None else seat, lobby_seat)._tidied()

    def is_name_taken(self, name: str, *, but_by: str) -> bool:
        others = (lobby_seat.name for lobby_seat in self.lobby_seats if lobby_seat.owner != but_by)
        return is_among(_clean(name), others)

    def stood_up(self, owner: str) -> Party:
        return replace(
            self,
            lobby_seats=tuple(
                lobby_seat for lobby_seat in self.lobby_seats if lobby_seat.owner != owner
            ),
        )

    def with_bot(self) -> Party:
        if len(self.lobby_seats) >= self.sizes[-1]:
            return self
        levels = [lobby_seat.bot for lobby_seat in self.lobby_seats if lobby_seat.bot] or [
            USUAL_BOT
        ]
        bot = LobbySeat(self._roles_beside(self.lobby_seats)[0], bot=levels[-1])
        return replace(self, lobby_seats=(*self.lobby_seats, bot))

    def with_level(self, role: str, level: str) -> Party:
        """Set the level of the bot in this role. With no level, the bot leaves."""
        lobby_seats = (
            lobby_seat._replace(bot=level)
            if lobby_seat.role == role and not lobby_seat.owner
            else lobby_seat
            for lobby_seat in self.lobby_seats
        )
        return replace(
            self,
            lobby_seats=tuple(
                lobby_seat for lobby_seat in lobby_seats if lobby_seat.owner or lobby_seat.bot
            ),
        )

    def with_rules(self, rules: Mapping[str, Value], name: str) -> Party:
        party = replace(self, rules=rules, rules_name=name)
        if sum(bool(lobby_seat.owner) for lobby_seat in self.lobby_seats) > party.sizes[-1]:
            raise PygamesError("party.errors.too_many", most=party.sizes[-1])
        return party._tidied()

    def _tidied(self) -> Party:
        """Drop the bots that no longer fit, and move the others out of people's roles."""
        lobby_seats = [lobby_seat for lobby_seat in self.lobby_seats if lobby_seat.owner]
        bots = [lobby_seat for lobby_seat in self.lobby_seats if not lobby_seat.owner][
            : self.sizes[-1] - len(lobby_seats)
        ]
        taken = {lobby_seat.role for lobby_seat in lobby_seats}
        for bot in bots:
            role = self._roles_beside([*lobby_seats, *bots])[0] if bot.role in taken else bot.role
            lobby_seats.append(bot._replace(role=role))
        return replace(self, lobby_seats=tuple(lobby_seats))

    def _roles_beside(self, lobby_seats: Iterable[LobbySeat]) -> list[str]:
        taken = {lobby_seat.role for lobby_seat in lobby_seats}
        return [role for role in registry.game(self.game).roles if role not in taken]

    # Around a game

    def has_had_a_person(self, seat: int) -> bool:
        lobby_seat = self.lobby_seats[seat]
        return bool(lobby_seat.owner or lobby_seat.name) or any(
            each.seat == seat for each in self.former
        )

    def handed(self, seat: int, to: str) -> Party:
        """Give a seat in a game to a level of bot, or back to its person, on whichever device."""
        lobby_seat = self.lobby_seats[seat]
        if to in BOT_LEVELS:
            return self.with_seat(seat, lobby_seat._replace(bot=to))
        if to != lobby_seat.owner and to not in self.watchers:
            return self
        former = tuple(
            each for each in self.former if (each.seat, each.name) != (seat, lobby_seat.name)
        )
        return replace(self, former=former).with_seat(seat, lobby_seat._replace(owner=to, bot=""))

    def handed_to_another(self, seat: int, watcher: str, name: str) -> Party:
        """Give a seat in a game to somebody who plays it under their own name."""
        if watcher not in self.watchers:
            return self
        return self.taken_over(seat, LobbySeat(self.lobby_seats[seat].role, name, owner=watcher))

    def taken_over(self, seat: int, lobby_seat: LobbySeat) -> Party:
        """Put a new player in a seat, and remember whose it was."""
        old = self.lobby_seats[seat]
        owner = [FormerOwner(old.owner, seat, old.name)] if old.owner else []
        return replace(
            self.with_seat(seat, lobby_seat), former=(*self.former, *owner)[-_MOST_REMEMBERED:]
        )

    def filled(self) -> Party:
        """Add bots until the game has enough players."""
        return self.with_bot().filled() if len(self.lobby_seats) < self.sizes[0] else self

    def record(self) -> Record:
        """Make the record of a new game for these seats, without an id or a deal number."""
        game = registry.game(self.game)
        count = len(self.lobby_seats)
        size = next(n for n in game.seat_counts if game.contenders(self.rules, n) == count)
        dummies = map(Seat, self._roles_beside(self.lobby_seats)[: size - count])
        seats = (*(lobby_seat.seat for lobby_seat in self.lobby_seats), *dummies)
        stand_ins = tuple(
            Handover(seat, 0, lobby_seat.name, "")
            for seat, lobby_seat in enumerate(self.lobby_seats)
            if lobby_seat.owner and lobby_seat.bot
        )
        return Record(
            self.game,
            dict(self.rules),
            seats,
            hints=self.hints,
            hot_seat=True,
            handovers=stand_ins,
            rules_name=self.rules_name,
        )

    def own_seats(self, finished: Record) -> dict[str, OwnSeat]:
        """Return each device's seat and whether it counts. Only the host loses by resigning."""
        credited = as_credited(finished).seats
        own = dict[str, OwnSeat]()
        now = [
            FormerOwner(c.owner, seat, c.name) for seat, c in enumerate(self.lobby_seats) if c.owner
        ]
        for owner, seat, name in (*self.former, *now):
            is_theirs = (credited[seat].name, credited[seat].bot) == (name, "")
            if not (owner in own and own[owner].counts):
                own[owner] = OwnSeat(seat, is_theirs and (owner == HOST or not finished.resigned))
        return own

    def with_ending_filed(self, own_seats: Mapping[str, OwnSeat]) -> Party:
        undelivered = (
            UndeliveredResult(guest, self.match, *own)
            for guest, own in own_seats.items()
            if guest in self.visitors
        )
        return replace(
            self,
            filed=True,
            undelivered=(*self.undelivered, *undelivered)[-_MOST_REMEMBERED:],
        )

    def in_the_lobby(self) -> Party:
        """Go back to the lobby. Stand-ins leave, and a seat whose person has left is a bot's."""
        lobby_seats = tuple(
            LobbySeat(role, name, owner=owner) if owner else LobbySeat(role, bot=bot or USUAL_BOT)
            for role, name, bot, owner in self.lobby_seats
        )
        return replace(
            self,
            lobby_seats=lobby_seats,
            match="",
            filed=False,
            one_phone=False,
            former=(),
        )


def _clean(name: str) -> str:
    return clean_name(clean_name(name)[:LONGEST_NAME].rstrip("\N{ZERO WIDTH JOINER}"))
