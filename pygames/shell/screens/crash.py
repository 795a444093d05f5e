"""What the player sees after an error that we did not expect."""

from __future__ import annotations

import traceback
from contextlib import suppress

from pygames.kit.device import PageState, StorageError
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, page
from pygames.records import record_json
from pygames.registry import GAMES
from pygames.shell.storage.library import Library


class CrashScreen(Screen):
    def __init__(self, shell: Shell, library: Library, error: Exception) -> None:
        super().__init__(shell)
        traceback.print_exception(error)
        self._details = "".join(traceback.format_exception(error))
        self._saves = {game: text for game in GAMES if (text := self._save_of(library, game))}

    def _save_of(self, library: Library, game: str) -> str | None:
        # Reading the save may be the very thing that failed; its raw text is then the next best.
        with suppress(Exception):
            if record := library.current(game):
                return record_json(record)
        with suppress(StorageError):
            return self.shell.device.storage.get(f"pygames:{game}")
        return None

    @property
    def state(self) -> PageState:
        return "error"

    def title(self) -> str:
        return self.t("shell.app.crash_title")

    def draw(self) -> Html:
        t = self.t
        downloads = (
            button(t("shell.app.download_save", game=t(f"{game}.cover.short")), f"download {game}")
            for game in self._saves
        )
        return page(
            t,
            self.title(),
            h("p", t("shell.app.crash_text")),
            h(".actions", button(t("shell.app.go_on"), "go_on", kind="primary"), downloads),
            h("details", h("summary", t("shell.app.details")), h("pre", self._details, lang="en")),
        )

    def actions(self) -> Actions:
        return {"download": self.on_download, "go_on": self.on_go_on}

    def on_download(self, game: str) -> None:
        data = self._saves[game].encode(errors="replace")
        self.shell.device.download(f"{game}-save.json", data, "application/json")

    def on_go_on(self) -> None:
        self.shell.go("/")
