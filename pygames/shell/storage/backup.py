"""Writes and reads a backup: one file with every game, result, saved item and setting."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError, RecordError
from pygames.core.messages import Message
from pygames.core.reading import (
    MEGABYTE,
    check_format,
    clean_text,
    json_object,
    optional,
    read_json_file,
    required,
)
from pygames.core.record import Record
from pygames.kit.file_kinds import BACKUP, refuse_reply, refuse_rule_set
from pygames.records import record_data, record_from_data
from pygames.shell.storage.history import HistoryEntry, read_entry
from pygames.shell.storage.json_store import CARDS, FORMAT, Data, SetAside, dump
from pygames.shell.storage.library import Library
from pygames.shell.storage.parking import ParkedGame, read_parked
from pygames.shell.storage.saved_items import Item, kinds, read_item
from pygames.shell.storage.settings import Settings, read_settings
from pygames.shell.storage.shared_decks import Rows, with_deck, without_deck

T = TypeVar("T")

MAX_BYTES = 20 * MEGABYTE
#: Values set aside from these keys hold a shared table's secrets, so a backup leaves them out.
_SECRET = ("party:", "visit:")


class Backup(NamedTuple):
    settings: Settings | None
    tables: list[Record]
    parked: list[ParkedGame]
    history: list[HistoryEntry]
    items: list[Item]
    aside: list[SetAside]
    #: Set if the file's encoding had to be guessed, so that names may have been misread.
    warning: Message | None


def write_backup(library: Library) -> bytes:
    """Return the backup file. It includes the changes that are only in memory."""
    settings = library.stored_settings()
    tables = filter(None, map(library.current_games.peek, registry.GAMES))
    decks: list[Rows] = []

    def number_of(rows: Rows) -> int:
        if rows not in decks:
            decks.append(rows)
        return decks.index(rows)

    data = {
        "kind": BACKUP,
        "settings": settings and settings._asdict(),
        "tables": [record_data(match.record) for match in tables],
        "parked": [without_deck(parked.to_data(), number_of) for parked in library.parked()],
        "history": [without_deck(entry.to_data(), number_of) for entry in library.history.all()],
        CARDS: [{"deck": rows} for rows in decks],
        **{
            f"{kind}s": [item.to_data() for item in library.saved_items.all(kind)]
            for kind in kinds()
        },
        # Last, since reading the rest may set something aside.
        "aside": [
            item._asdict()
            for item in library.json_store.aside().values()
            if not item.origin.startswith(_SECRET)
        ],
    }
    # A backup has the newest format among its contents.
    parts = (part for part in data.values() if isinstance(part, list))
    version = max((entry.get("format", FORMAT) for part in parts for entry in part), default=FORMAT)
    return dump({"format": version} | data).encode(errors="backslashreplace")


def read_backup(source: bytes) -> Thinking[Backup]:
    """Read a backup an entry at a time, and raise if any part of it has the wrong shape."""
    parsed, warning = read_json_file(source, MAX_BYTES)
    if not isinstance(parsed, dict) or json_object(parsed, "backup").get("kind") != BACKUP:
        refuse_reply(source)
        refuse_rule_set(source)
        raise RecordError("shell.storage.not_a_backup")
    data = json_object(parsed, "backup")
    check_format(data, registry.newest_stored_format())
    settings = optional(data, "settings", dict)
    decks = yield from _entries({CARDS: []} | data, CARDS, lambda row: required(row, "deck", list))
    insert_deck = partial(with_deck, find=dict(enumerate(decks)).get)
    return Backup(
        settings=None if settings is None else read_settings(json_object(settings, "settings")),
        tables=(yield from _entries(data, "tables", record_from_data)),
        parked=(yield from _entries(data, "parked", lambda game: read_parked(insert_deck(game)))),
        history=(yield from _entries(data, "history", lambda game: read_entry(insert_deck(game)))),
        items=(yield from _items(data)),
        aside=(yield from _entries(data, "aside", _read_aside)),
        warning=warning,
    )


def _items(data: Data) -> Thinking[list[Item]]:
    """Read the saved items. A backup made before a kind of item existed has no list for it."""
    items: list[Item] = []
    for kind in kinds():
        if f"{kind}s" in data:
            items += yield from _entries(data, f"{kind}s", partial(read_item, kind))
    return items


def _entries(data: Data, part: str, read: Callable[[Data], T]) -> Thinking[list[T]]:
    entries = []
    for number, source in enumerate(required(data, part, list), 1):
        try:
            entries.append(read(json_object(source, part)))
        except PygamesError as error:
            raise RecordError(
                "shell.storage.bad_entry", part=part, number=number, reason=error.message
            ) from None
        yield
    return entries


def _read_aside(data: Data) -> SetAside:
    return SetAside(clean_text(required(data, "origin", str)), required(data, "text", str))
