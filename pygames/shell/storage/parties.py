"""Stores, for each game, the shared table that this device hosts and the one that it visits.

These hold private keys and relays' passwords, so they are never in a backup.
"""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import PygamesError, RecordError
from pygames.core.reading import clean_text, json_object, optional, required
from pygames.core.record import LeaderboardRow, OwnSeat, Record
from pygames.match.match import Match
from pygames.party.invitation import Invitation
from pygames.party.party import HOST, TIME_LIMITS, FormerOwner, LobbySeat, Party, UndeliveredResult
from pygames.party.relay_address import RelayAddress
from pygames.party.visiting import Visit
from pygames.records import read_rules_name
from pygames.shell.storage.json_store import Data
from pygames.shell.storage.library import Library
from pygames.shell.storage.party_routes import recent
from pygames.shell.storage.results import matching, read_player

_KEY = "[0-9a-f]{64}"
_TABLE_KEY = "[0-9a-f]{32}"
_MATCH = "[0-9a-z]{0,32}"
_FLAGS = ("locked", "hints", "filed", "one_phone")


class Parties:
    """Implements ``party.hosting.PartyStorage``."""

    def __init__(self, library: Library, game: str) -> None:
        self._library = library
        self._game = game
        self._party_key = f"party:{game}"
        self._visit_key = f"visit:{game}"

    def party(self) -> Party | None:
        return self._library.json_store.load(self._party_key, partial(_read_party, self._game))

    def keep_party(self, party: Party) -> bool:
        stored = self.party()
        if stored and stored.opening > party.opening:
            return False
        self._put(self._party_key, _party_data(party))
        return True

    def forget_party(self) -> None:
        self._library.json_store.remove(self._party_key)

    def is_party_recent(self) -> bool:
        return bool(recent(self._library.json_store, self._party_key, self._library.now()))

    def visit(self) -> Visit | None:
        return self._library.json_store.load(self._visit_key, _read_visit)

    def keep_visit(self, visit: Visit) -> None:
        secret, invitation, opening = visit
        data = {"secret": secret.hex(), "invitation": invitation and invitation.packed()}
        self._put(self._visit_key, data | {"opening": opening})

    def _put(self, key: str, data: Data) -> None:
        self._library.json_store.put(key, data | {"updated": self._library.now()})

    def match_of(self, party: Party) -> Match | None:
        """The party's game, brought back to its table if it was parked."""
        with suppress(PygamesError):  # A broken game is set aside, and the player is told.
            if self._library.parking.get(party.match):
                self._library.resume(party.match)
            match = self._library.open(self._game)
            if match is None or match.record.id != party.match:
                ended = None if party.filed else self.find(party.match)
                match = Match(ended) if ended else None
            if match and party.match and len(match.record.seats) >= len(party.lobby_seats):
                return match
        return None

    def start(self, record: Record) -> None:
        self._library.start(record)

    def save(self, record: Record) -> bool:
        return self._library.save(record)

    def finish(self, match: Match, own: OwnSeat | None) -> None:
        self._library.finish(match.record, match.state, own)

    def evening_leaderboard(self) -> tuple[LeaderboardRow, ...]:
        leaderboards = self._library.history.totals().leaderboards_of(self._game)
        return tuple(leaderboards.this_evening(self._library.now()))

    def find(self, match: str) -> Record | None:
        return self._library.find(match)


def _party_data(party: Party) -> Data:
    return {
        **{name: getattr(party, name).hex() for name in ("secret", "table_key")},
        "relays": [{"address": relay.written()} for relay in party.relays],
        **{name: getattr(party, name) for name in ("opening", "match", "rules_name", *_FLAGS)},
        "rules": dict(party.rules),
        "time_limit": party.time_limit,
        "chairs": [lobby_seat._asdict() for lobby_seat in party.lobby_seats],
        "visitors": [{"id": guest, "name": name} for guest, name in party.visitors.items()],
        "removed": [{"id": guest} for guest in party.removed],
        "debts": [result._asdict() for result in party.undelivered],
        "former": [owner._asdict() for owner in party.former],
    }


def _read_party(game: str, data: Data) -> Party:
    def rows(name: str) -> list[Data]:
        return [json_object(row, name) for row in required(data, name, list)]

    time_limit = optional(data, "time_limit", int) or 0
    party = Party(
        game,
        secret=bytes.fromhex(matching(data, "secret", _KEY)),
        table_key=bytes.fromhex(matching(data, "table_key", _TABLE_KEY)),
        relays=tuple(
            RelayAddress.read(required(row, "address", str))
            for row in (rows("relays") if "relays" in data else ())
        ),
        opening=required(data, "opening", int),
        lobby_seats=tuple(_read_lobby_seat(game, row) for row in rows("chairs")),
        visitors={
            matching(row, "id", _KEY): clean_text(required(row, "name", str))
            for row in rows("visitors")
        },
        removed=tuple(matching(row, "id", _KEY) for row in rows("removed")),
        rules=registry.game(game).options.check(required(data, "rules", dict)),
        rules_name=read_rules_name(data),
        time_limit=time_limit if time_limit in TIME_LIMITS else 0,
        match=matching(data, "match", _MATCH),
        undelivered=tuple(map(_read_undelivered, rows("debts"))),
        former=tuple(map(_read_former_owner, rows("former") if "former" in data else ())),
        **{name: required(data, name, bool) for name in _FLAGS},
    )
    roles = {lobby_seat.role for lobby_seat in party.lobby_seats}
    if not len(roles) == len(party.lobby_seats) <= party.sizes[-1]:
        raise RecordError("shell.storage.bad_field", name="chairs", value=len(party.lobby_seats))
    if any(owner.seat not in range(len(party.lobby_seats)) for owner in party.former):
        raise RecordError("shell.storage.bad_field", name="former", value=len(party.former))
    return party


def _read_former_owner(row: Data) -> FormerOwner:
    name = clean_text(required(row, "name", str))
    return FormerOwner(matching(row, "guest", f"{HOST}|{_KEY}"), required(row, "seat", int), name)


def _read_lobby_seat(game: str, row: Data) -> LobbySeat:
    bot = matching(row, "bot", "|".join(("", *BOT_LEVELS)))
    return LobbySeat(*read_player(game, row), bot, matching(row, "owner", f"|{HOST}|{_KEY}"))


def _read_undelivered(row: Data) -> UndeliveredResult:
    guest = matching(row, "guest", _KEY)
    match = matching(row, "match", _MATCH)
    return UndeliveredResult(
        guest, match, required(row, "seat", int), optional(row, "counts", bool) is not False
    )


def _read_visit(data: Data) -> Visit:
    packed = optional(data, "invitation", str)
    return Visit(
        bytes.fromhex(matching(data, "secret", _KEY)),
        Invitation.unpacked(packed) if packed else None,
        required(data, "opening", int),
    )
