"""Versioned JSON under our keys. What cannot be read is set aside, never overwritten."""

from __future__ import annotations

import json
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from pygames.core.errors import NewerFormatError, PygamesError
from pygames.core.messages import Message
from pygames.core.reading import MEGABYTE, fields, read_json, required
from pygames.core.record import check_format
from pygames.shell.storage.store import INDEX, Store

T = TypeVar("T")
Data = dict[str, Any]

FORMAT = 1
#: More than a record may hold, since a stored game has our notes besides.
_MAX_BYTES = 2 * MEGABYTE
#: Kinds of key that must be found without going through the whole history.
_INDEXED = ("parked:", "deck:", "aside:")


class SetAside(NamedTuple):
    #: The key it was found under.
    origin: str
    text: str


class Kept(NamedTuple):
    """Where a game is, and whether it has only just been put there."""

    key: str
    new: bool


def dump(data: Data) -> str:
    return json.dumps({"format": FORMAT} | data, ensure_ascii=False, separators=(",", ":"))


def versioned(source: object, name: str) -> Data:
    data = fields(source, name)
    check_format(data, FORMAT)
    return data


class Documents:
    def __init__(self, store: Store) -> None:
        self.store = store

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
        keys = self.listed(kind) if kind in _INDEXED else self.store.scan(kind)
        loaded = {key: self.load(key, read) for key in keys}
        return {key: value for key, value in loaded.items() if value is not None}

    def put(self, key: str, data: Data) -> None:
        self._put_text(key, dump(data))

    def remove(self, key: str) -> None:
        self.store.set(key, None)
        if key.startswith(_INDEXED) and key not in self.store.unsaved():
            self._write_index([other for other in self._index() if other != key])

    def listed(self, kind: str) -> list[str]:
        keys = sorted({*self._index(), *self.store.unsaved()})
        return [key for key in keys if key.startswith(kind) and self.store.get(key) is not None]

    def reindex(self) -> list[str]:
        """The index is shared with other tabs, so it goes by what the browser holds."""
        known = sorted({*self.store.scan(), *self.store.unsaved()})
        keys = [k for k in known if k.startswith(_INDEXED) and self.store.saved(k) is not None]
        self._write_index(keys)
        return keys

    def set_aside(self, key: str, text: str, error: PygamesError) -> None:
        self.store.protect(key, until=self.keep_aside(SetAside(key, text)))
        self.remove(key)
        why = "newer" if isinstance(error, NewerFormatError) else "unreadable"
        self.store.report(Message(f"shell.storage.{why}"))

    def keep_aside(self, item: SetAside) -> str:
        """Keep the text exactly as it is, once, and return its key."""
        keys = (f"aside:{number}:{item.origin}" for number in count(1))
        key = next(key for key in keys if self.store.get(key) in (None, item.text))
        self._put_text(key, item.text)
        return key

    def aside(self) -> dict[str, SetAside]:
        return {
            key: SetAside(key.split(":", 2)[-1], self.store.get(key) or "")
            for key in self.listed("aside:")
        }

    def _put_text(self, key: str, text: str) -> None:
        if key.startswith(_INDEXED) and key not in (index := self._index()):
            self._write_index([*index, key])
        self.store.set(key, text)

    def _write_index(self, keys: list[str]) -> None:
        self.store.cache(INDEX, dump({"keys": keys}))

    def _index(self) -> list[str]:
        try:
            data = versioned(read_json(self.store.saved(INDEX) or "", _MAX_BYTES), INDEX)
            return [key for key in required(data, "keys", list) if isinstance(key, str)]
        except PygamesError:
            return self.reindex()
