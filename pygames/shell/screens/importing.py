"""One game on its way in: from ``#/import/<packed>``, or from a file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.core.play import checked
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import link_button, page, panel
from pygames.shell.storage.library import Library
from pygames.shell.storage.links import unpack
from pygames.shell.storage.parking import identified, leads_to


def open_imported(shell: Shell, library: Library, source: Record, *, keep: bool) -> None:
    """Play on, or review a finished game and perhaps keep it. A faulty one changes nothing."""
    record, state = checked(source)
    if state.over or record.resigned:
        if keep:
            library.history.add_uncounted(identified(record), state, library.now())
        shell.review(record)
        return
    known = library.find(record.id) if record.id else None
    if known and (known.assisted or not leads_to(known, record)):
        # Going back to a position is an undo: the player has seen what comes next.
        record = replace(record, assisted=True)
    shell.start(record)


class ImportScreen(Screen):
    """Seen only when the link cannot be used."""

    def __init__(self, shell: Shell, library: Library, path: Sequence[str]) -> None:
        super().__init__(shell)
        self._library = library
        self._packed = "/".join(path)
        self._fault: Message | None = None

    def enter(self) -> None:
        try:
            open_imported(self.shell, self._library, unpack(self._packed), keep=False)
        except PygamesError as error:
            self._fault = error.message
            self.shell.host.announce(self.t(error.message))

    def title(self) -> str:
        return self.t("shell.sharing.shared_game")

    def draw(self) -> Html:
        t = self.t
        return page(
            t,
            self.title(),
            panel(
                t("shell.sharing.cannot_open"),
                h("p.caution", t(self._fault)) if self._fault else None,
                h("p", t("shell.sharing.untouched")),
                link_button(t("kit.common.home"), "/", kind="primary"),
            ),
        )
