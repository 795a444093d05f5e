"""Work in progress, such as a half-made move or a form, saved so that it outlasts a reload."""

from __future__ import annotations

import json
from binascii import crc32

from pygames.core.errors import PygamesError
from pygames.core.reading import MEGABYTE, read_json
from pygames.shell.storage.json_store import Data, dump, versioned
from pygames.shell.storage.store import Store

#: The page does not wake other tabs for these keys.
_KIND = "draft:"
_MAX_BYTES = 10 * MEGABYTE


class Autosaves:
    """Stores each autosave with a checksum. A damaged one is ignored, so readers need no checks."""

    def __init__(self, store: Store) -> None:
        self._store = store
        #: What this tab wrote. It is read first, and still works if storage is full or blocked.
        self._own: dict[str, str | None] = {}

    def get(self, name: str) -> Data | None:
        text = self._own[name] if name in self._own else self._store.saved(_KIND + name)
        if text is None:
            return None
        try:
            stored = versioned(read_json(text, _MAX_BYTES), name)
        except PygamesError:
            return None
        kept: Data | None = stored.get("draft")
        return kept if stored.get("checksum") == _checksum(kept) else None

    def keep(self, name: str, data: Data | None) -> None:
        """Store an autosave, or remove it if ``data`` is None."""
        text = None if data is None else dump({"checksum": _checksum(data), "draft": data})
        self._own[name] = text
        self._store.cache(_KIND + name, text)


def _checksum(data: object) -> int:
    return crc32(json.dumps(data).encode())
