"""Named items that players save for a game, such as decks and studies. Each has its own key."""

from __future__ import annotations

from functools import partial
from typing import Any, NamedTuple

from pygames import playtests, registry
from pygames.core.errors import RecordError
from pygames.core.reading import clean_text, normalise, required
from pygames.kit.names import free_name, unnumbered
from pygames.lab import RUN, TUNING
from pygames.shell.storage.json_store import Data, JsonStore


class Item(NamedTuple):
    game: str
    kind: str
    name: str
    value: Any

    @property
    def key(self) -> str:
        return item_key(self.game, self.kind, self.name)

    def to_data(self) -> Data:
        version = registry.manifest(self.game).stored_data.format_of_item(self.kind, self.value)
        return {"format": version, "game": self.game, "name": self.name, self.kind: self.value}


def item_key(game: str, kind: str, name: str) -> str:
    return f"{kind}:{game}:{clean_text(name)}"


def kinds() -> list[str]:
    own = (kind for game in registry.GAMES.values() for kind in game.stored_data.item_kinds)
    return [*dict.fromkeys(own), RUN, TUNING, *playtests.KINDS]


def read_item(kind: str, data: Data) -> Item:
    game = registry.manifest(normalise(required(data, "game", str)))
    name = clean_text(required(data, "name", str))
    if kind == RUN:
        from pygames.lab.saved_studies import PackedRun

        packed = PackedRun(required(data, kind, str))
        if packed.summary.study.game == game.id:
            return Item(game.id, kind, name, packed)
    elif kind == TUNING:
        from pygames.lab.tuning.saved import PackedSearch

        search = PackedSearch(required(data, kind, str))
        if search.summary.study.game == game.id:
            return Item(game.id, kind, name, search)
    elif kind in playtests.KINDS:
        from pygames.playtests.items import checked

        return Item(game.id, kind, name, checked(game.id, kind, data))
    elif kind in game.stored_data.item_kinds:
        return Item(game.id, kind, name, game.stored_data.read_item(kind, data))
    raise RecordError("shell.storage.bad_field", name="game", value=game.id)


class SavedItems:
    def __init__(self, json_store: JsonStore) -> None:
        self._json_store = json_store
        #: Each item and its stored text, by kind and key. They are cached as a study reads slowly.
        self._cache: dict[str, dict[str, tuple[str | None, Item]]] = {}

    def all(self, kind: str) -> list[Item]:
        store = self._json_store.store
        before = self._cache.get(kind, {})
        now = self._cache[kind] = {}
        for key in store.scan(f"{kind}:"):
            text = store.get(key)
            if key in before and before[key][0] == text:
                now[key] = before[key]
            elif item := self._json_store.load(key, partial(read_item, kind)):
                now[key] = text, item
        return [item for _, item in now.values()]

    def get(self, game: str, kind: str, name: str) -> Item | None:
        return self._json_store.load(item_key(game, kind, name), partial(read_item, kind))

    def keep(self, item: Item) -> None:
        self.get(item.game, item.kind, item.name)  # This sets aside one that cannot be read.
        self._json_store.put(item.key, item.to_data())

    def merge(self, item: Item) -> bool:
        """Save an item from elsewhere unless it is here already, and return whether it was saved.

        It replaces an earlier stage of itself. If another item has its name, it gets a number.
        """
        if item.kind in playtests.KINDS:
            return self._join(item)
        here = [other for other in self.all(item.kind) if other.game == item.game]
        if any(_is_contained_in(item, other) for other in here):
            return False
        earlier = (other.name for other in here if _is_contained_in(other, item))
        free = free_name(item.name, {other.name for other in here})
        self.keep(item._replace(name=next(earlier, free)))
        return True

    def _join(self, item: Item) -> bool:
        """Join a playtest's item with its namesake, and return whether that added anything."""
        from pygames.playtests.items import merged

        if here := self.get(item.game, item.kind, item.name):
            item = item._replace(value=merged(item.game, item.kind, here.value, item.value))
        if item != here:
            self._json_store.put(item.key, item.to_data())
        return item != here


def _is_contained_in(item: Item, other: Item) -> bool:
    """Whether ``other`` holds all of ``item``, ignoring a number that a restore added to a name."""
    if item.kind in (RUN, TUNING):
        return bool(item.value.summary.is_within(other.value.summary))
    return unnumbered(item.name) == unnumbered(other.name) and bool(item.value == other.value)
