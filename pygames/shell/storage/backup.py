"""One file that holds everything. Statistics travel as the results they are counted from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError, RecordError
from pygames.core.reading import (
    MEGABYTE,
    check_format,
    clean_text,
    fields,
    optional,
    read_json,
    required,
)
from pygames.core.record import Record
from pygames.records import record_data, record_from_data
from pygames.shell.storage.documents import FORMAT, Data, SetAside, dump
from pygames.shell.storage.history import Finished, read_finished
from pygames.shell.storage.library import Library
from pygames.shell.storage.parking import Summary, read_parked
from pygames.shell.storage.settings import Settings, read_settings
from pygames.shell.storage.shelves import Item, kinds, read_item

T = TypeVar("T")

MAX_BYTES = 20 * MEGABYTE
_KIND = "pygames backup"


class Backup(NamedTuple):
    settings: Settings | None
    tables: list[Record]
    parked: list[Summary]
    history: list[Finished]
    items: list[Item]
    aside: list[SetAside]


def write_backup(library: Library) -> bytes:
    """Everything, including what is only in memory."""
    settings = library.stored_settings()
    tables = filter(None, map(library.tables.peek, registry.GAMES))
    data = {
        "kind": _KIND,
        "settings": settings and settings._asdict(),
        "tables": [record_data(match.record) for match in tables],
        "parked": [parked.to_data() for parked in library.parked()],
        "history": [entry.to_data() for entry in library.history.all()],
        **{f"{kind}s": [item.to_data() for item in library.shelves.all(kind)] for kind in kinds()},
        # Last, since reading the rest may set something aside.
        "aside": [item._asdict() for item in library.documents.aside().values()],
    }
    # An older release must refuse the file, and not restore it less what it does not know.
    parts = (part for part in data.values() if isinstance(part, list))
    version = max((entry.get("format", FORMAT) for part in parts for entry in part), default=FORMAT)
    return dump({"format": version} | data).encode(errors="backslashreplace")


def looks_like_one(source: bytes) -> bool:
    return f'"kind":"{_KIND}"'.encode() in source[:100]


def read_backup(source: bytes) -> Thinking[Backup]:
    """Check the whole file's shape, an entry at a time, before any of it is restored."""
    parsed = read_json(source, MAX_BYTES)
    if not isinstance(parsed, dict) or fields(parsed, "backup").get("kind") != _KIND:
        raise RecordError("shell.storage.not_a_backup")
    data = fields(parsed, "backup")
    check_format(data, registry.newest_format())
    settings = optional(data, "settings", dict)
    return Backup(
        settings=None if settings is None else read_settings(fields(settings, "settings")),
        tables=(yield from _entries(data, "tables", record_from_data)),
        parked=(yield from _entries(data, "parked", read_parked)),
        history=(yield from _entries(data, "history", read_finished)),
        items=(yield from _items(data)),
        aside=(yield from _entries(data, "aside", _read_aside)),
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
