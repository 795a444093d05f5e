"""What Redo can bring back, kept so that it outlasts a reload."""

from __future__ import annotations

from typing import Any

from pygames.kit.screen import Shell
from pygames.match.authority import Authority


class Redo:
    """Each position that was undone is a part of the first, so the draft holds their lengths."""

    def __init__(self, shell: Shell, authority: Authority) -> None:
        match = authority.match
        self._shell, self._authority, self._name = shell, authority, f"redo:{match.record.game}"
        kept = shell.autosaved(self._name)
        if kept and kept["id"] == match.record.id:
            moves, made = tuple(kept["moves"]), len(match.record.moves)
            if moves[:made] == match.record.moves:
                authority.undone = [moves[:length] for length in kept["lengths"] if length > made]
        self._kept = self._draft()

    def keep(self) -> None:
        if (kept := self._draft()) != self._kept:
            self._kept = kept
            self._shell.autosave(self._name, kept)

    def _draft(self) -> dict[str, Any] | None:
        record, undone = self._authority.match.record, self._authority.undone
        if not undone:
            return None
        return {"id": record.id, "moves": undone[0], "lengths": list(map(len, undone))}
