"""Work in progress, such as a half-made move or a form, saved so that it outlasts a reload.

These are the names in use. Each is stored after ``draft:``.

- ``move:<game>`` holds a half-made move, a hint and a plan, and ``show:<game>`` holds where the
  running animation sequence began. At a shared table, ``host:`` or ``guest:`` precedes the game.
- ``redo:<game>`` holds the undone moves, and ``deals`` is an index of finished games by deal.
- ``learnt:<game>`` lists the finished tutorial and the tips that were shown.
- ``lesson:<game>``, ``exercise:<game>`` and ``practice`` hold unfinished tutorials, puzzles and
  practice. The same names after ``move:`` hold their half-made moves.
- ``daily_puzzle:<game>`` holds the days whose puzzle was opened.
- ``ask:<game>`` holds a designer's messages and questions, ``playtests:counting`` which received
  games count, and ``playtests:bots`` the bots' last six comparisons.
- ``studio:<game>`` holds the studio's tab, and ``studio:<game>:reports`` and
  ``studio:<game>:advice`` its last 24 results.
- ``lab:speed`` holds how fast this device plays studies.
- ``hidden_scores:<game>`` hides the scores at a real table.
- ``set_up:<game>``, ``set_up:<game>:real_cards``, ``editor:<game>``, ``review``,
  ``lab:form:<game>``, ``lab:shown`` and ``lab:before_sweep:<game>`` hold the state of those
  screens. The lab turns any ``lab:results`` into a kept study.
- ``print:<game>``, ``print:<game>:paper`` and ``print:box`` hold the print screen's choices, and
  ``lab:needs`` the last eight measurements for its box list.
- ``wish:<game>`` holds a guest's name and role, ``host_name:<game>`` the host's name, and
  ``standings:<game>`` the host's standings.
- ``own_relay`` and ``invitation_site`` hold a host's relay and address, and ``primer:<game>``
  holds the primer's place.
"""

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
