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
        draft = shell.draft(self._name)
        if draft and draft["id"] == match.record.id:
            moves, made = tuple(draft["moves"]), len(match.record.moves)
            if moves[:made] == match.record.moves:
                authority.undone = [moves[:length] for length in draft["lengths"] if length > made]
        self._kept = self._draft()

    def keep(self) -> None:
        if (draft := self._draft()) != self._kept:
            self._kept = draft
            self._shell.keep_draft(self._name, draft)

    def _draft(self) -> dict[str, Any] | None:
        record, undone = self._authority.match.record, self._authority.undone
        if not undone:
            return None
        return {"id": record.id, "moves": undone[0], "lengths": list(map(len, undone))}
