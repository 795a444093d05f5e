"""The base of the screens whose authority is on this device, such as a game or a puzzle."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from pygames.kit.device import PageState
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.table import Table
from pygames.match.authority import Authority
from pygames.match.protocol import Request, Update
from pygames.match.session import TableSession, TableSetup
from pygames.shell.storage.library import Library


class TableScreen(Screen):
    """Connects a session to an authority. A subclass saves the game, and draws round the table."""

    def __init__(
        self,
        shell: Shell,
        library: Library,
        authority: Authority,
        *,
        name: str,
        match_id: str,
        is_practice: bool,
        seat: int | None = None,
        table: Table[Any, Any] | None = None,
    ) -> None:
        """With ``seat``, the table shows only that seat's view, and never a curtain."""
        super().__init__(shell)
        self.theme = game = authority.match.record.game
        self.authority = authority
        setup = TableSetup(game, match_id, name, self._send, self.save, is_practice=is_practice)
        self.session = TableSession(shell, setup, lambda: library.settings, table)
        self._connection = authority.connect(self.session.queue.append, seat)

    @abstractmethod
    def save(self, update: Update) -> bool:
        """Store the game as far as this update. Return False if play must not go on here."""

    def _send(self, request: Request) -> None:
        self.authority.answer(self._connection, request)

    def enter(self) -> None:
        self.authority.play_on()

    def leave(self) -> None:
        self.authority.stop()
        self.session.close()

    @property
    def has_messages(self) -> bool:
        return bool(self.session.queue)

    def handle_message(self) -> None:
        self.session.handle_message()

    @property
    def state(self) -> PageState:
        return self.session.page_state

    @property
    def version_key(self) -> object:
        return self.session.version_key

    def actions(self) -> Actions:
        return self.session.actions()
