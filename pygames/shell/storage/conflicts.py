"""Resolves conflicts with another tab that wrote a key while our change to it was unsaved."""

from __future__ import annotations

import json
from functools import partial

from pygames.registry import GAMES
from pygames.shell.storage.current_games import CurrentGames
from pygames.shell.storage.history import History
from pygames.shell.storage.json_store import JsonStore, SetAside
from pygames.shell.storage.parking import Parking
from pygames.shell.storage.saved_items import SavedItems, kinds, read_item


def reconcile(
    json_store: JsonStore,
    current_games: CurrentGames,
    parking: Parking,
    history: History,
    saved_items: SavedItems,
) -> None:
    """Redo each conflicting change so that both tabs' data is kept."""

    def merge(key: str, text: str) -> str:
        """Merge our text with what is stored, and return the key that now holds it."""
        match key.split(":", 2):
            case ["parked", *_]:
                return parking.add(*parking.read(json.loads(text)), on_table=None).key
            case ["history", *_]:
                return history.merge(history.read(json.loads(text))).key
            case ["aside", _, origin]:
                return json_store.keep_aside(SetAside(origin, text))
            case [kind, *_] if kind in kinds():
                saved_items.merge(read_item(kind, json.loads(text)))
        # Settings are not merged, since the other tab's are newer.
        return key

    store = json_store.store
    # Current games come last, since resolving their conflicts may add a parked game.
    for key in sorted(store.unsaved(), key=lambda key: key in GAMES):
        if not store.has_conflict(key):
            continue
        if key in GAMES:
            current_games.peek(key)  # This resolves the conflict.
        elif (text := store.get(key)) is None:
            store.abandon(key)
        else:
            store.rewrite(key, partial(merge, key, text))
