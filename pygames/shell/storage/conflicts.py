"""When another tab has written a key whose change waited in our memory, both sides are kept."""

from __future__ import annotations

import json
from functools import partial

from pygames.registry import GAMES
from pygames.shell.storage.documents import Documents, SetAside
from pygames.shell.storage.history import History
from pygames.shell.storage.parking import Parking
from pygames.shell.storage.shelves import Shelves, kinds, read_item
from pygames.shell.storage.tables import Tables


def reconcile(
    documents: Documents, tables: Tables, parking: Parking, history: History, shelves: Shelves
) -> None:
    def merge(key: str, text: str) -> str:
        """Returns the key that now holds our side."""
        match key.split(":", 2):
            case ["parked", *_]:
                return parking.add(*parking.read(json.loads(text)), beside=None).key
            case ["history", *_]:
                return history.merge(history.read(json.loads(text))).key
            case ["aside", _, origin]:
                return documents.keep_aside(SetAside(origin, text))
            case [kind, *_] if kind in kinds():
                shelves.merge(read_item(kind, json.loads(text)))
        # Of two sets of settings, the other tab's is the later.
        return key

    store = documents.store
    # Tables come last, since a game that gives way is parked among the others.
    for key in sorted(store.unsaved(), key=lambda key: key in GAMES):
        if not store.overtaken(key):
            continue
        if key in GAMES:
            tables.peek(key)
        elif (text := store.get(key)) is None:
            store.abandon(key)
        else:
            store.redo(key, partial(merge, key, text))
