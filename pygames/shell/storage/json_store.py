"""Versioned JSON under our keys. What cannot be read is set aside, never overwritten."""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from pygames import registry
from pygames.core.errors import NewerFormatError, PygamesError
from pygames.core.messages import Message
from pygames.core.reading import MEGABYTE, check_format, json_object, read_json
from pygames.shell.storage.store import Store

T = TypeVar("T")
Data = dict[str, Any]

#: The format of a value that belongs to no game.
FORMAT = 1
#: The field in which a stored game refers to a deck that is stored separately.
CARDS = "cards"
#: The format of a stored game that has that field.
SHARED_DECK_FORMAT = 3
#: More than a record may hold, since a stored game also has its result or its date.
_MAX_BYTES = 2 * MEGABYTE
_ASIDE = "aside:"


class SetAside(NamedTuple):
    """The text of a value that could not be read, and the key that it was found under."""

    origin: str
    text: str


class StoredAt(NamedTuple):
    """The key that holds a game, and whether the game was only just stored there."""

    key: str
    is_new: bool


def dump(data: Data) -> str:
    return json.dumps({"format": FORMAT} | data, ensure_ascii=False, separators=(",", ":"))


def versioned(source: object, name: str) -> Data:
    """Return the fields of a stored value, and raise if its format is too new to read."""
    data = json_object(source, name)
    known = registry.newest_stored_format(data["game"]) if "game" in data else FORMAT
    check_format(data, SHARED_DECK_FORMAT if CARDS in data else known)
    return data


class JsonStore:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._has_aside: bool | None = None

    def load(self, key: str, read: Callable[[Data], T]) -> T | None:
        text = self.store.get(key)
        if text is None:
            return None
        try:
            return read(versioned(read_json(text, _MAX_BYTES), key))
        except PygamesError as error:
            self.set_aside(key, text, error)
            return None

    def load_all(self, kind: str, read: Callable[[Data], T]) -> dict[str, T]:
        loaded = {key: self.load(key, read) for key in self.store.scan(kind)}
        return {key: value for key, value in loaded.items() if value is not None}

    def put(self, key: str, data: Data) -> None:
        self.store.set(key, dump(data))

    def remove(self, key: str) -> None:
        self.store.set(key, None)
        if key.startswith(_ASIDE):
            self.clear_cache()

    def set_aside(self, key: str, text: str, error: PygamesError) -> None:
        """Move an unreadable value to a key of its own, and tell the player."""
        self.store.protect(key, until=self.keep_aside(SetAside(key, text)))
        self.remove(key)
        why = "newer" if isinstance(error, NewerFormatError) else "unreadable"
        self.store.report(Message(f"shell.storage.{why}"))

    def keep_aside(self, item: SetAside) -> str:
        """Store the item's exact text unless it is already set aside, and return its key."""
        keys = (f"{_ASIDE}{number}:{item.origin}" for number in count(1))
        key = next(key for key in keys if self.store.get(key) in (None, item.text))
        self.store.set(key, item.text)
        self._has_aside = True
        return key

    def aside(self) -> dict[str, SetAside]:
        return {
            key: SetAside(key.split(":", 2)[-1], self.store.get(key) or "")
            for key in self.store.scan(_ASIDE)
        }

    def has_aside(self) -> bool:
        """Whether anything is set aside. Every drawing asks, so the answer is cached."""
        if self._has_aside is None:
            self._has_aside = bool(self.store.scan(_ASIDE))
        return self._has_aside

    def clear_cache(self) -> None:
        self._has_aside = None
