"""Finds the shared tables that are open here, without importing the code that runs them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames.core.record import Record
from pygames.shell.storage.json_store import Data, JsonStore

#: A table at which nothing has changed for this long no longer counts as open.
_STALE_AFTER_SECONDS = 12 * 3600


class OpenTable(NamedTuple):
    game: str
    route: str
    is_hosted: bool


def sharing_mode(json_store: JsonStore, record: Record) -> Literal["phone_each", "one_phone", ""]:
    """Return how the hosted table plays this game, or an empty string if it is not its game."""
    party = json_store.load(f"party:{record.game}", dict) if record.hot_seat else None
    if party is None or party.get("match") != record.id:
        return ""
    return "one_phone" if party.get("one_phone") else "phone_each"


def recent(json_store: JsonStore, key: str, now: int) -> Data:
    """Return the stored data of a shared table, or nothing if it is stale."""
    data = json_store.load(key, dict) or {}
    updated = data.get("updated")
    return data if isinstance(updated, int) and now - updated < _STALE_AFTER_SECONDS else {}


def open_tables(json_store: JsonStore, game: str, now: int) -> list[OpenTable]:
    is_hosting = recent(json_store, f"party:{game}", now)
    hosted = [OpenTable(game, f"/{game}/host", True)] if is_hosting else []
    invitation = recent(json_store, f"visit:{game}", now).get("invitation")
    visited = [OpenTable(game, f"/{game}/join/{invitation}", False)] if invitation else []
    return hosted + visited


def return_route(json_store: JsonStore, record: Record, now: int) -> str:
    """Return the route of the shared table that played this game, or else of the latest one."""
    tables = open_tables(json_store, record.game, now) if record.hot_seat else []

    def likelihood(table: OpenTable) -> tuple[bool, int]:
        data = recent(json_store, f"{'party' if table.is_hosted else 'visit'}:{table.game}", now)
        opening = data.get("opening")
        return data.get("match") == record.id, opening if isinstance(opening, int) else 0

    return max(tables, key=likelihood).route if tables else "/"
