"""The decks that a player made, one key each."""

from __future__ import annotations

from pygames.core.reading import clean_text, required
from pygames.core.record import Record
from pygames.kit.screen import SavedDeck
from pygames.match.play import replay
from pygames.shell.storage.documents import FORMAT, Data, Documents

_KIND = "deck:"


def deck_data(game: str, deck: SavedDeck) -> Data:
    return {"format": FORMAT, "game": game, "name": deck.name, "deck": list(deck.rows)}


def read_deck(data: Data) -> tuple[str, SavedDeck]:
    """A deck and its game, which must be able to start with it."""
    rows = required(data, "deck", list)
    record = Record.from_data({"format": 1, "game": data.get("game"), "deck": rows, "moves": []})
    replay(record)
    return record.game, SavedDeck(clean_text(required(data, "name", str)), record.deck or ())


class Decks:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def of(self, game: str) -> list[SavedDeck]:
        found = self._documents.load_all(_KIND, read_deck).values()
        return [deck for owner, deck in found if owner == game]

    def keep(self, game: str, deck: SavedDeck) -> None:
        """Replaces a deck of the same name."""
        key = _key(game, deck.name)
        self._documents.load(key, read_deck)  # sets aside one that cannot be read
        self._documents.put(key, deck_data(game, deck))

    def merge(self, game: str, deck: SavedDeck) -> bool:
        """Keep a deck that is missing here, under a numbered name if its own is taken."""
        name, number = deck.name, 1
        while known := self._documents.load(_key(game, name), read_deck):
            if known[1].rows == deck.rows:
                return False
            number += 1
            name = f"{deck.name} ({number})"
        self.keep(game, SavedDeck(name, deck.rows))
        return True

    def forget(self, game: str, name: str) -> None:
        self._documents.remove(_key(game, name))


def _key(game: str, name: str) -> str:
    return f"{_KIND}{game}:{clean_text(name)}"
