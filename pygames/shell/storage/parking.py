"""Unfinished games that made way for another, one key each."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygames.core.record import Record
from pygames.records import record_data, record_from_data
from pygames.shell.storage.documents import Data, Documents, Kept
from pygames.shell.storage.results import read_time
from pygames.shell.storage.same_game import branch_id, carried_on, identified, is_within
from pygames.shell.storage.shared_decks import SharedDecks

KIND = "parked:"


class Summary(NamedTuple):
    """A parked game."""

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


def read_parked(data: Data) -> Summary:
    return Summary(identified(record_from_data(data)), read_time(data, "updated"))


class Parking:
    def __init__(self, documents: Documents, decks: SharedDecks) -> None:
        self._documents, self._decks = documents, decks
        self.read = decks.reader(read_parked)

    def get(self, game_id: str) -> Summary | None:
        return self._documents.load(KIND + game_id, self.read)

    def all(self) -> list[Summary]:
        """Newest first."""
        found = self._documents.load_all(KIND, self.read).values()
        return sorted(found, key=lambda parked: -parked.updated)

    def add(self, record: Record, updated: int, *, beside: Record | None) -> Kept:
        """Park a game.

        It gets an id of its own if it has parted ways with a namesake: one that is parked, or
        ``beside``, the game on its table.
        """
        record = identified(record)
        if beside and beside.id == record.id:
            record = replace(record, id=branch_id(record))
        while known := self.get(record.id):
            if is_within(record, known.record):
                return Kept(KIND + record.id, new=False)
            if is_within(known.record, record):
                record = carried_on(known.record, record)
                break
            record = replace(record, id=branch_id(record))
        self._decks.put(KIND + record.id, Summary(record, updated).to_data())
        return Kept(KIND + record.id, new=True)

    def release(self, game_id: str, *, once_saved: str) -> None:
        """Remove a game that has gone on under another key."""
        self._documents.store.protect(KIND + game_id, until=once_saved)
        self._documents.remove(KIND + game_id)
