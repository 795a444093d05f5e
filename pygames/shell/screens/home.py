"""``#/``: the games' covers, and under them whatever this player has a reason to see."""

from __future__ import annotations

from collections.abc import Collection

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.device import Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell, Tile
from pygames.kit.widgets import button, glyph, language_switch, link_button, panel, phones
from pygames.playtests import PLAYTEST
from pygames.registry import GAMES
from pygames.shell.screens.game_facts import date_and_time, facts, players
from pygames.shell.screens.statistics import statistics_panel
from pygames.shell.screens.way_in import choose_way_in
from pygames.shell.splash import covers, masthead
from pygames.shell.storage.library import Library
from pygames.shell.storage.parking import ParkedGame
from pygames.shell.storage.party_routes import OpenTable, open_tables


class HomeScreen(Screen):
    def __init__(self, shell: Shell, library: Library, signals: Collection[Signal]) -> None:
        super().__init__(shell)
        self._library = library
        self._news = signals

    def title(self) -> str:
        return self.t("shell.home.title")

    def draw(self) -> Html:
        t = self.t
        on_tables = {game: self._library.in_progress(game) for game in GAMES}
        ways = (
            choose_way_in(self.shell, game, is_in_progress=bool(record))
            for game, record in on_tables.items()
        )
        todays = list(filter(None, map(self._today, GAMES)))
        to_play = [
            h(".home-today", todays) if todays else None,
            self._in_progress(list(filter(None, on_tables.values()))),
        ]
        statistics = statistics_panel(self.shell, self._library)
        main = h(
            "main",
            map(self._playtests, GAMES),
            covers(t, ways),
            self._shared_tables(),
            to_play,
            map(self._with_real_cards, GAMES),
            statistics,
            self._for_designers(),
            self._more(has_records=any([*to_play, statistics])),
            tabindex=-1,
            data_focus=True,
        )
        return h(".home", masthead(t, language_switch(t)), main, self._foot())

    def _playtests(self, game: str) -> Html | None:
        if not (GAMES[game].playtesting and self.shell.storage(game).has_any(PLAYTEST)):
            return None
        from pygames.playtests.ui.home_panel import home_panel

        return home_panel(self.shell, game)

    def _today(self, game: str) -> Html | None:
        t = self.t
        if not (tiles := GAMES[game].progress.home_tiles(self.shell)):
            return None
        heading = h("h2", t("shell.home.today", game=t(f"{game}.cover.short")))
        links = h("ul", map(_tile, tiles))
        return h("section.home-tiles", heading, links, cls=f"home-tiles-{game}")

    def _with_real_cards(self, game: str) -> Html | None:
        t = self.t
        if not (companion := GAMES[game].companion):
            return None
        heading = h("h2", t("shell.home.real_cards", game=t(f"{game}.cover.short")))
        return h("section.home-tools", heading, h("ul", map(_tile, companion.tiles(t))))

    def _for_designers(self) -> Html:
        t = self.t
        lab = Tile("/lab", t("shell.home.lab"), t("shell.home.lab_note"))
        tiles = [lab, *(tile for game in GAMES.values() for tile in game.editors(t))]
        heading = h("h2", t("shell.home.designers"))
        return h("section.home-tools", heading, h("ul", map(_tile, tiles)))

    def _more(self, *, has_records: bool) -> Html:
        t = self.t
        return h(
            "nav.actions",
            link_button(t("shell.home.settings"), "/settings"),
            link_button(t("shell.home.about"), "/about"),
            link_button(
                t("shell.home.history" if has_records else "shell.home.restore"), "/history"
            ),
            aria_label=t("shell.home.more"),
        )

    def _in_progress(self, on_tables: list[Record]) -> Html | None:
        t = self.t
        rows = [self._row(r, t("shell.home.on_table"), f"open {r.game}") for r in on_tables]
        rows += map(self._parked, self._library.parked())
        return panel(t("shell.home.in_progress"), h("ul.in-progress", rows)) if rows else None

    def _parked(self, parked: ParkedGame) -> Html:
        when = self.t("shell.home.parked", when=date_and_time(parked.updated))
        return self._row(parked.record, when, f"resume {parked.id}")

    def _row(self, record: Record, where: str, action: str) -> Html:
        t = self.t
        details = list(filter(None, (players(t, record), *facts(self.shell, record), where)))
        resume = button(
            t("shell.home.resume"),
            action,
            kind="small",
            aria_label=self._label(record.game, details),
        )
        return self._item(record.game, details, resume)

    def _shared_tables(self) -> Child:
        """List the open shared tables, and offer to host one.

        They follow the covers, as others may be waiting there.
        """
        json_store = self._library.json_store
        now = self._library.now()
        games = GAMES if self.shell.device.has_relay() else ()
        tables = [table for game in games for table in open_tables(json_store, game, now)]
        hosted = {table.game for table in tables if table.is_hosted}
        return [
            h(".panel", h("ul.in-progress", map(self._shared, tables))) if tables else None,
            (self._host(game) for game in games if GAMES[game].has_lobby and game not in hosted),
        ]

    def _host(self, game: str) -> Html:
        t = self.t
        title = t("shell.home.with_friends", game=t(f"{game}.cover.short"))
        words = h("span", h("b", title), " ", h("small", t("shell.home.with_friends_note")))
        return h("a.home-host", phones(), words, glyph("next"), href=f"#/{game}/host")

    def _shared(self, table: OpenTable) -> Html:
        details = [self.t("shell.home.hosting" if table.is_hosted else "shell.home.visiting")]
        label = self._label(table.game, details)
        back = h(
            "a.button.small", self.t("shell.home.resume"), href=f"#{table.route}", aria_label=label
        )
        return self._item(table.game, details, back)

    def _label(self, game: str, details: list[str]) -> str:
        return self.t("shell.home.resume_game", game=self.t(f"{game}.cover.title"), facts=details)

    def _item(self, game: str, details: list[str], resume: Html) -> Html:
        line = h("p.game-facts", (h("span", fact, " ") for fact in details))
        return h("li", h("div", h("b", self.t(f"{game}.cover.short")), " ", line), resume)

    def _foot(self) -> Html:
        t = self.t
        return h(
            "footer.home-foot",
            "offline_ready" in self._news
            and h("p.offline-ready", glyph("check"), t("shell.home.offline_ready")),
            "installable" in self._news and button(t("shell.home.install"), "install"),
            h("p.note", t("shell.home.unofficial")),
        )

    def actions(self) -> Actions:
        return {
            "open": self.on_open,
            "resume": self.on_resume,
            "install": self.on_install,
            "dismiss": self.on_dismiss,
        }

    def on_dismiss(self, game: str, request_id: str) -> None:
        from pygames.playtests.joining import dismiss

        self.shell.notify(Message("playtests.welcome.dismissed"))
        dismiss(self.shell, game, request_id)

    def on_open(self, game: str) -> None:
        self.shell.go(f"/{game}")

    def on_resume(self, game_id: str) -> None:
        self.shell.resume(game_id)

    def on_install(self) -> None:
        self.shell.device.install()


def _tile(tile: Tile) -> Html:
    words = h("b", tile.title), " ", h("span", tile.done and glyph("check"), tile.detail)
    return h("li", h("a", words, href=f"#{tile.route}", cls={"is-done": tile.done}))
