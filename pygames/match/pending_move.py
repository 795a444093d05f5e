"""A move that is being built up on a table, kept so that it outlasts a reload."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygames.core.game import AnyGame
from pygames.core.messages import Message
from pygames.core.record import Seat
from pygames.kit.screen import Shell
from pygames.kit.table import Scene, Table
from pygames.match.protocol import AnyMove, Hint, Turn


class PendingMove:
    """The draft is the taps themselves, so a table needs no way to store its selection.

    Beside them lies the table's memo as it was before the first of them.
    """

    def __init__(
        self,
        shell: Shell,
        name: str,
        match_id: str,
        game: AnyGame,
        table: Table[Any, Any],
        *,
        remote: bool = False,
    ) -> None:
        """A ``remote`` move may never arrive, so its taps are kept once it is confirmed."""
        self._remote = remote
        self._shell, self._name, self._match_id = shell, f"move:{name}", match_id
        self._game, self._table = game, table

    def taps(self) -> list[str]:
        return [*self._table.actions(), "confirm"]

    def tap(self, turn: Turn, scene: Scene[Any], name: str, words: Sequence[str]) -> Any:
        """Pass a tap on to the table. Returns the move once it is confirmed."""
        confirms = name == "confirm"
        tap = words if confirms else (name, *words)
        if tap:
            self._table.actions()[tap[0]](scene, *tap[1:])
        move = self._table.move(scene) if confirms else None
        if move is not None and not (tap and self._table.asks(scene)):
            if not self._remote:
                saved_plan = self._table.saved_plan()
                self._shell.autosave(self._name, saved_plan and self._fresh("", saved_plan))
            return move
        if tap:
            kept = self._draft(turn)
            self._shell.autosave(self._name, kept | {"taps": [*kept["taps"], list(tap)]})
            self._shell.cue("tap")
        return None

    def has_begun(self, turn: Turn) -> bool:
        kept = self._draft(turn)
        return bool(kept["lit"] or kept["taps"])

    def select(self, turn: Turn, move: Any, reason: Message | None = None) -> None:
        """Light a move up. With a reason it is a hint, which is kept with it."""
        from pygames.match.wire import Wire

        self._table.select(turn.view, move)
        lit = {"lit": Wire(self._game).write(move), "reason": Wire(self._game).write(reason)}
        self._shell.autosave(self._name, self._fresh(turn.id, self._table.saved_plan()) | lit)

    def recover(self, turn: Turn, seats: tuple[Seat, ...]) -> Hint | None:
        """Build up again what had been chosen in this very turn, and return its hint, if any."""
        kept, hint = self._draft(turn), None
        self._table.restore_plan(turn.view, kept.get("memo"))
        if kept["lit"]:
            from pygames.match.wire import Wire

            move = Wire(self._game).read(kept["lit"], AnyMove)
            self._table.select(turn.view, move)
            if reason := kept.get("reason"):
                hint = Hint(turn.id, move, Wire(self._game).read(reason, Message))
        for name, *words in kept["taps"]:
            self._table.actions()[name](Scene(turn.view, self._shell.t, seats, turn.seat), *words)
        return hint

    def _draft(self, turn: Turn) -> dict[str, Any]:
        kept = self._shell.autosaved(self._name) or {}
        if kept.get("at") == turn.id:
            return kept
        return self._fresh(turn.id, kept["memo"] if kept.get("of") == self._match_id else None)

    def _fresh(self, turn_id: str, saved_plan: Any) -> dict[str, Any]:
        return {"of": self._match_id, "at": turn_id, "memo": saved_plan, "lit": "", "taps": []}
