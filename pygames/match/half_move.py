"""A move that is being built up on a table, kept so that it outlasts a reload."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygames.core.game import AnyGame
from pygames.core.record import Seat
from pygames.kit.screen import Shell
from pygames.kit.table import Scene, Table
from pygames.match.protocol import AnyMove, Turn


class HalfMove:
    """The draft is the taps themselves, so a table needs no way to store its selection."""

    def __init__(self, shell: Shell, name: str, game: AnyGame, table: Table[Any, Any]) -> None:
        self._shell, self._name, self._game, self._table = shell, f"move:{name}", game, table

    def taps(self) -> list[str]:
        return [*self._table.actions(), "confirm"]

    def tap(self, turn: Turn, scene: Scene[Any], name: str, words: Sequence[str]) -> Any:
        """Pass a tap on to the table. Returns the move once it is confirmed."""
        if name == "confirm":
            return self._confirm(scene, words)
        self._table.actions()[name](scene, *words)
        draft = self._draft(turn)
        self._shell.keep_draft(self._name, draft | {"taps": [*draft["taps"], [name, *words]]})
        self._shell.cue("tap")
        return None

    def _confirm(self, scene: Scene[Any], last_tap: Sequence[str]) -> Any:
        if last_tap:
            self._table.actions()[last_tap[0]](scene, *last_tap[1:])
        if (move := self._table.move(scene)) is not None:
            self._shell.keep_draft(self._name, None)
        return move

    def has_begun(self, turn: Turn) -> bool:
        draft = self._draft(turn)
        return bool(draft["lit"] or draft["taps"])

    def select(self, turn: Turn, move: Any) -> None:
        from pygames.match import wire

        self._table.select(turn.view, move)
        self._shell.keep_draft(self._name, {"at": turn.id, "lit": wire.write(move), "taps": []})

    def recover(self, turn: Turn, seats: tuple[Seat, ...]) -> None:
        """Build up again what had been chosen in this very turn, on a clear table."""
        draft = self._draft(turn)
        if draft["lit"]:
            from pygames.match import wire

            self._table.select(turn.view, wire.read(draft["lit"], AnyMove, self._game))
        for name, *words in draft["taps"]:
            self._table.actions()[name](Scene(turn.view, self._shell.t, seats, turn.seat), *words)

    def _draft(self, turn: Turn) -> dict[str, Any]:
        draft = self._shell.draft(self._name)
        return draft if draft and draft["at"] == turn.id else {"at": turn.id, "lit": "", "taps": []}
