"""The game on each table, and how it makes way without being lost."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.play import checked, replay
from pygames.core.record import Record
from pygames.shell.storage.documents import Documents, Kept
from pygames.shell.storage.history import History
from pygames.shell.storage.parking import Parking, identified, leads_to

Opened = tuple[Record, Any]


class Tables:
    """A table's key is its game's id."""

    def __init__(
        self, documents: Documents, parking: Parking, history: History, now: Callable[[], int]
    ) -> None:
        self._documents = documents
        self._store = documents.store
        self._parking = parking
        self._history = history
        self._now = now
        #: The text that this tab last opened or saved, by game.
        self._seen: dict[str, str | None] = {}

    def open(self, game: str) -> Opened | None:
        opened = self.peek(game)
        self._seen[game] = self._store.get(game)
        return opened

    def peek(self, game: str) -> Opened | None:
        """A look that does not entitle this tab to save over what it finds."""
        if self._store.overtaken(game):
            self._give_way(game)
        return self._documents.load(game, lambda data: _replayed(game, Record.from_data(data)))

    def save(self, record: Record) -> bool:
        game = record.game
        if self._store.overtaken(game) or self._store.get(game) != self._seen.get(game):
            opened = self.peek(game)
            if opened and opened[0] != record:
                self._keep_unless_behind(record, opened[0])
                return False
        self._write(record)
        return True

    def start(self, record: Record) -> None:
        opened = self.peek(record.game)
        if opened and not (opened[0].id and leads_to(opened[0], record)):
            self._store.protect(record.game, until=self._put_away(*opened, beside=record).key)
        self._write(record)

    def _write(self, record: Record) -> None:
        self._seen[record.game] = text = record.to_json()
        self._store.set(record.game, text)

    def _put_away(self, record: Record, state: Any, *, beside: Record | None) -> Kept:
        if state.over or record.resigned:
            return self._history.add(identified(record), state, self._now())
        return self._parking.add(record, self._now(), beside=beside)

    def _give_way(self, game: str) -> None:
        """Another tab took the table while our game on it was only in memory."""
        ours = self._store.get(game)
        self._store.abandon(game)
        if ours is not None:
            theirs = self.peek(game)
            self._keep_unless_behind(Record.from_json(ours), theirs[0] if theirs else None)

    def _keep_unless_behind(self, ours: Record, theirs: Record | None) -> None:
        if theirs and leads_to(ours, theirs):
            return
        if self._put_away(ours, replay(ours), beside=theirs).new:
            self._store.report(Message("shell.storage.other_tab"))


def _replayed(game: str, record: Record) -> Opened:
    if record.game != game:
        raise RecordError("shell.storage.bad_field", name="game", value=record.game)
    return checked(record)
