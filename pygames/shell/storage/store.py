"""The browser's storage, made safe: what it refuses stays in memory until there is room."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.host import Storage, StorageError

PREFIX = "pygames:"
#: Characters of keys and values. No browser tells its quota; this is about the usual one.
QUOTA = 5 * 1024 * 1024


class _Change(NamedTuple):
    #: None removes the key.
    text: str | None
    #: What the browser held when the change was made.
    replaces: str | None


class Store:
    """Keys are given without PREFIX. No method raises StorageError."""

    def __init__(self, storage: Storage, report: Callable[[Message], None]) -> None:
        self.report = report
        self._storage = storage
        self._unsaved: dict[str, _Change] = {}
        self._waits_for: dict[str, set[str]] = {}
        self._failure: Message | None = None

    def get(self, key: str) -> str | None:
        return self._unsaved[key].text if key in self._unsaved else self.saved(key)

    def saved(self, key: str) -> str | None:
        """What the browser itself holds, and so what another tab sees."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError as error:
            self._fail(error)
            return None

    def keys(self, prefix: str = "") -> list[str]:
        """Costs time for every key there is: not for saving or opening a game."""
        try:
            names = self._storage.keys()
        except StorageError as error:
            self._fail(error)
            names = []
        found = {name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)}
        found.difference_update(self._unsaved)
        found.update(key for key, change in self._unsaved.items() if change.text is not None)
        return sorted(key for key in found if key.startswith(prefix))

    def unsaved(self) -> list[str]:
        """The keys whose change is only in memory."""
        return list(self._unsaved)

    def overtaken(self, key: str) -> bool:
        """Whether another tab wrote this key while our change waited in memory."""
        change = self._unsaved.get(key)
        return change is not None and self.saved(key) not in (change.replaces, change.text, None)

    def set(self, key: str, text: str | None) -> None:
        """Write a key, or with None remove it."""
        self._unsaved[key] = _Change(text, self.saved(key))
        self.flush()

    def protect(self, key: str, *, until: str) -> None:
        """Keep what the browser holds under ``key`` until its copy under ``until`` is saved."""
        self._waits_for.get(until, set()).discard(key)
        if until in self._unsaved:
            self._waits_for.setdefault(key, set()).add(until)

    def abandon(self, key: str) -> None:
        """Give up a change that is only in memory."""
        self._unsaved.pop(key, None)
        self._waits_for.pop(key, None)

    def cache(self, key: str, text: str | None) -> None:
        """Write what can be worked out again. Without room it is dropped, so it is never stale."""
        with suppress(StorageError):
            self._storage.remove(PREFIX + key)
            if text is not None:
                self._storage.set(PREFIX + key, text)

    def flush(self) -> None:
        """Save all that can be saved. One change may make room for another, or release it."""
        # The newest goes first: it may free room, and it is the likeliest to fit.
        while any(self._try_to_save(key) for key in reversed(self.unsaved())):
            pass
        if not self._unsaved and self._failure and self._failure.key.endswith("storage_full"):
            self._failure = None

    def used(self) -> int:
        return sum(len(PREFIX + key) + len(self.saved(key) or "") for key in self.keys())

    def _try_to_save(self, key: str) -> bool:
        text = self._unsaved[key].text
        if self.overtaken(key):
            if text is None:
                self.abandon(key)
            return text is None
        if not self._waits_for.get(key, set()).isdisjoint(self._unsaved):
            return False
        try:
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.set(PREFIX + key, text)
        except StorageError as error:
            self._fail(error)
            return False
        self.abandon(key)
        for awaited in self._waits_for.values():
            awaited.discard(key)
        return True

    def _fail(self, error: StorageError) -> None:
        """Tell of a spell of trouble once, not at every move."""
        if error.message != self._failure:
            self._failure = error.message
            self.report(error.message)
