"""The last picture of each solo table, which web/welcome.js shows while Python is starting."""

from __future__ import annotations

from contextlib import suppress

from pygames.core.errors import PygamesError
from pygames.core.record import Record
from pygames.kit.device import Device, Storage, StorageError
from pygames.kit.html import Html
from pygames.records import record_from_json
from pygames.registry import GAMES
from pygames.shell.storage.store import Store

#: These keys lack the store's prefix, so they wake no tab, and are never backed up or set aside.
_PREFIX = "pygames-picture:"


class TablePictures:
    """Stores a table's HTML after the release, the language and the save that it is true for."""

    def __init__(self, device: Device, store: Store) -> None:
        self._device = device
        self._store = store

    def keep(self, record: Record, language: str, html: Html) -> None:
        """Store a picture of this game, if it is the saved one and nothing else waits for room."""
        with suppress(PygamesError):
            save = self._store.saved(record.game)
            if save and not self._store.unsaved() and record_from_json(save) == record:
                text = self._heading(save, language) + html
                self._device.storage.set(_PREFIX + record.game, text)

    def has(self, game: str, language: str) -> bool:
        """Whether there is a picture of the game as it is saved."""
        with suppress(StorageError):
            if text := self._device.storage.get(_PREFIX + game):
                return text.startswith(self._heading(self._store.saved(game) or "", language))
        return False

    def drop_outdated(self, language: str) -> None:
        for game in GAMES:
            if not self.has(game, language):
                with suppress(StorageError):
                    self._device.storage.remove(_PREFIX + game)

    def _heading(self, save: str, language: str) -> str:
        return f"{self._device.release()}\n{language}\n{save}\n"


class StorageBeforePictures:
    """The browser's storage, in which the pictures give way to whatever else needs their room."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, key: str) -> str | None:
        return self._storage.get(key)

    def set(self, key: str, value: str) -> None:
        try:
            self._storage.set(key, value)
        except StorageError:
            pictures = [_PREFIX + game for game in GAMES if self._storage.get(_PREFIX + game)]
            if not pictures:
                raise
            for picture in pictures:
                self._storage.remove(picture)
            self._storage.set(key, value)

    def remove(self, key: str) -> None:
        self._storage.remove(key)

    def keys(self) -> list[str]:
        return self._storage.keys()
