"""``#/terror/companion`` and ``#/terror/score``: who sits at the real table, and its rules."""

from __future__ import annotations

from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, page
from pygames.terror.companion.entered_game import SCORE, EnteredGame, new_game, tool_of
from pygames.terror.companion.words import say
from pygames.terror.options import ID
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.setup import SetupScreen
from pygames.terror.ui.squad import Squad


class NextRealGame(NextGame):
    """The next game with real cards. People hold all of its seats but the dummies'."""

    autosave_name = "set_up:terror:real_cards"
    has_bots = False

    def __init__(self, shell: Shell, tool: str) -> None:
        super().__init__(shell)
        self._tool = tool
        self.set_shared(is_shared=True)

    def record(self, deal: int | None) -> Record:
        return new_game(super().record(deal), self._tool)


class RealTableSetup(SetupScreen):
    def __init__(self, shell: Shell, tool: str, *, is_new: bool) -> None:
        """Unless ``is_new``, a game of this tool that is on the table goes on."""
        super().__init__(shell, NextRealGame(shell, tool))
        self._tool = tool
        self._is_new = is_new

    def _is_of_this_tool(self, record: Record) -> bool:
        if not record.real_cards:
            return False
        return tool_of(record) == self._tool or (
            self._tool == SCORE and EnteredGame(record).is_sheet
        )

    def enter(self) -> None:
        storage = self.shell.storage(ID)
        last = None if self._is_new else storage.last_game()
        if last and self._is_of_this_tool(last) and last in storage.in_progress():
            self.shell.go(f"/{ID}", replace=True)

    def title(self) -> str:
        is_sheet = self._tool == SCORE
        return self.t("terror.cover.score_sheet" if is_sheet else "terror.cover.companion")

    def draw(self) -> Html:
        t = self.t
        next_game = self._next_game
        squad = Squad(t, next_game)
        form = next_game.rules_form()
        content = (
            h("p.t-real-intro", t(say("sheet_intro" if self._tool == SCORE else "intro"))),
            squad.size_and_level(),
            squad.cards(),
            h(".t-real-options", form.table_options(next_game.possible_dummies())),
            form.drafts(),
            h(".t-setup-links", button(t("kit.common.rules"), "rules", kind="quiet small")),
            h(".start-bar", self._start_button(form.name)),
        )
        return h(".t-setup.t-real-setup", page(t, self.title(), *content))
