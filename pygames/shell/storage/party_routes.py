"""Which shared tables are open here, found without loading the code that runs them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames.core.record import Record
from pygames.shell.storage.documents import Data, Documents

#: A table that nobody has opened for this long belongs to another evening.
STALE_AFTER_SECONDS = 12 * 3600


class OpenTable(NamedTuple):
    game: str
    route: str
    is_hosted: bool


def how_shared(documents: Documents, record: Record) -> Literal["phone_each", "one_phone", ""]:
    """How the game of the table that is hosted here is being played, if this is that game."""
    party = documents.load(f"party:{record.game}", dict) if record.hot_seat else None
    if party is None or party.get("match") != record.id:
        return ""
    return "one_phone" if party.get("one_phone") else "phone_each"


def open_tables(documents: Documents, game: str, now: int) -> list[OpenTable]:
    def recent(kind: str) -> Data:
        data = documents.load(f"{kind}:{game}", dict) or {}
        opened = data.get("opening")
        return data if isinstance(opened, int) and now - opened < STALE_AFTER_SECONDS else {}

    hosted = [OpenTable(game, f"/{game}/host", True)] if recent("party") else []
    invitation = recent("visit").get("invitation")
    visited = [OpenTable(game, f"/{game}/join/{invitation}", False)] if invitation else []
    return hosted + visited
