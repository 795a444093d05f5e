"""One game's part of the library, which implements ``kit.screen.GameStorage``."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from pygames.core.record import Record
from pygames.shell.storage.library import Library
from pygames.shell.storage.saved_items import Item, item_key


class PerGameStorage:
    def __init__(self, library: Library, game: str) -> None:
        self._library = library
        self._game = game

    def last_game(self) -> Record | None:
        return self._library.current(self._game)

    def in_progress(self) -> list[Record]:
        parked = [other.record for other in self._library.parked() if other.game == self._game]
        on_table = self._library.in_progress(self._game)
        return [on_table, *parked] if on_table else parked

    def finished(self) -> Iterator[Record]:
        history = self._library.history
        for entry in map(history.get, history.ids()):
            if entry and entry.record and entry.record.game == self._game:
                yield entry.record

    def has_results(self) -> bool:
        return any(group.game == self._game for group in self._library.history.totals().level_stats)

    def deals_seen(self) -> set[int]:
        return self._library.deals_seen(self._game)

    def lists(self) -> Mapping[str, set[str]]:
        return self._library.history.totals().lists

    def items(self, kind: str) -> dict[str, Any]:
        return {
            item.name: item.value
            for item in self._library.saved_items.all(kind)
            if item.game == self._game
        }

    def names(self, kind: str) -> list[str]:
        prefix = item_key(self._game, kind, "")
        return [key.removeprefix(prefix) for key in self._library.store.scan(prefix)]

    def item(self, kind: str, name: str) -> Any:
        found = self._library.saved_items.get(self._game, kind, name)
        return found and found.value

    def has(self, kind: str, name: str) -> bool:
        return self._library.saved_items.get(self._game, kind, name) is not None

    def has_any(self, kind: str) -> bool:
        return any(self._library.store.scan(item_key(self._game, kind, "")))

    def keep(self, kind: str, name: str, item: object) -> None:
        self._library.keep_item(Item(self._game, kind, name, item))

    def merge(self, kind: str, name: str, item: object) -> bool:
        return self._library.saved_items.merge(Item(self._game, kind, name, item))

    def is_saved(self, kind: str, name: str) -> bool:
        return item_key(self._game, kind, name) not in self._library.store.unsaved()

    def forget(self, kind: str, name: str) -> None:
        self._library.json_store.remove(item_key(self._game, kind, name))
