"""Parked games: unfinished games that were put aside for another. Each has its own key."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygames.core.record import Record
from pygames.records import record_data, record_from_data
from pygames.shell.storage.json_store import Data, JsonStore, StoredAt
from pygames.shell.storage.results import read_time
from pygames.shell.storage.same_game import branch_id, is_prefix_of, merge_positions, with_id
from pygames.shell.storage.shared_decks import SharedDecks

KIND = "parked:"


class ParkedGame(NamedTuple):
    record: Record
    #: When it was parked, in seconds since 1970.
    updated: int

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def game(self) -> str:
        return self.record.game

    def to_data(self) -> Data:
        return record_data(self.record) | {"updated": self.updated}


def read_parked(data: Data) -> ParkedGame:
    return ParkedGame(with_id(record_from_data(data)), read_time(data, "updated"))


class Parking:
    def __init__(self, json_store: JsonStore, decks: SharedDecks) -> None:
        self._json_store = json_store
        self._decks = decks
        self.read = decks.reader(read_parked)

    def get(self, game_id: str) -> ParkedGame | None:
        return self._json_store.load(KIND + game_id, self.read)

    def all(self) -> list[ParkedGame]:
        """Return the parked games, newest first."""
        found = self._json_store.load_all(KIND, self.read).values()
        return sorted(found, key=lambda parked: -parked.updated)

    def add(self, record: Record, updated: int, *, on_table: Record | None) -> StoredAt:
        """Park a game, unless the same or a later position of it is already parked.

        It gets a new id if a different game has its id: a parked one, or the one ``on_table``.
        """
        record = with_id(record)
        if on_table and on_table.id == record.id:
            record = replace(record, id=branch_id(record))
        while known := self.get(record.id):
            if is_prefix_of(record, known.record):
                return StoredAt(KIND + record.id, is_new=False)
            if is_prefix_of(known.record, record):
                record = merge_positions(known.record, record)
                break
            record = replace(record, id=branch_id(record))
        self._decks.put(KIND + record.id, ParkedGame(record, updated).to_data())
        return StoredAt(KIND + record.id, is_new=True)

    def release(self, game_id: str, *, once_saved: str) -> None:
        """Remove a parked game as soon as its copy under the key ``once_saved`` is saved."""
        self._json_store.store.protect(KIND + game_id, until=once_saved)
        self._json_store.remove(KIND + game_id)
