"""``#/<game>``, when the game on the table is played with real cards."""

from __future__ import annotations

from functools import partial

from pygames.core.record import Record
from pygames.kit.companion import Companion
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, glyph_button, link_button, top_bar
from pygames.match.authority import Authority
from pygames.match.entered_match import EnteredMatch, PeopleEnterIt
from pygames.match.headless import with_id_and_seeds
from pygames.match.session import SessionState
from pygames.shell.screens import play_parts
from pygames.shell.screens.game_facts import has_review
from pygames.shell.screens.stored_game import StoredGameScreen
from pygames.shell.storage.library import Library


class CompanionScreen(StoredGameScreen):
    def __init__(
        self, shell: Shell, library: Library, stored: Record, companion: Companion
    ) -> None:
        match = EnteredMatch(with_id_and_seeds(stored, shell.device.random_number), companion)
        people = PeopleEnterIt()
        authority = Authority(match, shell.device, dealer=people, judge=people)
        self._companion = companion
        self._table = companion.table(shell)
        super().__init__(shell, library, authority, stored, self._table)

    @property
    def version_key(self) -> object:
        return super().version_key, self._table.keys_shown(self.session.scene())

    def handle_message(self) -> None:
        super().handle_message()
        if self._playtest and not self._companion.is_score_sheet(self._saved):
            self._playtest.follow(self.session, len(self._saved.moves))

    def draw(self) -> Html:
        t = self.t
        session = self.session
        scene = session.scene()
        if session.state is SessionState.OVER:
            content = self._ending().draw(self._next_links())
        else:
            content = self._table.draw(scene)
        tools: Child
        if session.shown.is_over:
            tools = play_parts.skip_or_hint(t, session, hints=False)
        else:
            tools = self._table.tools(scene)
        menu = glyph_button("menu", t("shell.play.menu"), "menu")
        return h(
            ".play",
            top_bar(t, self._table.heading(scene), tools, menu),
            h("main", play_parts.stage(session, content)),
        )

    def _new_game_link(self) -> Html:
        return link_button(self.t("shell.play.new_game"), self._companion.new_route(self._saved))

    def _next_links(self) -> Html:
        t = self.t
        record = self._saved
        can_reopen = bool(record.entries) and not record.resigned
        correct = can_reopen and button(t("shell.play.correct"), "reopen")
        rematch = button(t("shell.play.rematch"), "rematch", kind="primary")
        review = link_button(t("shell.play.review"), f"/review/{record.id}")
        return h(
            ".next-links",
            h(".actions", correct, self._new_game_link()),
            h(".actions.next-link", rematch, has_review(record) and review),
        )

    def _menu(self) -> Sheet:
        from pygames.shell.screens.settings import settings_form

        t = self.t
        record = self._saved
        actions = h(
            ".actions",
            self._playtest.flag_button() if self._playtest else None,
            button(t("kit.common.rules"), "rules"),
            self._new_game_link(),
            button(t("shell.play.export"), "offer_export"),
            not self.session.shown.is_over and self._table.menu_buttons(self.session.scene()),
        )
        rules = play_parts.rules_line(self.shell, record.game, record.rules, record.rules_name)
        settings = settings_form(t, self._library.settings)
        return Sheet(t("shell.play.menu"), h(".stack", rules, actions, settings))

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "menu": partial(self.shell.open_sheet, self._menu),
            "reopen": self.on_reopen,
            "rematch": self.on_rematch,
        }

    def on_reopen(self) -> None:
        reopened = self._companion.reopened(self._saved)
        self.authority.continue_from(EnteredMatch(reopened, self._companion))
        if has_review(reopened):
            self.shell.open_sheet(lambda: self._table.list_of_entries(self.session.scene()))

    def on_rematch(self) -> None:
        self.shell.start(self._companion.rematch(self._saved))
