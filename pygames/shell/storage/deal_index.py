"""An index of finished games by deal number, which spares reading the whole history."""

from __future__ import annotations

from typing import Any

from pygames.shell.storage.autosaves import Autosaves
from pygames.shell.storage.history import History, HistoryEntry

_AUTOSAVE = "deals"
#: A shorter history is quick to read, so its index is not stored.
_WORTH_KEEPING = 100


class DealIndex:
    """Finds finished games by deal number. It is stored as an autosave, as it can be rebuilt."""

    def __init__(self, history: History, autosaves: Autosaves) -> None:
        self._history = history
        self._autosaves = autosaves

    def numbers(self, game: str) -> set[int]:
        return {deal for owner, deal in self._current().values() if owner == game}

    def entries(self, game: str, deal: int) -> list[HistoryEntry]:
        ids = (game_id for game_id, known in self._current().items() if known == [game, deal])
        entries = filter(None, map(self._history.get, ids))
        return [entry for entry in entries if entry.deal_number == deal]

    def _current(self) -> dict[str, Any]:
        """Return the index, checked against the history's keys in case another tab changed them."""
        known = self._autosaves.get(_AUTOSAVE) or {}
        current = {}
        for game_id in self._history.ids():
            if deal := known.get(game_id) or self._history.deal_of(game_id):
                current[game_id] = deal
        if current != known and len(current) >= _WORTH_KEEPING:
            self._autosaves.keep(_AUTOSAVE, current)
        return current
