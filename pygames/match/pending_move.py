"""The move that is being built up on a table, stored so that it outlasts a reload."""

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
    """Passes taps on to the table, and stores them, so that no table has to store its selection.

    The autosave holds the game ("of"), the turn ("at"), the saved plan as the turn began ("memo"),
    a move that was laid out whole ("lit") with a hint's "reason", and the "taps" since.
    """

    def __init__(
        self,
        shell: Shell,
        table_name: str,
        match_id: str,
        game: AnyGame,
        table: Table[Any, Any],
        is_remote: bool,
    ) -> None:
        self._shell = shell
        self._autosave_name = f"move:{table_name}"
        self._match_id = match_id
        self._game = game
        self._table = table
        self._is_remote = is_remote

    def tap(self, turn: Turn, scene: Scene[Any], name: str, words: Sequence[str]) -> Any:
        """Pass a tap on to the table. Return the move once it is confirmed."""
        confirms = name == "confirm"
        tap = words if confirms else (name, *words)
        if tap:
            self._table.actions()[tap[0]](scene, *tap[1:])
        move = self._table.move(scene) if confirms else None
        if move is not None and not (tap and self._table.needs_confirming(scene)):
            # A move that goes over the relay may never arrive, so its taps are kept.
            if not self._is_remote:
                plan = self._table.saved_plan()
                self._shell.autosave(self._autosave_name, plan and self._blank("", plan))
            return move
        if tap:
            saved = self._saved(turn)
            self._shell.autosave(self._autosave_name, saved | {"taps": [*saved["taps"], list(tap)]})
            self._shell.cue("tap")
        return None

    def has_begun(self, turn: Turn) -> bool:
        saved = self._saved(turn)
        return bool(saved["lit"] or saved["taps"])

    def select(self, turn: Turn, move: Any, reason: Message | None = None) -> None:
        """Lay a whole move out on the table. A hint's reason is stored with it."""
        from pygames.match.wire import Wire

        self._table.select(turn.view, move)
        saved = self._blank(turn.id, self._table.saved_plan())
        saved["lit"] = Wire(self._game).write(move)
        saved["reason"] = Wire(self._game).write(reason)
        self._shell.autosave(self._autosave_name, saved)

    def restore(self, turn: Turn, seats: tuple[Seat, ...]) -> Hint | None:
        """Build up again what had been chosen in this very turn. Return its hint, if it had one."""
        saved = self._saved(turn)
        hint = None
        self._table.restore_plan(turn.view, saved.get("memo"))
        if saved["lit"]:
            from pygames.match.wire import Wire

            move = Wire(self._game).read(saved["lit"], AnyMove)
            self._table.select(turn.view, move)
            if reason := saved.get("reason"):
                hint = Hint(turn.id, move, Wire(self._game).read(reason, Message))
        for name, *words in saved["taps"]:
            self._table.actions()[name](Scene(turn.view, self._shell.t, seats, turn.seat), *words)
        return hint

    def _saved(self, turn: Turn) -> dict[str, Any]:
        """Return this turn's autosave. Of an earlier turn in this game, only the plan is kept."""
        saved = self._shell.autosaved(self._autosave_name) or {}
        if saved.get("at") == turn.id:
            return saved
        return self._blank(turn.id, saved["memo"] if saved.get("of") == self._match_id else None)

    def _blank(self, turn_id: str, plan: Any) -> dict[str, Any]:
        return {"of": self._match_id, "at": turn_id, "memo": plan, "lit": "", "taps": []}
