"""``#/review/<id>/learn``: each costly decision again on the real table, graded by the coach."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygames.core.bots import Thinking
from pygames.core.messages import Message
from pygames.kit.comparison import ShownMove
from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import button, top_bar
from pygames.match.authority import Authority
from pygames.match.practice import CoachJudge, GradedTry, PositionBefore, StillDealer, grade_try
from pygames.match.protocol import Update
from pygames.match.session import SessionState
from pygames.match.session_messages import Select
from pygames.match.timing import Timer
from pygames.shell.screens.play_parts import stage
from pygames.shell.screens.practice_pages import EndScreen, WaitingScreen, open_practice
from pygames.shell.screens.practice_progress import AUTOSAVE, PracticeProgress
from pygames.shell.screens.review_finding import (
    chances_in_words,
    chances_sheet,
    coachs_move,
    finding,
    played_move,
    reason_line,
)
from pygames.shell.screens.reviewed_game import ReviewedGame
from pygames.shell.screens.table_screen import TableScreen
from pygames.shell.storage.library import Library


def practice_screen(shell: Shell, library: Library, game: ReviewedGame) -> Screen:
    if not game.analysis.all_judged:
        return WaitingScreen(shell, game)
    progress = PracticeProgress(shell, game)
    if progress.is_finished:
        return EndScreen(shell, game, progress)
    return PracticeScreen(shell, library, game, progress)


class PracticeScreen(TableScreen):
    """One costly decision. It shows the table, the coach's answer to a try, or the best move."""

    def __init__(
        self, shell: Shell, library: Library, game: ReviewedGame, progress: PracticeProgress
    ) -> None:
        self._game = game
        self._progress = progress
        self._mistake = progress.mistakes[len(progress.outcomes)]
        self._played = game.analysis.stops[self._mistake.stop].move
        self._graded: GradedTry | None = None
        self._timer = Timer(shell.device)
        seat = game.analysis.seat
        decision = " ".join(map(str, (*game.key, seat, self._mistake.stop)))
        match = PositionBefore(game.analysis, self._mistake)
        authority = Authority(
            match, shell.device, StillDealer(seat), CoachJudge(decision, self._grade)
        )
        super().__init__(
            shell, library, authority, name=AUTOSAVE, match_id=decision, is_practice=True, seat=seat
        )

    def save(self, update: Update) -> bool:
        """Store nothing, because no move is ever made here."""
        return True

    def enter(self) -> None:
        super().enter()
        if self._progress.stage == "new":
            self.on_try_again()
        elif self._progress.stage == "graded":
            self._timer.think(self._grade(self._last_try()), lambda _: self.shell.refresh())

    def leave(self) -> None:
        self._timer.cancel()
        super().leave()

    def _last_try(self) -> tuple[Any, ...]:
        match = self.authority.match
        return tuple(match.game.parse(match.state, text) for text in self._progress.tried)

    def _grade(self, moves: tuple[Any, ...]) -> Thinking[Message]:
        match = self.authority.match
        graded = yield from grade_try(self._game.analysis, self._mistake, moves)
        self._graded = graded
        tried = [match.game.notation(match.state, move) for move in moves]
        self._progress.note_try(tried, is_good=graded.is_good)
        if self.session.state is SessionState.SENT:
            self.shell.cue("good" if graded.is_good else "bad")
        return _headline(graded)

    @property
    def _is_thinking(self) -> bool:
        return self._timer.is_set or self.session.state is SessionState.SENT

    @property
    def state(self) -> PageState:
        return "busy" if self._is_thinking else super().state

    @property
    def version_key(self) -> object:
        return self._progress.stage, self._is_thinking

    def title(self) -> str:
        progress = self._progress
        number = len(progress.outcomes) + 1
        return self.t("shell.practice.count", number=number, count=len(progress.mistakes))

    def draw(self) -> Html:
        t = self.t
        if self._progress.stage == "answer":
            content = self._answer()
        elif self._progress.stage == "graded" and self._graded:
            content = self._graded_try(self._graded)
        else:
            content = self._table()
        return h(
            ".play.practice",
            top_bar(t, self.title(), self._tools(), back=self._game.route),
            content,
        )

    def _tools(self) -> Child:
        t = self.t
        is_off = not self.session.takes_taps or self._is_thinking
        show = button(
            t("shell.practice.show_answer"),
            "show_answer",
            kind="quiet small",
            disabled=is_off or self._progress.stage == "answer",
        )
        # Once the answer is known, the page's main button leads on.
        is_off = is_off or self._shows_a_good_move
        return show, button(t("shell.practice.skip"), "go_on", kind="quiet small", disabled=is_off)

    @property
    def _shows_a_good_move(self) -> bool:
        if self._progress.stage == "graded" and self._graded:
            return self._graded.is_good
        return self._progress.stage == "answer"

    def _table(self) -> Html:
        session = self.session
        scene = replace(session.scene(), gives_advice=False)
        when = h("small", session.table.heading(scene))
        task = h(".task", h("p", self._task()), when, aria_live="polite")
        return h("main", task, stage(session, session.table.draw(scene)))

    def _task(self) -> str:
        t = self.t
        game = self._game
        if self._is_thinking:
            return t("shell.play.thinking")
        if game.table.has_many_parts(self._played):
            return t("shell.practice.rearrange")
        played = game.table.describe(game.seat_scene(t, self._mistake.stop), self._played)
        return t("shell.practice.find", move=t(played).rstrip(".。"))

    def _graded_try(self, graded: GradedTry) -> Html:
        t = self.t
        first, *follow_ups = graded.moves
        tried = ShownMove(t("shell.practice.your_try"), first, "bad", tuple(follow_ups))
        if graded.grade == "better":
            tried = tried._replace(quality="fair")
        if not graded.is_good:
            # The reason gives much of the answer away, so it waits for a second try.
            clue = graded.reason if self._progress.tries > 1 else "shell.practice.once_more"
            why = reason_line(t("shell.practice.clue"), t(clue))
            again = button(t("shell.practice.try_again"), "try_again", kind="primary")
            return self._page(t(_headline(graded)), tried, why, again)
        why = reason_line(None, t(self._mistake.verdict.best.reason))
        if graded.grade == "good":
            chance, before = chances_in_words([graded.chance, self._mistake.verdict.played_chance])
            why = reason_line(None, t("shell.practice.why_good", chance=chance, before=before))
        tried = tried._replace(quality="good")
        return self._page(t(_headline(graded)), tried, why, self._try_again_or_next())

    def _answer(self) -> Html:
        t = self.t
        why = reason_line(None, t(self._mistake.verdict.best.reason))
        best = coachs_move(t, self._mistake)
        return self._page(t("shell.practice.answer"), best, why, self._try_again_or_next())

    def _try_again_or_next(self) -> Child:
        again = button(self.t("shell.practice.try_again"), "try_again")
        return again, button(self.t("shell.practice.next"), "go_on", kind="primary")

    def _page(self, headline: str, other: ShownMove, why: Html, buttons: Child) -> Html:
        """Draw the game's move beside another one."""
        t = self.t
        game = self._game
        stop = self._mistake.stop
        heading = h(
            "header",
            h("h2", headline, cls=f"is-{other.quality}", tabindex=-1, data_focus=True),
            h("p.note", game.moment(t, stop)),
        )
        pair = played_move(game, self._mistake, t("shell.review.in_the_game")), other
        more = h(".finding-more", button(t("shell.review.figures"), "figures", kind="quiet small"))
        return h(
            "main.practice-answer",
            finding(t, game, stop, pair, heading, why, more),
            h(".review-buttons", buttons),
            inert=self.session.is_input_locked,
        )

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "try_again": self.on_try_again,
            "show_answer": self._progress.show_answer,
            "go_on": self.on_go_on,
            "figures": lambda: self.shell.open_sheet(self._figures),
        }

    def on_try_again(self) -> None:
        """Go to the table. A move of many parts is laid out, for the player to change a part."""
        move = self._last_try()[0] if self._progress.tried else self._played
        if self.session.table.has_many_parts(move):
            self.session.post(Select(move))
        self._progress.show_table()

    def on_go_on(self) -> None:
        self._progress.go_on()
        open_practice(self.shell, self._game)

    def _figures(self) -> Sheet:
        t = self.t
        verdict = self._mistake.verdict
        chances = [(t("shell.review.in_the_game"), verdict.played_chance)]
        if self._graded and self._progress.stage == "graded":
            chances.append((t("shell.practice.your_try"), self._graded.chance))
        chances.append((t("kit.common.better_move"), verdict.best_chance))
        return chances_sheet(t, self._game, chances)


def _headline(graded: GradedTry) -> Message:
    return Message(f"shell.practice.grade_{graded.grade}")
