"""A move that is being built up on a table, kept so that it outlasts a reload."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygames.kit.screen import Shell
from pygames.kit.table import Scene, Table
from pygames.match.match import Match
from pygames.shell.storage.same_game import fingerprint


class HalfMove:
    """The draft is the taps themselves, so a table needs no way to store its selection."""

    def __init__(self, shell: Shell, name: str, match: Match, table: Table[Any, Any]) -> None:
        self._shell, self._name, self._match, self._table = shell, f"move:{name}", match, table

    def tap(self, scene: Scene[Any], name: str, arguments: Sequence[str]) -> Any:
        """Pass a tap on to the table. Returns the move once it is confirmed."""
        assert scene.decider is not None
        move = self._table.act(scene, name, arguments)
        if move is None:
            draft = self._draft(scene.decider)
            taps = [*draft["taps"], [name, *arguments]]
            self._shell.keep_draft(self._name, draft | {"taps": taps})
        else:
            self._shell.keep_draft(self._name, None)
        return move

    def select(self, seat: int, move: Any) -> None:
        match = self._match
        self._table.select(match.view(seat), move)
        lit = match.game.notation(match.state, move)
        self._shell.keep_draft(self._name, self._draft(seat) | {"lit": lit, "taps": []})

    def recover(self, seat: int) -> None:
        """Build up again what this seat had chosen in this very position, on a clear table."""
        match, draft = self._match, self._draft(seat)
        if not (draft["lit"] or draft["taps"]):
            return
        scene = Scene(match.view(seat), self._shell.t, match.seats, seat)
        if draft["lit"]:
            self._table.select(scene.view, match.game.parse(match.state, draft["lit"]))
        for name, *arguments in draft["taps"]:
            self._table.act(scene, name, arguments)

    def _draft(self, seat: int) -> dict[str, Any]:
        record = self._match.record
        at = f"{record.id} {fingerprint(record)} {seat}"
        draft = self._shell.draft(self._name)
        return draft if draft and draft["at"] == at else {"at": at, "lit": "", "taps": []}
