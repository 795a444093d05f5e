"""Unfinished games that made way for another, one key each."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pygames.core.record import Record
from pygames.shell.storage.documents import Data, Documents, Kept
from pygames.shell.storage.results import branch_id, read_time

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

    @property
    def moves(self) -> int:
        return len(self.record.moves)

    def to_data(self) -> Data:
        return self.record.to_data() | {"updated": self.updated}


def read_parked(data: Data) -> Summary:
    return Summary(identified(Record.from_data(data)), read_time(data, "updated"))


def identified(record: Record) -> Record:
    return record if record.id else replace(record, id=branch_id(record))


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether ``later`` is the same game and holds every move of ``earlier``."""
    return (
        (earlier.id, earlier.game, earlier.rules) == (later.id, later.game, later.rules)
        and earlier.deck == later.deck
        and [seat.role for seat in earlier.seats] == [seat.role for seat in later.seats]
        and earlier.moves == later.moves[: len(earlier.moves)]
    )


class Parking:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def get(self, game_id: str) -> Summary | None:
        return self._documents.load(KIND + game_id, read_parked)

    def all(self) -> list[Summary]:
        """Newest first."""
        found = self._documents.load_all(KIND, read_parked).values()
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
            if leads_to(record, known.record):
                return Kept(KIND + record.id, new=False)
            if leads_to(known.record, record):
                break
            record = replace(record, id=branch_id(record))
        self._documents.put(KIND + record.id, Summary(record, updated).to_data())
        return Kept(KIND + record.id, new=True)
