"""``#/terror/companion`` and ``#/terror/score``: who sits at the real table, and its rules."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Shell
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
        """A game that was followed, and went on in the score sheet, belongs to both tools."""
        tools = {tool_of(record), SCORE} if EnteredGame(record).is_sheet else {tool_of(record)}
        return record.real_cards and self._tool in tools

    def enter(self) -> None:
        if not self._is_new and self._is_on_table():
            self.shell.go(f"/{ID}", replace=True)

    def _unfinished(self) -> Record | None:
        """Return the latest unfinished game of this tool, on the table or parked."""
        return next(filter(self._is_of_this_tool, self.shell.storage(ID).in_progress()), None)

    def _is_on_table(self) -> bool:
        unfinished = self._unfinished()
        return unfinished is not None and unfinished == self.shell.storage(ID).last_game()

    def actions(self) -> Actions:
        return {**super().actions(), "resume": self.on_resume}

    def on_resume(self) -> None:
        if self._is_on_table():
            self.shell.go(f"/{ID}")
        elif parked := self._unfinished():
            self.shell.resume(parked.id)

    def title(self) -> str:
        is_sheet = self._tool == SCORE
        return self.t("terror.cover.score_sheet" if is_sheet else "terror.cover.companion")

    def draw(self) -> Html:
        t = self.t
        next_game = self._next_game
        squad = Squad(t, next_game)
        form = next_game.rules_form()
        start = say("start_sheet") if self._tool == SCORE else Message("terror.setup.start")
        content = (
            h("p.t-real-intro", t(say("sheet_intro" if self._tool == SCORE else "intro"))),
            bool(self._unfinished()) and button(t(say("resume")), "resume", kind="t-real-resume"),
            squad.size_and_level(),
            squad.cards(),
            h(".t-real-options", form.table_options(next_game.possible_dummies())),
            form.drafts(),
            h(".t-setup-links", button(t("kit.common.rules"), "rules", kind="quiet small")),
            h(".start-bar", self._start_button(t(start), form.name)),
        )
        return h(".t-setup.t-real-setup", page(t, self.title(), *content))
