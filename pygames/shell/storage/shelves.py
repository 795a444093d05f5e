"""What players keep for a game, such as decks: one key an item, under its kind and its name."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.reading import clean_text, fold, required
from pygames.lab import RUN
from pygames.shell.storage.documents import Data, Documents


class Item(NamedTuple):
    game: str
    kind: str
    name: str
    value: Any

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.game}:{clean_text(self.name)}"

    def to_data(self) -> Data:
        version = registry.manifest(self.game).format_of_item(self.kind, self.value)
        return {"format": version, "game": self.game, "name": self.name, self.kind: self.value}


def kinds() -> list[str]:
    own = (kind for game in registry.GAMES.values() for kind in game.shelves)
    return [*dict.fromkeys(own), RUN]


def read_item(kind: str, data: Data) -> Item:
    game = registry.manifest(fold(required(data, "game", str)))
    name = clean_text(required(data, "name", str))
    if kind == RUN:
        from pygames.lab.shelf import summary

        if summary(packed := required(data, kind, str)).study.game == game.id:
            return Item(game.id, kind, name, packed)
    elif kind in game.shelves:
        return Item(game.id, kind, name, game.read_item(kind, data))
    raise RecordError("shell.storage.bad_field", name="game", value=game.id)


class Shelves:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def all(self, kind: str) -> list[Item]:
        return list(self._documents.load_all(f"{kind}:", partial(read_item, kind)).values())

    def get(self, game: str, kind: str, name: str) -> Item | None:
        return self._namesake(Item(game, kind, name, None))

    def keep(self, item: Item) -> None:
        self._namesake(item)  # sets aside one that cannot be read
        self._documents.put(item.key, item.to_data())

    def merge(self, item: Item) -> bool:
        """Keep an item that is missing here, under a numbered name if its own is taken."""
        name, number = item.name, 1
        while known := self._namesake(item):
            if known.value == item.value:
                return False
            number += 1
            item = item._replace(name=f"{name} ({number})")
        self.keep(item)
        return True

    def _namesake(self, item: Item) -> Item | None:
        return self._documents.load(item.key, partial(read_item, item.kind))
