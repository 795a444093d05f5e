"""Works out a finished game's result, and writes and reads its stored form."""

from __future__ import annotations

import re
from typing import Any

from pygames import registry
from pygames.core.errors import RecordError, quote
from pygames.core.options import Value
from pygames.core.reading import clean_text, json_object, optional, required
from pygames.core.record import OwnSeat, Placing, Record, Result
from pygames.kit.names import names_on_leaderboard
from pygames.match.credit import as_credited
from pygames.records import read_rules_name
from pygames.shell.storage.json_store import Data
from pygames.shell.storage.same_game import fingerprint

_LAST_SECOND = 32_503_680_000  # the year 3000


def result_of(
    played: Record, state: Any, finished: int, serial: int, own: OwnSeat | None = None
) -> Result:
    record = as_credited(played)
    manifest = registry.manifest(played.game)
    people = record.people
    if own:
        people = [own.seat] if own.counts else []
    won = False
    score = None
    if not record.resigned:
        outcome = registry.game(record.game).outcome(state)
        won = any(outcome.shares[seat] > 0 for seat in people)
        score = max((outcome.scores[seat] for seat in people), default=None)
    result = Result(
        id=record.id,
        game=record.game,
        finished=finished,
        serial=serial,
        ending=fingerprint(record),
        level=manifest.level_of(record),
        won=won,
        score=score,
        assisted=record.assisted,
        notes=record.notes,
        counted=bool(people),
        placings=placings_of(record, state),
        seat=own.seat if own else None,
        grade=manifest.progress.grade(record, state),
        achievements=manifest.progress.achievements(record, state),
    )
    return with_rules(result, record)


def with_rules(result: Result, record: Record) -> Result:
    """Give a result its game's rules, if its level does not say which they were."""
    if not registry.manifest(result.game).is_mixed_level(result.level):
        return result
    rules = registry.game(record.game).options.changed(record.rules)
    return result._replace(rules=rules, rules_name=record.rules_name)


def placings_of(credited: Record, state: Any) -> tuple[Placing, ...]:
    if credited.resigned or not credited.shared:
        return ()
    shares, scores = registry.game(credited.game).outcome(state)
    return tuple(
        Placing(credited.seats[seat].role, name, scores[seat], shares[seat] > 0)
        for seat, name in names_on_leaderboard(credited).items()
    )


def precedence(result: Result) -> tuple[object, ...]:
    """Return a sort key for results of which only one can count. The greatest counts."""
    has_progress = bool(result.notes or result.achievements)
    earliest = (-result.finished, -result.serial)
    return result.counted, result.won, not result.assisted, has_progress, earliest, result.ending


def result_data(result: Result) -> Data:
    data: Data = result._asdict()
    del data["notes"], data["counted"]
    for name in ("seat", "grade"):
        if data[name] is None:
            del data[name]
    for name in ("streak", "rules", "rules_name"):
        if not data[name]:
            del data[name]
    if achievements := data.pop("achievements"):
        data["feats"] = " ".join(achievements)
    if placings := data.pop("placings"):
        data["placings"] = [placing._asdict() for placing in placings]
    games = registry.GAMES.values()
    empty = {name: "" for game in games for name in game.stored_data.notes_of_every_result}
    return {**data, **empty, **result.notes, "counted": result.counted}


def _notes() -> dict[str, str]:
    """Return the pattern of each note that any game's records may have, by its name."""
    return {
        name: form
        for game in registry.GAMES.values()
        for name, form in game.stored_data.notes.items()
    }


def read_result(source: object) -> Result:
    data = json_object(source, "result")
    game = matching(data, "game", "|".join(registry.GAMES))
    return Result(
        id=matching(data, "id", r"[0-9a-z]{1,32}"),
        game=game,
        finished=read_time(data, "finished"),
        serial=required(data, "serial", int),
        ending=matching(data, "ending", r"[0-9a-f]{8}"),
        level=matching(data, "level", r"[0-9a-z_]{1,32}"),
        won=required(data, "won", bool),
        score=optional(data, "score", int),
        assisted=required(data, "assisted", bool),
        notes={
            name: matching(data, name, form)
            for name, form in _notes().items()
            if data.get(name, "") != ""
        },
        counted=required(data, "counted", bool),
        placings=tuple(_read_placing(game, row) for row in optional(data, "placings", list) or ()),
        seat=optional(data, "seat", int),
        grade=read_grade(data, "grade", game),
        achievements=tuple(matching({"feats": ""} | data, "feats", "[0-9a-z ]*").split()),
        streak=optional(data, "streak", int) or 0,
        rules=read_rules(data, game),
        rules_name=read_rules_name(data),
    )


def read_rules(data: Data, game: str) -> dict[str, Value]:
    rules = optional(data, "rules", dict)
    return registry.game(game).options.check(rules) if rules else {}


def read_grade(data: Data, name: str, game: str) -> int | None:
    grade = optional(data, name, int)
    if grade is not None and grade not in range(len(registry.GAMES[game].progress.grades)):
        raise RecordError("shell.storage.bad_field", name=name, value=grade)
    return grade


def _read_placing(game: str, source: object) -> Placing:
    row = json_object(source, "placings")
    return Placing(*read_player(game, row), required(row, "score", int), required(row, "won", bool))


def read_player(game: str, row: Data) -> tuple[str, str]:
    role = matching(row, "role", "|".join(registry.game(game).roles))
    return role, clean_text(required(row, "name", str))


def read_time(data: Data, name: str) -> int:
    seconds = required(data, name, int)
    if not 0 <= seconds < _LAST_SECOND:
        raise RecordError("core.errors.absurd_number", number=seconds)
    return seconds


def matching(data: Data, name: str, pattern: str) -> str:
    """Return a required text field, and raise unless it matches the pattern."""
    text = required(data, name, str)
    if not re.fullmatch(pattern, text):
        raise RecordError("shell.storage.bad_field", name=name, value=quote(text))
    return text
