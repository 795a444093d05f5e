"""A player's own deck is stored once, however many parked and finished games were played with it.

In place of ``deck``, such a game has ``cards``: the number under which the deck is kept.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.reading import required
from pygames.shell.storage.json_store import CARDS, SHARED_DECK_FORMAT, Data, JsonStore, dump

T = TypeVar("T")
Rows = list[object]

_KIND = f"{CARDS}:"
#: The kinds of key whose values may refer to a deck.
_USERS = ("history:", "parked:", "aside:")


def without_deck(game: Data, keep: Callable[[Rows], int | None]) -> Data:
    """Replace a game's deck by the number that ``keep`` stores it under, unless that is None."""
    if not isinstance(game.get("deck"), list) or (number := keep(game["deck"])) is None:
        return game
    rest = {name: value for name, value in game.items() if name != "deck"}
    return rest | {"format": SHARED_DECK_FORMAT, CARDS: number}


def with_deck(game: Data, find: Callable[[int], Rows | None]) -> Data:
    if CARDS not in game:
        return game
    if (rows := find(required(game, CARDS, int))) is None:
        raise RecordError("shell.storage.deck_missing")
    return game | {"format": registry.newest_format(game.get("game")), "deck": rows}


class SharedDecks:
    def __init__(self, json_store: JsonStore) -> None:
        self._json_store = json_store
        self._store = json_store.store

    def put(self, key: str, game: Data) -> None:
        self._json_store.put(key, without_deck(game, self._keep))

    def reader(self, read: Callable[[Data], T]) -> Callable[[Data], T]:
        """Wrap ``read`` so that it gets each stored game with its deck put back."""
        return lambda game: read(with_deck(game, self._find))

    def extract_decks(self, kind: str, read: Callable[[Data], T]) -> int:
        """Take the deck out of each game that holds its own copy, and return how many did."""
        shortened = 0
        for key in self._store.scan(kind):
            text = self._store.get(key) or ""
            if '"deck":[' in text and self._json_store.load(key, read) is not None:
                game = self._json_store.load(key, dict) or {}
                if CARDS in (shorter := without_deck(game, self._keep)):
                    self._json_store.put(key, shorter)
                    shortened += 1
        return shortened

    def remove_unused(self) -> None:
        store = self._store
        decks = store.scan(_KIND)
        keys = [key for kind in _USERS for key in store.scan(kind)] if decks else []
        for deck in decks:
            mention = f'"{CARDS}":{deck.removeprefix(_KIND)}'
            # The browser may still hold a game whose deletion has not been saved.
            texts = (*map(store.saved, store.unsaved()), *map(store.get, keys))
            if not any(mention in (text or "") for text in texts):
                self._json_store.remove(deck)

    def _keep(self, rows: Rows) -> int | None:
        """Store a deck and return its number, or None if the browser has no room for it."""
        text = dump({"deck": rows})
        numbers = count(crc32(text.encode(errors="replace")))
        number = next(n for n in numbers if self._store.get(f"{_KIND}{n}") in (None, text))
        self._store.cache(f"{_KIND}{number}", text)
        return number if self._store.saved(f"{_KIND}{number}") == text else None

    def _find(self, number: int) -> Rows | None:
        return self._json_store.load(f"{_KIND}{number}", lambda data: required(data, "deck", list))
