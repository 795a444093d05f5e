"""When another tab has written a key whose change waited in our memory, both sides are kept."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING

from pygames.registry import GAMES
from pygames.shell.storage.decks import read_deck
from pygames.shell.storage.documents import SetAside
from pygames.shell.storage.history import read_finished
from pygames.shell.storage.parking import read_parked

if TYPE_CHECKING:
    from pygames.shell.storage.library import Library


def reconcile(library: Library) -> None:
    store = library.store
    # Tables come last, since a game that gives way is parked among the others.
    for key in sorted(store.unsaved(), key=lambda key: key in GAMES):
        if not store.overtaken(key):
            continue
        if key in GAMES:
            library.tables.peek(key)
        elif (text := store.get(key)) is None:
            store.abandon(key)
        else:
            store.redo(key, partial(_merge, library, key, text))


def _merge(library: Library, key: str, text: str) -> str:
    """Returns the key that now holds our side."""
    match key.split(":", 2):
        case ["parked", *_]:
            record, updated = read_parked(json.loads(text))
            return library.parking.add(record, updated, beside=None).key
        case ["history", *_]:
            return library.history.merge(read_finished(json.loads(text))).key
        case ["aside", _, origin]:
            return library.documents.keep_aside(SetAside(origin, text))
        case ["deck", *_]:
            library.deck_box.merge(*read_deck(json.loads(text)))
    # Of two sets of settings, the other tab's is the later.
    return key
