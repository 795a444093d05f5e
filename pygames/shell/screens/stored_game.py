"""The base of the screens at ``#/<game>``, whose game is the one that is stored for that table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record, Result
from pygames.kit.device import Signal
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import Table
from pygames.match.authority import Authority
from pygames.match.protocol import Update
from pygames.match.session import SessionState
from pygames.shell.screens.play_parts import show_rules
from pygames.shell.screens.table_playtest import playtest_of
from pygames.shell.screens.table_screen import TableScreen
from pygames.shell.storage.library import Library

if TYPE_CHECKING:
    from pygames.shell.screens.ending import Ending


class StoredGameScreen(TableScreen):
    """Saves the game, gives way to another tab, and adds the finished game to the history."""

    def __init__(
        self,
        shell: Shell,
        library: Library,
        authority: Authority,
        stored: Record,
        table: Table[Any, Any] | None = None,
    ) -> None:
        record = authority.match.record
        super().__init__(
            shell,
            library,
            authority,
            name=record.game,
            match_id=record.id,
            is_practice=False,
            table=table,
        )
        self._library = library
        self._manifest = registry.manifest(record.game)
        self._saved = stored
        #: What the history has of this game, once it is over.
        self._result: Result | None = None
        self._playtest = playtest_of(shell, record)

    def leave(self) -> None:
        super().leave()
        self.shell.device.keep_awake(False)

    def signal(self, signal: Signal) -> None:
        if signal == "storage" and self._library.current(self.theme) != self._saved:
            self._yield_to_other_tab()

    def handle_message(self) -> None:
        super().handle_message()
        if self.session.state is SessionState.CLOSED:
            self._yield_to_other_tab()

    def save(self, update: Update) -> bool:
        record = self.authority.match.record_at(update.moves)
        if record != self._saved and not self._library.save(record):
            return False
        self._saved = record
        self.shell.device.keep_awake(not update.is_over)
        if update.is_over:
            self._keep_result()
        return True

    def _keep_result(self) -> None:
        match = self.authority.match
        result = self._result = self._library.finish(match.record, match.state)
        # If Undo and Redo led back to an ending that was counted without help, it stays unassisted.
        if result and result.assisted != match.record.assisted:
            match.amend(assisted=result.assisted)
            self._saved = match.record
            self._library.save(match.record)

    def _yield_to_other_tab(self) -> None:
        now = self._library.current(self.theme)
        if now is None:
            what = "removed"
        else:
            what = "went_on" if now.id == self.authority.match.record.id else "replaced"
        self.shell.notify(Message(f"shell.play.other_tab_{what}"))
        self.shell.go(f"/{self.theme}", replace=True)

    def title(self) -> str:
        return self.t(f"{self.theme}.cover.title")

    def _ending(self) -> Ending:
        from pygames.shell.screens.ending import Ending

        match = self.authority.match
        card = self._playtest.card() if self._playtest else None
        return Ending(self.shell, self._library, self.session, match, self._result, card=card)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **(self._playtest.actions() if self._playtest else {}),
            "rules": self.on_rules,
            "offer_export": self.on_offer_export,
            "export": self.on_export,
            "picture": self.on_picture,
        }

    def on_rules(self) -> None:
        show_rules(self.shell, self.theme, self._saved.rules)

    @property
    def _shown_record(self) -> Record:
        return self.authority.match.record_at(self.session.shown.moves)

    def on_offer_export(self) -> None:
        from pygames.shell.screens.sharing import export_sheet

        self.shell.open_sheet(
            lambda: export_sheet(self.shell, self._shown_record, self.session.shown.is_over)
        )

    def on_export(self, how: Literal["file", "link"]) -> None:
        from pygames.shell.screens.sharing import export

        export(self.shell, self._shown_record, how)

    def on_picture(self, how: Literal["save", "share"]) -> None:
        if self.session.state is SessionState.OVER:
            self._ending().give_picture(share=how == "share")
