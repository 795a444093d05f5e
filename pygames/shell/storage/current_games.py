"""The current game on each table. One that is replaced is parked or goes to the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.record import OwnSeat, Record
from pygames.match.match import Match
from pygames.records import record_from_data, record_from_json, record_json
from pygames.registry import GAMES
from pygames.shell.storage.history import History
from pygames.shell.storage.json_store import JsonStore, StoredAt
from pygames.shell.storage.parking import Parking
from pygames.shell.storage.same_game import compare, is_prefix_of, merge_positions, with_id


class CurrentGames:
    """Stores each current game under the id of the game that is played."""

    def __init__(
        self, json_store: JsonStore, parking: Parking, history: History, now: Callable[[], int]
    ) -> None:
        self._json_store = json_store
        self._store = json_store.store
        self._parking = parking
        self._history = history
        self._now = now
        #: The text that this tab last opened or saved, by game.
        self._seen: dict[str, str | None] = {}

    def open(self, game: str) -> Match | None:
        opened = self.peek(game)
        self._seen[game] = self._store.get(game)
        return opened

    def peek(self, game: str) -> Match | None:
        """Return the game on a table. Unlike ``open``, this does not let this tab save over it."""
        if self._store.has_conflict(game):
            self._resolve_conflict(game)
        return self._json_store.load(game, lambda data: _replayed(game, record_from_data(data)))

    def save(self, record: Record) -> bool:
        game = record.game
        if self._store.has_conflict(game) or self._store.get(game) != self._seen.get(game):
            opened = self.peek(game)
            if opened and opened.record != record:
                self._keep_our_moves(record, opened.record)
                return False
        self._write(record)
        return True

    def start(self, record: Record) -> None:
        opened = self.peek(record.game)
        if opened and not (opened.record.id and is_prefix_of(opened.record, record)):
            stored_at = self._park_or_finish(opened, on_table=record)
            self._store.protect(record.game, until=stored_at.key)
        self._write(record)

    def add_to_history(self, record: Record, state: Any, own: OwnSeat | None = None) -> StoredAt:
        record = with_id(record)
        stored_at = self._history.add(record, state, self._now(), own)
        if stored_at.is_new:
            self.remove_earlier_positions(record, stored_at.key)
        return stored_at

    def remove_earlier_positions(self, ended: Record, key: str) -> None:
        """Remove the earlier positions of a game whose ending is stored under ``key``."""
        parked = self._parking.get(ended.id)
        if parked and compare(parked.record, ended) == "earlier":
            self._parking.release(ended.id, once_saved=key)
        on_table = self.find(ended.id)
        if on_table and compare(on_table, ended) == "earlier":
            self._store.protect(ended.game, until=key)
            self._json_store.remove(ended.game)

    def find(self, game_id: str) -> Record | None:
        for game in GAMES:
            # Looking at the text first spares importing and replaying the other game.
            if game_id and game_id in (self._store.get(game) or ""):
                opened = self.peek(game)
                if opened and opened.record.id == game_id:
                    return opened.record
        return None

    def _write(self, record: Record) -> None:
        self._seen[record.game] = text = record_json(record)
        self._store.set(record.game, text)

    def _park_or_finish(self, match: Match, *, on_table: Record | None) -> StoredAt:
        if match.over:
            return self.add_to_history(match.record, match.state)
        return self._parking.add(match.record, self._now(), on_table=on_table)

    def _resolve_conflict(self, game: str) -> None:
        """Leave the table to another tab that took it while our game was only in memory."""
        ours = self._store.get(game)
        self._store.abandon(game)
        if ours is not None:
            theirs = self.peek(game)
            self._keep_our_moves(record_from_json(ours), theirs.record if theirs else None)

    def _keep_our_moves(self, ours: Record, theirs: Record | None) -> None:
        """Keep any moves that our game has and the other tab's lacks."""
        ended = self._history.get(ours.id)
        if any(other and is_prefix_of(ours, other) for other in (theirs, ended and ended.record)):
            return
        if theirs and compare(ours, theirs) == "later":
            self._write(merge_positions(theirs, ours))
        elif self._park_or_finish(Match(ours), on_table=theirs).is_new:
            self._store.report(Message("shell.storage.other_tab"))


def _replayed(game: str, record: Record) -> Match:
    if record.game != game:
        raise RecordError("shell.storage.bad_field", name="game", value=record.game)
    return Match(record)
