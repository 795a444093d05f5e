"""``#/import/<packed>``: opens the game in a link."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import link_button, page, panel
from pygames.match.links import unpack


class ImportScreen(Screen):
    """Passes the game on to its table. It is seen only if the link cannot be used."""

    only_redirects = True

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)
        self._packed = "/".join(path)
        self._fault: Message | None = None

    def enter(self) -> None:
        try:
            self.shell.open_imported(unpack(self._packed), keep=False)
        except PygamesError as error:
            self._fault = error.message
            self.shell.device.announce(self.t(error.message))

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
