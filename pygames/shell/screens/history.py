"""``#/history``: every stored game, backups, and any data that is unsaved or unreadable."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from math import ceil
from typing import Literal

from pygames.core.messages import Message
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.kit.widgets import button, glyph_button, page, panel
from pygames.registry import GAMES
from pygames.shell.screens import history_rows
from pygames.shell.screens.backup_panel import BackupPanel
from pygames.shell.screens.history_rows import Row
from pygames.shell.screens.sharing import export, export_sheet
from pygames.shell.storage.library import Library
from pygames.shell.storage.same_game import compare

PAGE_SIZE = 8


class HistoryScreen(Screen):
    """Lists the games. A tap names a row's index, so ``version_key`` changes when rows move."""

    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library
        self._backup_panel = BackupPanel(shell, library, self._read_and_measure)
        self._page = 0
        self._version = 0
        self._exporting: Row | None = None
        #: The last measured percentage in use. It is an upper limit until another tab writes.
        self._ceiling: int | None = None
        self._read_and_measure()

    def _read_and_measure(self) -> None:
        self._library.deduplicate_decks()
        self._read()
        self._ceiling = self._percent_in_use = self._library.percent_in_use()

    def _read(self) -> None:
        library = self._library
        library.stored_settings()  # This sets unreadable settings aside, so that they are listed.
        results = library.history.results(with_moves=True)
        self._ids = [result.id for result in reversed(results.values())]
        self._turn_to(self._page)

    def _turn_to(self, number: int) -> None:
        library = self._library
        self._page = max(0, min(number, self._pages - 1))
        self._version += 1
        totals = library.history.totals()
        tables = filter(None, map(library.current_games.peek, GAMES))
        self._rows = [Row(match.record) for match in tables if not match.over]
        self._rows += [Row(parked.record, parked_at=parked.updated) for parked in library.parked()]
        for game_id in self._ids[self._page * PAGE_SIZE :][:PAGE_SIZE]:
            if (entry := library.history.get(game_id)) and entry.record:
                found = library.find(game_id) or entry.record
                is_reopened = compare(found, entry.record) == "later"
                result = entry.complete_result()._replace(counted=totals.counts(entry.result))
                row = Row(entry.record, result, id_is_reused=found != entry.record)
                self._rows.append(row._replace(is_reopened=is_reopened))
        self._aside = list(library.json_store.aside().items())

    @property
    def _pages(self) -> int:
        return ceil(len(self._ids) / PAGE_SIZE)

    @property
    def state(self) -> PageState:
        return "busy" if self._backup_panel.restoring else "ready"

    @property
    def version_key(self) -> object:
        return self._version

    def signal(self, signal: Signal) -> None:
        if signal == "storage" and not self._backup_panel.restoring:
            self._ceiling = None
            self._read()

    def leave(self) -> None:
        self._backup_panel.leave()

    def title(self) -> str:
        return self.t("shell.home.history")

    def draw(self) -> Html:
        t = self.t
        rows = [(row, history_rows.game(self.shell, row, at)) for at, row in enumerate(self._rows)]
        unfinished = [html for row, html in rows if not row.result]
        finished = [html for row, html in rows if row.result]
        none = h("p.note", t("shell.history.none"))
        return page(
            t,
            self.title(),
            self._backup_panel.unsaved_warning(),
            bool(self._aside) and history_rows.set_aside(t, [item for _, item in self._aside]),
            self._backup_panel.controls(),
            bool(unfinished) and panel(t("shell.home.in_progress"), h("ul.game-list", unfinished)),
            panel(
                t("shell.history.finished"),
                h("ul.game-list", finished) if finished else none,
                self._pages > 1 and self._pager(),
            ),
            history_rows.usage(t, self._percent_in_use),
        )

    def _pager(self) -> Html:
        t = self.t
        here = self._page
        last = self._pages - 1

        def step(name: str, to: int) -> Html:
            idle = to == here or not 0 <= to <= last
            return glyph_button(name, t(f"shell.history.page_{name}"), f"page {to}", disabled=idle)

        return h(
            ".pager",
            h(
                "nav",
                step("first", 0),
                step("back", here - 1),
                h("span", f"{here + 1} / {last + 1}"),
                step("next", here + 1),
                step("last", last),
                aria_label=t("shell.history.pages"),
            ),
            button(t("shell.history.delete_page"), "ask_delete_page", kind="quiet small"),
        )

    def actions(self) -> Actions:
        return {
            **self._backup_panel.actions(),
            "page": self.on_page,
            "review": self.on_review,
            "resume": self.on_resume,
            "offer_export": self.on_offer_export,
            "export": self.on_export,
            "download_aside": self.on_download_aside,
            "ask_delete": self.on_ask_delete,
            "ask_delete_page": self.on_ask_delete_page,
            "ask_delete_aside": self.on_ask_delete_aside,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        if not self._backup_panel.restoring:
            super().act(name, arguments)

    def on_page(self, number: str) -> None:
        self._turn_to(int(number))
        where = self.t("shell.history.page", number=self._page + 1, count=self._pages)
        self.shell.device.announce(where)

    def on_review(self, index: str) -> None:
        self.shell.review(self._rows[int(index)].record)

    def on_resume(self, index: str) -> None:
        self.shell.resume(self._rows[int(index)].record.id)

    def on_offer_export(self, index: str) -> None:
        row = self._exporting = self._rows[int(index)]
        self.shell.open_sheet(lambda: export_sheet(self.shell, row.record, bool(row.result)))

    def on_export(self, how: Literal["file", "link"]) -> None:
        if self._exporting:
            export(self.shell, self._exporting.record, how)

    def on_download_aside(self, index: str) -> None:
        _, item = self._aside[int(index)]
        name = "pygames-" + re.sub(r"[^0-9A-Za-z]+", "-", item.origin)[:50] + "-set-aside.json"
        self.shell.device.download(name, item.text.encode(errors="backslashreplace"), "text/plain")

    def on_ask_delete(self, index: str) -> None:
        row = self._rows[int(index)]
        question = "ask_finished" if row.result else "ask_parked"
        self._ask(Message(f"shell.history.{question}"), lambda: self._delete([row]))

    def on_ask_delete_page(self) -> None:
        rows = [row for row in self._rows if row.result]
        self._ask(Message("shell.history.ask_page", count=len(rows)), lambda: self._delete(rows))

    def on_ask_delete_aside(self, index: str) -> None:
        key, _ = self._aside[int(index)]
        self._ask(Message("shell.history.ask_aside"), lambda: self._library.json_store.remove(key))

    def _ask(self, question: Message, deletion: Callable[[], None]) -> None:
        def delete() -> None:
            deletion()
            self._library.shared_decks.remove_unused()
            self._turn_to(self._page)
            self._ceiling = self._percent_in_use = self._library.percent_in_use(self._ceiling)
            self.shell.device.announce(self.t("shell.history.deleted"))

        answer = Answer(Message("shell.history.delete"), delete)
        self.shell.ask(Dialog(Message("shell.history.ask"), [question], [answer], last="danger"))

    def _delete(self, rows: Sequence[Row]) -> None:
        for row in rows:
            delete = self._library.delete_finished if row.result else self._library.delete_parked
            delete(row.record.id)
            if row.result and row.record.id in self._ids:
                self._ids.remove(row.record.id)
