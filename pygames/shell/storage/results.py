"""How a finished game came out for the people who played it."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import RecordError, quote
from pygames.core.reading import fields, optional, required
from pygames.core.record import Record
from pygames.shell.storage.documents import Data
from pygames.shell.storage.same_game import fingerprint

_LAST_SECOND = 32_503_680_000  # the year 3000


class Result(NamedTuple):
    """It outlives its game's moves, so that deleting a game leaves the statistics true."""

    id: str
    game: str
    #: Seconds since 1970.
    finished: int
    #: Orders the games that finished within one second.
    serial: int
    #: Tells this ending from another of the same game, reached after an undo.
    ending: str
    level: str
    won: bool
    #: The best person's. None if the game was resigned.
    score: int | None
    assisted: bool
    daily: str
    #: False for a second ending, and for a game of bots alone.
    counted: bool


def level_of(record: Record) -> str:
    if record.seats:
        bots = [seat.bot for seat in record.seats if seat.bot]
        return max(bots, key=BOT_LEVELS.index, default="people")
    game = registry.game(record.game)
    rules = game.options.complete(record.rules)
    for name, preset in game.presets.items():
        if record.deck is None and game.options.complete(preset) == rules:
            return name
    return "custom"


def result_of(record: Record, state: Any, finished: int, serial: int) -> Result:
    people = record.people
    won, score = False, None
    if not record.resigned:
        outcome = registry.game(record.game).outcome(state)
        won = any(outcome.shares[seat] > 0 for seat in people)
        score = max((outcome.scores[seat] for seat in people), default=None)
    return Result(
        id=record.id,
        game=record.game,
        finished=finished,
        serial=serial,
        ending=fingerprint(record),
        level=level_of(record),
        won=won,
        score=score,
        assisted=record.assisted,
        daily=record.daily,
        counted=bool(people),
    )


def read_result(source: object) -> Result:
    data = fields(source, "result")
    return Result(
        id=matching(data, "id", r"[0-9a-z]{1,32}"),
        game=matching(data, "game", "|".join(registry.GAMES)),
        finished=read_time(data, "finished"),
        serial=required(data, "serial", int),
        ending=matching(data, "ending", r"[0-9a-f]{8}"),
        level=matching(data, "level", r"[a-z_]{1,32}"),
        won=required(data, "won", bool),
        score=optional(data, "score", int),
        assisted=required(data, "assisted", bool),
        daily=matching(data, "daily", r"([0-9]{4}-[0-9]{2}-[0-9]{2})?"),
        counted=required(data, "counted", bool),
    )


def read_time(data: Data, name: str) -> int:
    seconds = required(data, name, int)
    if not 0 <= seconds < _LAST_SECOND:
        raise RecordError("core.errors.absurd_number", number=seconds)
    return seconds


def matching(data: Data, name: str, pattern: str) -> str:
    text = required(data, name, str)
    if not re.fullmatch(pattern, text):
        raise RecordError("shell.storage.bad_field", name=name, value=quote(text))
    return text
