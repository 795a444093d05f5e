"""Which shared tables are open here, found without loading the code that runs them."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.record import Record
from pygames.shell.storage.documents import Data, Documents

#: A table that nobody has opened for this long belongs to another evening.
STALE_AFTER_SECONDS = 12 * 3600


class OpenTable(NamedTuple):
    game: str
    route: str
    is_hosted: bool


def is_shared_out(documents: Documents, record: Record) -> bool:
    """Whether this game is being played with a phone each."""
    party = documents.load(f"party:{record.game}", dict) if record.hot_seat else None
    return party is not None and party.get("match") == record.id and not party.get("one_phone")


def open_tables(documents: Documents, game: str, now: int) -> list[OpenTable]:
    def recent(kind: str) -> Data:
        data = documents.load(f"{kind}:{game}", dict) or {}
        opened = data.get("opening")
        return data if isinstance(opened, int) and now - opened < STALE_AFTER_SECONDS else {}

    hosted = [OpenTable(game, f"/{game}/host", True)] if recent("party") else []
    invitation = recent("visit").get("invitation")
    visited = [OpenTable(game, f"/{game}/join/{invitation}", False)] if invitation else []
    return hosted + visited
