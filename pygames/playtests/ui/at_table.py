"""What a playtest adds to a game's table: its timing, flags, and the questions after it."""

from __future__ import annotations

from functools import partial

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, link_button
from pygames.match.session import SessionState, TableSession
from pygames.playtests.feedback import MOST_FLAGS
from pygames.playtests.request import JoinedPlaytest
from pygames.playtests.stopwatch import Stopwatch
from pygames.playtests.ui.feedback_form import FeedbackForm


class PlaytestAtTable:
    def __init__(self, shell: Shell, joined: JoinedPlaytest, game_id: str) -> None:
        self._shell = shell
        self._request = joined.request
        self._game_id = game_id
        self._form = FeedbackForm(shell, joined)
        self._stopwatch = Stopwatch()
        #: How many of the record's moves have been shown. It is None if nothing can be flagged.
        self._moves_shown: int | None = None

    def follow(self, session: TableSession, moves: int | None = None) -> None:
        """Note how far the game has been shown, and add the time that this took.

        A session with real cards counts entries, so ``moves`` must then give the record's moves.
        """
        if session.state in (SessionState.DEALING, SessionState.CLOSED):
            return
        shown = session.shown
        self._moves_shown = shown.moves if moves is None else moves
        now = self._shell.device.clock()
        if seconds := self._stopwatch.seconds_to_add(now, shown.moves, is_over=shown.is_over):
            self._form.add_time(self._game_id, seconds)

    def actions(self) -> Actions:
        return {
            **self._form.actions(),
            "playtest_flag": self.on_flag,
            "playtest_questions": partial(self._shell.open_sheet, self._questions),
        }

    def flag_button(self) -> Html | None:
        if self._moves_shown is None:
            return None
        return button(self._shell.t("playtests.feedback.flag"), "playtest_flag")

    def on_flag(self) -> None:
        if self._moves_shown is None:
            return
        if len(self._form.feedback(self._game_id).flags) >= MOST_FLAGS:
            full = Message("playtests.feedback.too_many_flags", most=MOST_FLAGS)
            self._shell.notify(full, stays=True)
            return
        number = self._form.add_flag(self._game_id, self._moves_shown)
        self._shell.open_sheet(partial(self._flag_sheet, number))

    def _flag_sheet(self, number: int) -> Sheet:
        """Draw the new flag alone, since an earlier note may tell of another player's cards."""
        t = self._shell.t
        body = h(
            ".stack",
            self._form.note_field(t("playtests.feedback.note"), self._game_id, number),
            h("p.note", t("playtests.feedback.flag_stays")),
            h(
                ".actions",
                self._form.remove_button(self._game_id, number),
                button(t("playtests.feedback.done"), "close_sheet", kind="primary"),
            ),
        )
        return Sheet(t("playtests.feedback.flag"), body)

    def card(self) -> Html:
        """Draw the card at the top of the ending."""
        t = self._shell.t
        feedback = self._form.feedback(self._game_id)
        if feedback.ratings or feedback.answers:
            questions = button(t("playtests.feedback.change"), "playtest_questions")
            send = self._send_link("primary")
        else:
            questions = button(t("playtests.feedback.answer"), "playtest_questions", kind="primary")
            send = self._send_link("")
        title = h("h2", t("playtests.feedback.thanks"))
        return h("section.panel.playtest-card", title, h(".actions", questions, send))

    def _questions(self) -> Sheet:
        return self._form.sheet(self._game_id, self._send_link("primary"))

    def _send_link(self, kind: str) -> Html:
        label = self._shell.t("playtests.send.title")
        return link_button(label, f"{self._request.route}/send", kind=kind)
