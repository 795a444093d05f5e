"""Which finished game had which deal, so that finding one does not read the whole history."""

from __future__ import annotations

from typing import Any

from pygames.shell.storage.autosaves import Autosaves
from pygames.shell.storage.history import History, HistoryEntry

_AUTOSAVE = "deals"
#: Fewer games than this are read in no time.
_WORTH_KEEPING = 100


class DealIndex:
    """Checked against the history's keys at each use, so no other tab can leave it wrong.

    It is kept among the drafts, since it can be done without.
    """

    def __init__(self, history: History, autosaves: Autosaves) -> None:
        self._history, self._autosaves = history, autosaves

    def numbers(self, game: str) -> set[int]:
        return {deal for owner, deal in self._current().values() if owner == game}

    def entries(self, game: str, deal: int) -> list[HistoryEntry]:
        ids = (game_id for game_id, known in self._current().items() if known == [game, deal])
        return [entry for entry in map(self._history.get, ids) if entry and entry.number == deal]

    def _current(self) -> dict[str, Any]:
        known, current = self._autosaves.get(_AUTOSAVE) or {}, {}
        for game_id in self._history.ids():
            if deal := known.get(game_id) or self._history.deal_of(game_id):
                current[game_id] = deal
        if current != known and len(current) >= _WORTH_KEEPING:
            self._autosaves.keep(_AUTOSAVE, current)
        return current
