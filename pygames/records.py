"""Reads and writes game records, the JSON of saves, exports and fixtures (docs/records.md)."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pygames import registry
from pygames.core.bots import BOT_LEVELS, LEVELS
from pygames.core.errors import RecordError, quote
from pygames.core.reading import (
    check_format,
    check_range,
    clean_text,
    json_object,
    normalise,
    optional,
    read_json,
    required,
)
from pygames.core.record import (
    MAX_BYTES,
    MAX_NUMBER,
    DeckChoice,
    Handover,
    Record,
    Seat,
    UnknownCards,
    clean_rules_name,
    read_rows,
)
from pygames.kit.manifest import Manifest

_FLAGS = ("assisted", "hints", "resigned", "hot_seat", "real_cards")


def record_data(record: Record) -> dict[str, Any]:
    manifest = registry.manifest(record.game)
    data: dict[str, Any] = {"format": manifest.stored_data.format_of(record), "game": record.game}
    data["rules"] = dict(record.rules)
    if record.rules_name:
        data["rules_name"] = record.rules_name
    if record.seats:
        data["seats"] = [_seat_data(seat, manifest) for seat in record.seats]
    if record.handovers:
        data["handovers"] = [_handover_data(handover) for handover in record.handovers]
    if record.deck is not None:
        data["deck"] = record.deck if isinstance(record.deck, str) else list(record.deck)
    if record.story:
        data["story"] = dict(record.story)
    numbers = {"deal": record.deal, "bot_seed": record.bot_seed}
    data |= {name: number for name, number in numbers.items() if number is not None}
    flags = ((name, getattr(record, name)) for name in _FLAGS)
    data |= _non_empty([("id", record.id), *record.notes.items(), *flags])
    unknown = [{"move": move, "cards": list(cards)} for move, cards in record.unknown]
    data |= _non_empty([("entries", list(record.entries)), ("unknown", unknown)])
    return data | {"moves": list(record.moves)}


def record_json(record: Record) -> str:
    return json.dumps(record_data(record), ensure_ascii=False, separators=(",", ":"))


def record_from_json(source: str | bytes) -> Record:
    return record_from_data(read_json(source, MAX_BYTES))


def record_from_data(source: object) -> Record:
    """Check a record's shape. Its game checks seats, deck and moves when it is replayed."""
    data = json_object(source, "record")
    check_format(data, registry.newest_format(data.get("game")))
    manifest = registry.manifest(normalise(required(data, "game", str)))
    record = Record(
        game=manifest.id,
        rules=manifest.game().options.check(optional(data, "rules", dict) or {}),
        seats=tuple(_read_seat(seat, manifest) for seat in optional(data, "seats", list) or ()),
        deck=_read_deck(data, manifest),
        story=_read_story(data, manifest),
        moves=_read_moves(required(data, "moves", list)),
        deal=_number(data, "deal"),
        bot_seed=_number(data, "bot_seed"),
        id=_matching_text(data, "id", r"[0-9a-z]{1,32}"),
        notes=_non_empty(
            (name, _matching_text(data, name, form))
            for name, form in manifest.stored_data.notes.items()
        ),
        handovers=(),
        entries=(),
        unknown=(),
        rules_name=read_rules_name(data) if manifest.rule_names else "",
        **{name: bool(optional(data, name, bool)) for name in _FLAGS},
    )
    rows = optional(data, "handovers", list) or ()
    record = replace(record, handovers=tuple(_read_handover(row, record) for row in rows))
    if record.real_cards:
        record = _with_real_table(record, data, manifest)
    return manifest.game().seated(record)


def _with_real_table(record: Record, data: dict[str, Any], manifest: Manifest) -> Record:
    """Add the fields that only a game with real cards has, and drop those that it cannot have."""
    if not (companion := manifest.companion):
        raise RecordError("core.errors.no_real_cards", game=record.game)
    entries = optional(data, "entries", list) or ()
    texts = (required({"entries": entry}, "entries", str) for entry in entries)
    # Whoever empties the moves, to have them follow from the entries, need not empty this too.
    unknown = (optional(data, "unknown", list) or ()) if record.moves else ()
    return replace(
        record,
        deal=None,
        notes={},
        assisted=False,
        entries=companion.tidy_entries(texts),
        unknown=tuple(_read_unknown(row, record) for row in unknown),
    )


def _read_unknown(source: object, record: Record) -> UnknownCards:
    data = json_object(source, "unknown")
    move = check_range("move", required(data, "move", int), 1, len(record.moves))
    cards = required(data, "cards", list)
    return UnknownCards(move, tuple(required({"cards": card}, "cards", int) for card in cards))


def read_rules_name(data: dict[str, Any]) -> str:
    """Read the name of a game's rules. Anything but text is another program's, and ignored."""
    name = data.get("rules_name")
    return clean_rules_name(name) if isinstance(name, str) else ""


def _non_empty(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in pairs if value}


def _read_deck(data: dict[str, Any], manifest: Manifest) -> DeckChoice:
    if isinstance(named := data.get("deck"), str):
        return registry.decks(manifest.id).named(named)
    rows = optional(data, "deck", list)
    return None if rows is None else read_rows(rows)


def _read_story(data: dict[str, Any], manifest: Manifest) -> dict[str, str]:
    """Read the story of an own deck. Anything but an object is another program's, and ignored."""
    story = data.get("story")
    if manifest.decks and isinstance(story, dict) and isinstance(data.get("deck"), list):
        return manifest.decks.read_story(json_object(story, "story"))
    return {}


def _seat_data(seat: Seat, manifest: Manifest) -> dict[str, Any]:
    player = [("name", seat.name), ("bot", seat.bot), ("style", seat.style)]
    return _non_empty([(manifest.role_field, seat.role), *player])


def _read_seat(source: object, manifest: Manifest) -> Seat:
    data = json_object(source, "seats")
    name, bot = _read_player(data)
    role = normalise(required(data, manifest.role_field, str)) if manifest.role_field else ""
    style = normalise(optional(data, "style", str) or "") if bot in LEVELS else ""
    if style and style not in manifest.styles.all:
        raise RecordError("core.errors.bot_style", style=quote(style), choices=manifest.styles.all)
    return Seat(role, name, bot, style=style)


def _read_player(data: dict[str, Any]) -> tuple[str, str]:
    """Read a player's name and bot level."""
    bot = normalise(optional(data, "bot", str) or "")
    if bot and bot not in BOT_LEVELS:
        raise RecordError("core.errors.bot_level", level=quote(bot), choices=BOT_LEVELS)
    return clean_text(optional(data, "name", str) or ""), bot


def _handover_data(handover: Handover) -> dict[str, Any]:
    player = _non_empty([("name", handover.name), ("bot", handover.bot)])
    return {"seat": handover.seat, "moves": handover.moves, **player}


def _read_handover(source: object, record: Record) -> Handover:
    data = json_object(source, "handovers")
    seat = check_range("seat", required(data, "seat", int), 0, len(record.seats) - 1)
    moves = check_range("moves", required(data, "moves", int), 0, MAX_NUMBER)
    return Handover(seat, moves, *_read_player(data))


def _read_moves(moves: list[object]) -> tuple[str, ...]:
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            error = RecordError("core.errors.move_not_text", number=number)
            error.move = number
            raise error
    return tuple(map(str, moves))


def _number(data: dict[str, Any], name: str) -> int | None:
    value = optional(data, name, int)
    return None if value is None else check_range(name, value, 0, MAX_NUMBER)


def _matching_text(data: dict[str, Any], name: str, pattern: str) -> str:
    """Read a field that must match a pattern. Any other value is another program's, and ignored."""
    value = data.get(name)
    return (
        normalise(value)
        if isinstance(value, str) and re.fullmatch(pattern, normalise(value))
        else ""
    )
