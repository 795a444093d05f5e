"""Finished games, one key each: a plain record with its result beside it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.record import Record
from pygames.shell.storage.documents import Data, Documents, Kept, dump
from pygames.shell.storage.results import Result, read_result, result_of
from pygames.shell.storage.statistics import Totals, read_totals
from pygames.shell.storage.store import PREFIX, TOTALS

KIND = "history:"


class Finished(NamedTuple):
    result: Result
    #: None once the player has deleted the game.
    record: Record | None

    def to_data(self) -> Data:
        return (self.record.to_data() if self.record else {}) | {"result": self.result._asdict()}


def read_finished(data: Data) -> Finished:
    result = read_result(data.get("result"))
    record = Record.from_data(data) if "moves" in data else None
    if record and (record.id, record.game) != (result.id, result.game):
        raise RecordError("shell.storage.bad_field", name="id", value=quote(record.id))
    return Finished(result, record)


def _uncounted(entry: Finished) -> Finished:
    """The game under an id of its own, where it keeps no namesake from being counted."""
    result, record = entry
    other = result.id[:16] + result.ending
    return Finished(result._replace(id=other, counted=False), record and replace(record, id=other))


class History:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._store = documents.store
        #: Stands in for the stored totals while there is no room for them.
        self._totals: Totals | None = None

    def get(self, game_id: str) -> Finished | None:
        return self._documents.load(KIND + game_id, read_finished)

    def all(self) -> list[Finished]:
        return list(self._documents.load_all(KIND, read_finished).values())

    def results(self, *, with_moves: bool = False) -> list[Result]:
        """Oldest first. ``with_moves`` leaves out those of deleted games."""
        found = self._documents.load_all(
            KIND, lambda data: (read_result(data.get("result")), "moves" in data)
        )
        results = [result for result, whole in found.values() if whole or not with_moves]
        return sorted(results, key=lambda result: (result.finished, result.serial))

    def add(self, record: Record, state: Any, now: int) -> Kept:
        """Count a game, once however often it ends."""
        totals = self.totals()
        entry = self._placed(Finished(result_of(record, state, now, totals.results), record))
        new = self.get(entry.result.id) is None
        if new:
            totals.add(entry.result)
            self._write(entry, totals)
        return Kept(KIND + entry.result.id, new)

    def merge(self, entry: Finished) -> Kept:
        """Add a game from elsewhere, unless it is here already."""
        entry = self._placed(entry)
        key = KIND + entry.result.id
        if known := self.get(entry.result.id):
            if known.record or not entry.record or known.result.game != entry.result.game:
                return Kept(key, new=False)
            entry = Finished(known.result, entry.record)
        # It may belong in the middle of a streak.
        self._forget_totals()
        self._documents.put(key, entry.to_data())
        return Kept(key, new=True)

    def add_uncounted(self, record: Record, state: Any, now: int) -> None:
        """Keep a game that others may have played."""
        entry = Finished(result_of(record, state, now, 0), record)
        known = self.get(record.id)
        self.merge(entry if known else _uncounted(entry))

    def delete(self, game_id: str) -> None:
        if entry := self.get(game_id):
            self._write(Finished(entry.result, None), self.totals())

    def totals(self) -> Totals:
        stored = None if self._unsaved() else self._documents.load(TOTALS, read_totals)
        if known := stored or self._totals:
            return known
        totals = Totals()
        for result in self.results():
            totals.add(result)
            totals.size += self._size(KIND + result.id)
        self._keep(totals)
        return totals

    def storage_changed(self) -> None:
        self._totals = None

    def _placed(self, entry: Finished) -> Finished:
        """A second ending of a game is kept beside the first, which alone counts."""
        first = self.get(entry.result.id)
        return _uncounted(entry) if first and first.result.ending != entry.result.ending else entry

    def _write(self, entry: Finished, totals: Totals) -> None:
        key = KIND + entry.result.id
        totals.size -= self._size(key)
        self._forget_totals()
        self._documents.put(key, entry.to_data())
        totals.size += self._size(key)
        self._keep(totals)

    def _keep(self, totals: Totals) -> None:
        # Stored totals must count stored games only: the others may never get there.
        if not self._unsaved():
            self._store.cache(TOTALS, dump(totals.to_data()))
        self._totals = totals if self._unsaved() or not self._store.saved(TOTALS) else None

    def _forget_totals(self) -> None:
        self._totals = None
        self._store.cache(TOTALS, None)

    def _unsaved(self) -> bool:
        return any(key.startswith(KIND) for key in self._store.unsaved())

    def _size(self, key: str) -> int:
        text = self._store.get(key)
        return 0 if text is None else len(PREFIX + key + text)
