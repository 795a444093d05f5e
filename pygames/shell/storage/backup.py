"""One file that holds everything. Statistics travel as the results they are counted from."""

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
    fields,
    optional,
    read_json_file,
    required,
)
from pygames.core.record import Record
from pygames.records import record_data, record_from_data
from pygames.shell.storage.history import HistoryEntry, read_entry
from pygames.shell.storage.json_store import CARDS, FORMAT, SHARED_DECK_FORMAT, Data, SetAside, dump
from pygames.shell.storage.library import Library
from pygames.shell.storage.parking import ParkedGame, read_parked
from pygames.shell.storage.saved_items import Item, kinds, read_item
from pygames.shell.storage.settings import Settings, read_settings
from pygames.shell.storage.shared_decks import Rows, with_deck, without_deck

T = TypeVar("T")

MAX_BYTES = 20 * MEGABYTE
_KIND = "pygames backup"
#: What is set aside from these keys holds the secret keys of a shared table.
_SECRET = ("party:", "visit:")


class Backup(NamedTuple):
    settings: Settings | None
    tables: list[Record]
    parked: list[ParkedGame]
    history: list[HistoryEntry]
    items: list[Item]
    aside: list[SetAside]
    #: That its names may have been misread.
    warning: Message | None


def write_backup(library: Library) -> bytes:
    """Everything, including what is only in memory."""
    settings = library.stored_settings()
    tables = filter(None, map(library.current_games.peek, registry.GAMES))
    decks: list[Rows] = []

    def number_of(rows: Rows) -> int:
        if rows not in decks:
            decks.append(rows)
        return decks.index(rows)

    data = {
        "kind": _KIND,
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
    # An older release must refuse the file, and not restore it less what it does not know.
    parts = (part for part in data.values() if isinstance(part, list))
    version = max((entry.get("format", FORMAT) for part in parts for entry in part), default=FORMAT)
    return dump({"format": version} | data).encode(errors="backslashreplace")


def is_backup(source: bytes) -> bool:
    return f'"kind":"{_KIND}"'.encode() in source[:100]


def read_backup(source: bytes) -> Thinking[Backup]:
    """Check the whole file's shape, an entry at a time, before any of it is restored."""
    parsed, warning = read_json_file(source, MAX_BYTES)
    if not isinstance(parsed, dict) or fields(parsed, "backup").get("kind") != _KIND:
        raise RecordError("shell.storage.not_a_backup")
    data = fields(parsed, "backup")
    check_format(data, max(registry.newest_format(), SHARED_DECK_FORMAT))
    settings = optional(data, "settings", dict)
    decks = yield from _entries({CARDS: []} | data, CARDS, lambda row: required(row, "deck", list))
    whole = partial(with_deck, find=dict(enumerate(decks)).get)
    return Backup(
        settings=None if settings is None else read_settings(fields(settings, "settings")),
        tables=(yield from _entries(data, "tables", record_from_data)),
        parked=(yield from _entries(data, "parked", lambda game: read_parked(whole(game)))),
        history=(yield from _entries(data, "history", lambda game: read_entry(whole(game)))),
        items=(yield from _items(data)),
        aside=(yield from _entries(data, "aside", _read_aside)),
        warning=warning,
    )


def _items(data: Data) -> Thinking[list[Item]]:
    """A backup may be older than a kind of item."""
    items: list[Item] = []
    for kind in kinds():
        if f"{kind}s" in data:
            items += yield from _entries(data, f"{kind}s", partial(read_item, kind))
    return items


def _entries(data: Data, part: str, read: Callable[[Data], T]) -> Thinking[list[T]]:
    entries = []
    for number, source in enumerate(required(data, part, list), 1):
        try:
            entries.append(read(fields(source, part)))
        except PygamesError as error:
            raise RecordError(
                "shell.storage.bad_entry", part=part, number=number, reason=error.message
            ) from None
        yield
    return entries


def _read_aside(data: Data) -> SetAside:
    return SetAside(clean_text(required(data, "origin", str)), required(data, "text", str))
