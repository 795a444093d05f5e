"""The browser's storage, made safe: what it refuses stays in memory until there is room."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.device import Storage, StorageError

PREFIX = "pygames:"
#: The key of the filler that tests for room. It lacks PREFIX, so that it wakes no other tab.
_PROBE = "pygames-room"
#: Saving stops after this many refusals in a row, so that a long queue does not slow every move.
_RETRIES = 4
_FULL = Message("kit.common.storage_full")


class _Change(NamedTuple):
    #: None removes the key.
    text: str | None
    #: What the browser held when the change was made.
    replaces: str | None


class Store:
    """Reads and writes text by key, given without PREFIX. No method raises StorageError."""

    def __init__(self, storage: Storage, report: Callable[[Message], None], uncounted: str) -> None:
        """``used`` leaves out the keys that start with ``uncounted``, as there may be thousands."""
        self.report = report
        self._uncounted = PREFIX + uncounted
        self._storage = storage
        self._unsaved: dict[str, _Change] = {}
        #: For each key, the keys that must be saved before it.
        self._waits_for: dict[str, set[str]] = {}
        #: The counted names at the last listing, and those that this tab has written since.
        self._names: list[str] | None = None
        self._written = set[str]()
        #: Why the browser last refused something.
        self.failure: Message | None = None

    def get(self, key: str) -> str | None:
        return self._unsaved[key].text if key in self._unsaved else self.saved(key)

    def saved(self, key: str) -> str | None:
        """Return what the browser itself holds, which is what another tab sees."""
        try:
            return self._storage.get(PREFIX + key)
        except StorageError as error:
            self._fail(error)
            return None

    def scan(self, prefix: str = "") -> list[str]:
        """List the keys that start with ``prefix``. This is too slow to do at every move."""
        try:
            names = self._storage.keys()
            self._names = [name for name in names if not name.startswith(self._uncounted)]
        except StorageError as error:
            self._fail(error)
            names = []
        start = PREFIX + prefix
        found = {name.removeprefix(PREFIX) for name in names if name.startswith(start)}
        found.difference_update(self._unsaved)
        found.update(key for key, change in self._unsaved.items() if change.text is not None)
        return sorted(key for key in found if key.startswith(prefix))

    def unsaved(self) -> list[str]:
        """The keys whose change is only in memory."""
        return list(self._unsaved)

    def has_conflict(self, key: str) -> bool:
        """Whether another tab wrote this key while our change waited in memory."""
        change = self._unsaved.get(key)
        return change is not None and self.saved(key) not in (change.replaces, change.text, None)

    def set(self, key: str, text: str | None) -> None:
        """Write a key, or with None remove it."""
        self._unsaved[key] = _Change(text, self.saved(key))
        self._note_written(PREFIX + key)
        if self._may_save(key):
            self._save(key)
        self.flush()

    def protect(self, key: str, *, until: str) -> None:
        """Keep what the browser holds under ``key`` until its copy under ``until`` is saved."""
        self._waits_for.get(until, set()).discard(key)
        if until in self._unsaved:
            self._waits_for.setdefault(key, set()).add(until)

    def abandon(self, key: str) -> None:
        """Drop an unsaved change, and the removals that were waiting for it to be saved."""
        for other in self._withdraw(key):
            if other in self._unsaved and self._unsaved[other].text is None:
                self.abandon(other)

    def rewrite(self, key: str, write_again: Callable[[], str]) -> None:
        """Replace a conflicting change by calling ``write_again``, which returns its key."""
        waiting = self._withdraw(key)
        postponed = {other: self._unsaved.pop(other) for other in waiting if other in self._unsaved}
        new_key = write_again()
        self._unsaved.update(postponed)
        for other in postponed:
            self.protect(other, until=new_key)

    def cache(self, key: str, text: str | None) -> None:
        """Write a value that can be rebuilt. If there is no room, the old value is removed too."""
        self._note_written(PREFIX + key)
        with suppress(StorageError):
            # Every write wakes the other tabs, which might answer it with one of their own.
            old = self._storage.get(PREFIX + key)
            if old not in (text, None):
                self._storage.remove(PREFIX + key)
            if text is not None and text != old:
                self._storage.set(PREFIX + key, text)

    def flush(self) -> None:
        """Save the unsaved changes. Saving one may make room for another, or let it go ahead."""
        refusals = 0
        while refusals < min(_RETRIES, len(self._unsaved)):
            key = next(filter(self._may_save, self._unsaved), None)
            if key is None:
                break
            if self._save(key):
                refusals = 0
            else:
                refusals += 1
        if not self._unsaved and self.failure == _FULL:
            self.failure = None

    def _note_written(self, name: str) -> None:
        if not name.startswith(self._uncounted):
            self._written.add(name)

    def used(self) -> int:
        """How many characters are stored, apart from the uncounted keys.

        It is asked at every game's end, so it lists the keys only if this tab has no list yet.
        """
        if self._names is None:
            self.scan()
        names = {*(self._names or ()), *self._written}
        keys = (name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX))
        return sum(len(PREFIX + key) + len(text) for key in keys if (text := self.saved(key)))

    def clear_cache(self) -> None:
        """Forget the list of keys, since another tab may have added some."""
        self._names = None

    def is_fuller_than(self, percent: int, used: int) -> bool:
        """Whether ``used`` characters are more than this share of the room that we have.

        No browser tells its quota, and Safari counts bytes where others count characters.
        So this tries whether the rest would fit.
        """
        try:
            self._storage.set(_PROBE, "x" * (used * (100 - percent) // percent))
            self._storage.remove(_PROBE)
        except StorageError as error:
            return error.message == _FULL
        return False

    def _may_save(self, key: str) -> bool:
        return not (self._waits_for.get(key) or self.has_conflict(key))

    def _save(self, key: str) -> bool:
        change = self._unsaved.pop(key)
        try:
            if change.text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.set(PREFIX + key, change.text)
        except StorageError as error:
            self._unsaved[key] = change  # It goes last, so that the others get a turn.
            self._fail(error)
            return False
        self._withdraw(key)
        return True

    def _withdraw(self, key: str) -> list[str]:
        """Take a key out of the queue. Returns the keys that waited for it."""
        self._unsaved.pop(key, None)
        self._waits_for.pop(key, None)
        waiting = [other for other, awaited in self._waits_for.items() if key in awaited]
        for other in waiting:
            self._waits_for[other].remove(key)
        return waiting

    def _fail(self, error: StorageError) -> None:
        """Report a failure, unless it is the same as the last one."""
        if error.message != self.failure:
            self.failure = error.message
            self.report(error.message)
