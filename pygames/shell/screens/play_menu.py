"""The menu and the log of a game in progress."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import h
from pygames.kit.screen import Actions, Answer, Dialog, Sheet, Shell
from pygames.kit.widgets import button, link_button
from pygames.match.authority import Authority
from pygames.match.session import TableSession
from pygames.match.undo import UndoHistory
from pygames.shell.assistance import cost_of_help
from pygames.shell.screens.change_players import ChangePlayers
from pygames.shell.screens.play_parts import deal_route, rules_line, show_log
from pygames.shell.storage.library import Library
from pygames.shell.storage.party_routes import sharing_mode

if TYPE_CHECKING:
    from pygames.playtests.ui.at_table import PlaytestAtTable


class PlayMenu:
    def __init__(
        self,
        shell: Shell,
        library: Library,
        authority: Authority,
        session: TableSession,
        undo: UndoHistory,
        playtest: PlaytestAtTable | None,
    ) -> None:
        self._shell = shell
        self._library = library
        self._authority = authority
        self._session = session
        self._undo = undo
        self._playtest = playtest
        self._manifest = registry.manifest(authority.match.record.game)
        self._players = ChangePlayers(shell, authority, session)

    def actions(self) -> Actions:
        return {
            "menu": partial(self._shell.open_sheet, self._menu),
            "ask": self.on_ask,
            "restart": self.on_restart,
            "log": partial(self._session.ask_for_log, partial(show_log, self._shell)),
            **self._players.actions(),
            "share": self.on_share,
        }

    @property
    def _record(self) -> Record:
        return self._authority.match.record_at(self._session.shown.moves)

    def _menu(self) -> Sheet:
        from pygames.shell.screens.settings import settings_form

        t = self._shell.t
        record = self._record
        over = self._session.shown.is_over
        shared = self._session.shown.shared
        restart = "restart" if over else "ask restart"  # A finished game has its own question.
        actions = h(
            ".actions",
            self._playtest.flag_button() if self._playtest else None,
            button(t("kit.common.rules"), "rules"),
            link_button(t("shell.play.new_game"), f"/{record.game}/new"),
            shared and not over and button(t("shell.play.seats"), "seats"),
            sharing_mode(self._library.json_store, record)
            and link_button(t("shell.play.phone_each"), f"/{record.game}/host"),
            not shared and button(t("shell.play.restart"), restart),
            deal_route(record) and button(t("shell.play.share"), "share"),
            button(t("shell.play.export"), "offer_export"),
            not over and button(t("shell.play.resign"), "ask resign", kind="danger"),
        )
        assisted = record.assisted and h("p.note", t("shell.play.was_assisted"))
        briefing = self._manifest.progress.briefing(record, self._shell)
        rules = rules_line(self._shell, record.game, record.rules, record.rules_name)
        settings = settings_form(t, self._library.settings)
        body = h(".stack", rules, briefing, actions, assisted, settings)
        return Sheet(t("shell.play.menu"), body)

    def on_ask(self, action: str) -> None:
        record = self._record
        told = [Message(f"shell.play.ask_{action}")]
        resigns = action == "resign"
        if not (record.assisted or self._manifest.progress.is_repeatable(record)):
            told += (
                self._manifest.progress.costs(record.notes, "resign")
                if resigns
                else cost_of_help(record)
            )
        label = Message(f"shell.play.{action}")
        answer = Answer(label, self._resign if resigns else self.on_restart)
        self._shell.ask(Dialog(label, told, [answer], last="danger"))

    def _resign(self) -> None:
        self._authority.resign(self._session.shown.moves)

    def on_restart(self) -> None:
        if self._session.shown.is_over or self._manifest.progress.is_repeatable(self._record):
            self._shell.start_again(replace(self._record, moves=()))
        else:
            self._undo.restart(self._session.shown.moves)

    def on_share(self) -> None:
        if route := deal_route(self._record):
            line = self._shell.device.link(route)
            if self._session.shown.is_over:
                line = self._manifest.sharing.share_line(
                    self._shell.t, self._record, self._session.shown.view, line
                )
            self._shell.share(line)
