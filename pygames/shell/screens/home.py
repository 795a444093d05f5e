"""``#/``: the covers, games in progress, statistics, and the way to everything else."""

from __future__ import annotations

from collections.abc import Collection

from pygames.core.registry import GAMES
from pygames.kit.host import Signal
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import button, glyph, language_switch, link_button, panel
from pygames.shell.screens.statistics import statistics_panel
from pygames.shell.splash import covers, masthead
from pygames.shell.storage.library import Library


class HomeScreen(Screen):
    def __init__(self, shell: Shell, library: Library, news: Collection[Signal]) -> None:
        super().__init__(shell)
        self._library = library
        self._news = news

    def title(self) -> str:
        return self.t("shell.home.title")

    def draw(self) -> Html:
        t = self.t
        on_tables = self._moves_on_tables()
        more = (
            link_button(t(f"shell.home.{name}"), f"/{name}")
            for name in ("lab", "history", "settings", "about")
        )
        main = h(
            "main",
            covers(t, on_tables),
            self._in_progress(on_tables),
            statistics_panel(t, self._library),
            h("nav.actions", more, aria_label=t("shell.home.more")),
            tabindex=-1,
            data_focus=True,
        )
        return h(".home", masthead(t, language_switch(t)), main, self._foot())

    def _moves_on_tables(self) -> dict[str, int]:
        """How far each unfinished game on a table has come."""
        tables = filter(None, map(self._library.open, GAMES))
        return {r.game: len(r.moves) for r, state in tables if not (state.over or r.resigned)}

    def _in_progress(self, on_tables: dict[str, int]) -> Html | None:
        rows = [
            self._row(game, moves, "on_table", f"open {game}") for game, moves in on_tables.items()
        ]
        rows += [
            self._row(parked.game, parked.moves, "parked", f"resume {parked.id}")
            for parked in self._library.parked()
        ]
        return panel(self.t("shell.home.in_progress"), h("ul.in-progress", rows)) if rows else None

    def _row(self, game: str, moves: int, where: str, action: str) -> Html:
        t = self.t
        title, progress = t(f"{game}.cover.title"), t("shell.home.moves", count=moves)
        label = t("shell.home.resume_game", game=title, moves=progress)
        return h(
            "li",
            h("span", title, h("span.note", progress, " · ", t(f"shell.home.{where}"))),
            button(t("shell.home.resume"), action, kind="small", aria_label=label),
        )

    def _foot(self) -> Html:
        t = self.t
        return h(
            "footer.home-foot",
            "offline_ready" in self._news
            and h("p.offline-ready", glyph("check"), t("shell.home.offline_ready")),
            "installable" in self._news and button(t("shell.home.install"), "install"),
            h("p.note", t("shell.home.unofficial")),
        )

    def on_open(self, game: str) -> None:
        self.shell.go(f"/{game}")

    def on_resume(self, game_id: str) -> None:
        self.on_open(self._library.resume(game_id).game)

    def on_install(self) -> None:
        self.shell.host.install()
