"""The sheets of a game in progress: its menu, log, rules, seats and export."""

from __future__ import annotations

from typing import Any, Literal

from pygames.core.bots import BOT_LEVELS, LEVELS
from pygames.core.game import TABLE
from pygames.core.messages import Message
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.screen import Sheet, Shell
from pygames.kit.table import Scene, Table, presenter
from pygames.kit.widgets import button, field, link_button, question_body, select
from pygames.match.match import Match, frames_of
from pygames.shell.assistance import cost_of_help
from pygames.shell.storage.library import Library


class PlayMenu:
    def __init__(
        self, shell: Shell, library: Library, match: Match, table: Table[Any, Any]
    ) -> None:
        self._shell = shell
        self._library = library
        self._match = match
        self._table = table
        self._presenter = presenter(match.record.game)

    def on_menu(self) -> None:
        self._shell.open_sheet(self._menu)

    def _menu(self) -> Sheet:
        from pygames.shell.screens.settings import settings_form

        t, match, record = self._shell.t, self._match, self._match.record
        can_share = self._presenter.share_line(record, match.view(TABLE), self._shell) is not None
        restart = "restart" if match.over else "ask restart"  # The first asks for itself.
        actions = h(
            ".actions",
            button(t("kit.common.rules"), "rules"),
            link_button(t("shell.play.new_game"), f"/{record.game}/new"),
            match.shared and not match.over and button(t("shell.play.seats"), "seats"),
            not match.shared and button(t("shell.play.restart"), restart),
            can_share and button(t("shell.play.share"), "share"),
            button(t("shell.play.export"), "offer_export"),
            not match.over and button(t("shell.play.resign"), "ask resign", kind="danger"),
        )
        assisted = record.assisted and h("p.note", t("shell.play.was_assisted"))
        body = h(".stack", actions, assisted, settings_form(t, self._library.settings))
        return Sheet(t("shell.play.menu"), body)

    def on_ask(self, action: str) -> None:
        def dialog() -> Sheet:
            t, record = self._shell.t, self._match.record
            told = [Message(f"shell.play.ask_{action}")]
            if action == "restart" and not record.assisted:
                told += cost_of_help(record)
            if action == "resign" and record.daily and not record.assisted:
                told.append(Message("shell.play.resign_daily"))
            ahead = button(t(f"shell.play.{action}"), action, kind="danger")
            return Sheet(t(f"shell.play.{action}"), question_body(t, map(t, told), ahead))

        self._shell.open_sheet(dialog)

    def on_rules(self) -> None:
        def rules() -> Sheet:
            t, match = self._shell.t, self._match
            changes = changes_in_words(t, match.game, match.record.rules)
            in_force = bool(changes) and h(
                ".panel", h("h3", t("shell.play.in_force")), h("ul", (h("li", c) for c in changes))
            )
            rulebook = self._presenter.rules(t, match.record.rules)
            return Sheet(t("kit.common.rules"), h(".stack", in_force, rulebook))

        self._shell.open_sheet(rules)

    def on_log(self) -> None:
        record, seats = self._match.record, self._match.seats
        beats = [
            self._table.beat(Scene(frame.view, self._shell.t, seats, event=frame.event))
            for frame in frames_of(record, self._match.audience)
        ]

        def log() -> Sheet:
            t = self._shell.t
            sections: list[list[Html]] = [[]]
            for beat in filter(None, beats):
                if beat.heading:
                    sections.append([])
                sections[-1].append(h("h3" if beat.heading else "p", t(beat.text)))
            newest_first = (h("section", lines) for lines in reversed(sections) if lines)
            return Sheet(t("shell.play.log"), h(".log", newest_first))

        self._shell.open_sheet(log)

    def on_seats(self) -> None:
        self._shell.open_sheet(self._seats)

    def _seats(self) -> Sheet:
        t = self._shell.t
        fields = []
        for number, seat in enumerate(self._match.seats):
            name = t("kit.common.text", text=seat_name(self._match.game.id, seat))
            options = [("person", t("shell.play.person"))] + [
                (level, t("shell.play.bot", level=t(f"kit.common.level_{level}")))
                for level in BOT_LEVELS
                if level in LEVELS or level == seat.bot
            ]
            fields.append(
                field(name, select(name, f"seat {number}", options, seat.bot or "person"))
            )
        return Sheet(t("shell.play.seats"), h(".stack", h("p", t("shell.play.seats_note")), fields))

    def on_offer_export(self) -> None:
        from pygames.shell.screens.sharing import export_sheet

        match = self._match
        self._shell.open_sheet(lambda: export_sheet(self._shell, match.record, match.over))

    def on_export(self, how: Literal["file", "link"]) -> None:
        from pygames.shell.screens.sharing import export

        export(self._shell, self._match.record, how)
