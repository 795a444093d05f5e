"""The pages before and after "Learn from your mistakes": the wait for the coach, and the end."""

from __future__ import annotations

from pygames.core.bots import Thinking
from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, glyph, link_button, top_bar
from pygames.match.analysis import JudgedDecision
from pygames.match.timing import Timer
from pygames.shell.screens.practice_progress import Outcome, PracticeProgress
from pygames.shell.screens.reviewed_game import LEARN, ReviewedGame

_SIGNS = {"found": "check", "shown": "eye", "skipped": "skip"}


def open_practice(shell: Shell, game: ReviewedGame) -> None:
    """Open the screen that is now due, without another step for Back."""
    shell.go(f"{game.route}/{LEARN}", replace=True)


class _PracticePage(Screen):
    def __init__(self, shell: Shell, game: ReviewedGame) -> None:
        super().__init__(shell)
        self.theme = game.record.game
        self._game = game

    def title(self) -> str:
        return self.t(self._game.learn_label)

    def _page(self, *content: Child) -> Html:
        return h(
            ".play.practice",
            top_bar(self.t, self.title(), back=self._game.route),
            h("main", content, tabindex=-1, data_focus=True),
        )


class WaitingScreen(_PracticePage):
    """Shows the coach's progress until every decision is judged."""

    def __init__(self, shell: Shell, game: ReviewedGame) -> None:
        super().__init__(shell, game)
        self._timer = Timer(shell.device)

    @property
    def state(self) -> PageState:
        return "busy"

    def enter(self) -> None:
        self._timer.think(self._judge_all(), lambda _: open_practice(self.shell, self._game))

    def _judge_all(self) -> Thinking[None]:
        while not self._game.analysis.all_judged:
            yield from self._game.analysis.analyse_next()
            self.shell.refresh()
            yield

    def leave(self) -> None:
        self._timer.cancel()

    def draw(self) -> Html:
        t = self.t
        analysis = self._game.analysis
        progress = h(
            "progress",
            value=len(analysis.judged),
            max=len(analysis.decisions),
            aria_label=t("shell.play.thinking"),
        )
        answer = h(".review-answer", h("h2", t("shell.review.judging")), progress)
        return self._page(h(".review-verdict", answer))


class EndScreen(_PracticePage):
    """Says how each mistake went. Leaving it lets the practice start afresh."""

    def __init__(self, shell: Shell, game: ReviewedGame, progress: PracticeProgress) -> None:
        super().__init__(shell, game)
        self._progress = progress

    @property
    def state(self) -> PageState:
        return "over"

    def leave(self) -> None:
        self._progress.forget()

    def draw(self) -> Html:
        t = self.t
        outcomes = self._progress.outcomes
        headline = t(self._game.why_no_mistakes())
        if outcomes:
            headline = t("shell.practice.end", found=outcomes.count("found"), count=len(outcomes))
        rows = map(self._row, self._progress.mistakes, outcomes)
        report = h(
            ".review-verdict",
            h(".review-answer", h("h2", headline), h("p", t("shell.practice.not_counted"))),
            bool(outcomes) and h("ol.practice-outcomes", rows),
        )
        again = bool(outcomes) and button(t("shell.practice.start_again"), "start_again")
        done = link_button(t("shell.practice.to_review"), self._game.route, kind="primary")
        return self._page(report, h(".review-buttons", again, done))

    def _row(self, mistake: JudgedDecision, outcome: Outcome) -> Html:
        return h(
            "li",
            glyph(_SIGNS[outcome]),
            h("span", self._game.moment(self.t, mistake.stop)),
            " ",
            h("small", self.t(f"shell.practice.{outcome}")),
            cls=f"is-{outcome}",
        )

    def actions(self) -> Actions:
        return {"start_again": lambda: open_practice(self.shell, self._game)}
