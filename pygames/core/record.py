"""The record: the one format of saves, exports, replays and fixtures (docs/records.md)."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import NewerFormatError, RecordError, quote
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.core.reading import MEGABYTE, clean_text, fields, fold, optional, read_json, required

FORMAT = 1
MAX_BYTES = MEGABYTE
#: Deal numbers and seeds stay exact in JavaScript and in spreadsheets.
MAX_NUMBER = 10**15 - 1

DeckRows = tuple[dict[str, str], ...]


class Seat(NamedTuple):
    role: str
    name: str = ""
    #: A bot's level, or nothing for a person.
    bot: str = ""


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    rules: dict[str, Value] = field(default_factory=dict)
    #: Empty for a solitaire.
    seats: tuple[Seat, ...] = ()
    #: A custom deck. None means the game's own cards.
    deck: DeckRows | None = None
    #: Every decision and every chance outcome, in the game's notation.
    moves: tuple[str, ...] = ()
    #: The dealer's number. Never shown to a bot.
    deal: int | None = None
    bot_seed: int | None = None
    #: Tells this game from all others in the history and in backups.
    id: str = ""
    #: The ISO date of a daily deal.
    daily: str = ""
    assisted: bool = False
    #: Whether a table of several people has switched hints on.
    hints: bool = False
    resigned: bool = False
    #: Several people have sat here, so the curtain stays even if bots now hold their seats.
    hot_seat: bool = False

    @property
    def people(self) -> list[int]:
        """The seats that people hold. A solitaire lists no seats, and has one player."""
        if not self.seats:
            return [0]
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"format": FORMAT, "game": self.game, "rules": dict(self.rules)}
        if self.seats:
            data["seats"] = [_seat_data(seat) for seat in self.seats]
        if self.deck is not None:
            data["deck"] = list(self.deck)
        numbers = {"deal": self.deal, "bot_seed": self.bot_seed}
        data |= {name: number for name, number in numbers.items() if number is not None}
        notes = ("id", "daily", "assisted", "hints", "resigned", "hot_seat")
        data |= {name: getattr(self, name) for name in notes if getattr(self, name)}
        return data | {"moves": list(self.moves)}

    def to_json(self) -> str:
        return json.dumps(self.to_data(), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, source: str | bytes) -> Record:
        return cls.from_data(read_json(source, MAX_BYTES))

    @classmethod
    def from_data(cls, source: object) -> Record:
        """Check a record's shape. Its game checks seats, deck and moves when it is replayed."""
        data = fields(source, "record")
        check_format(data, FORMAT)
        game = registry.game(fold(required(data, "game", str)))
        deck = optional(data, "deck", list)
        return cls(
            game=game.id,
            rules=game.options.check(optional(data, "rules", dict) or {}),
            seats=tuple(map(_read_seat, optional(data, "seats", list) or ())),
            deck=None if deck is None else tuple(map(_read_row, deck)),
            moves=_read_moves(required(data, "moves", list)),
            deal=_number(data, "deal"),
            bot_seed=_number(data, "bot_seed"),
            id=_token(data, "id", r"[0-9a-z]{1,32}"),
            daily=_token(data, "daily", r"[0-9]{4}-[0-9]{2}-[0-9]{2}"),
            assisted=bool(optional(data, "assisted", bool)),
            hints=bool(optional(data, "hints", bool)),
            resigned=bool(optional(data, "resigned", bool)),
            hot_seat=bool(optional(data, "hot_seat", bool)),
        )


def check_format(data: dict[str, Any], known: int) -> None:
    """Refuse stored data unless its ``format`` is one that this release reads."""
    version = required(data, "format", int)
    if version > known:
        raise NewerFormatError("core.errors.newer_format", version=version, known=known)
    if version < 1:
        raise RecordError("core.errors.unknown_format", version=version, known=known)


def _seat_data(seat: Seat) -> dict[str, str]:
    data = {"detective": seat.role, "name": seat.name, "bot": seat.bot}
    return {name: value for name, value in data.items() if value}


def _read_seat(source: object) -> Seat:
    data = fields(source, "seats")
    bot = fold(optional(data, "bot", str) or "")
    if bot and bot not in BOT_LEVELS:
        raise RecordError("core.errors.bot_level", level=quote(bot), choices=BOT_LEVELS)
    name = clean_text(optional(data, "name", str) or "")
    return Seat(fold(required(data, "detective", str)), name, bot)


def _read_row(source: object) -> dict[str, str]:
    row = fields(source, "deck")
    return {clean_text(name): clean_text(optional(row, name, str) or "") for name in row}


def _read_moves(moves: list[object]) -> tuple[str, ...]:
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            error = RecordError("core.errors.move_not_text", number=number)
            error.move = number
            raise error
    return tuple(map(str, moves))


def _number(data: dict[str, Any], name: str) -> int | None:
    value = optional(data, name, int)
    if value is not None and not 0 <= value <= MAX_NUMBER:
        choices = Message("core.errors.range", low=0, high=MAX_NUMBER)
        raise RecordError("core.errors.option_value", name=name, value=value, choices=choices)
    return value


def _token(data: dict[str, Any], name: str, pattern: str) -> str:
    """One of our own labels. Another program's field of the same name is ignored."""
    value = data.get(name)
    return fold(value) if isinstance(value, str) and re.fullmatch(pattern, fold(value)) else ""
