"""A review's first screen: how well a seat played, how lucky it was, and what cost it most."""

from __future__ import annotations

from pygames import registry
from pygames.core.messages import Message, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import button, chips, glyph, link_button, top_bar
from pygames.match.analysis import JudgedDecision
from pygames.shell.screens.review_chart import chart
from pygames.shell.screens.review_finding import severity_stamp
from pygames.shell.screens.reviewed_game import LEARN, MOVES, ReviewedGame

#: Luck scores between these two count as ordinary.
_BAD_LUCK = 40
_GOOD_LUCK = 60


class VerdictScreen(Screen):
    def __init__(self, shell: Shell, game: ReviewedGame, back: str) -> None:
        super().__init__(shell)
        self.theme = game.record.game
        self._game = game
        self._back = back

    def enter(self) -> None:
        self._game.analyse()

    def leave(self) -> None:
        self._game.stop_analysing()

    def title(self) -> str:
        return self.t("shell.play.review")

    def draw(self) -> Html:
        t = self.t
        complete = self._game.analysis.complete
        figures = button(
            t("shell.review.figures"), "figures", kind="quiet small", disabled=not complete
        )
        report = h(
            ".review-verdict",
            self._seat_choice(),
            h(".review-answer", self._answer(), aria_live="polite"),
            chart(t, self._game),
            self._costliest(),
        )
        return h(
            ".play.review",
            top_bar(t, self.title(), figures, back=self._back),
            h("main", report, self._buttons(), tabindex=-1, data_focus=True),
            data_judged=complete,
        )

    def _seat_choice(self) -> Child:
        game = self._game
        record = game.record
        count = registry.game(record.game).contenders(record.rules, len(record.seats))
        seats = [(str(seat), self._seat_card(seat)) for seat in range(count)]
        chosen = [str(game.analysis.seat)]
        return len(seats) > 1 and chips(self.t("shell.review.whose"), "seat", seats, chosen)

    def _seat_card(self, seat: int) -> Child:
        game = self._game
        portrait = game.table.portrait(game.scene(self.t, -1), seat)
        return portrait, h("span", self.t("kit.common.text", text=game.name(seat)))

    def _answer(self) -> Child:
        t = self.t
        game = self._game
        analysis = game.analysis
        if not analysis.complete:
            done = f"{analysis.progress:.3f}"
            progress = h("progress", value=done, max=1, aria_label=t("shell.play.thinking"))
            return h("h2", t("shell.review.judging")), progress
        remarks = [self._luck()] if analysis.judged else []
        if analysis.left_out:
            remarks.append(Message("shell.review.left_out", count=analysis.left_out))
        if game.record.resigned:
            remarks.append(game.how_it_ended())
        return h("h2", t(self._headline())), h("p", t.sentences(remarks))

    def _headline(self) -> Message:
        game = self._game
        if count := len(game.analysis.costly()):
            return Message("shell.review.costly_count", whose=game.whose, count=count)
        return game.why_no_mistakes()

    @property
    def _luck_score(self) -> int:
        """The luck out of 100. It comes from a few samples, so it is given to the nearest five."""
        return 5 * round(20 * self._game.analysis.luck())

    def _luck(self) -> Message:
        whose = self._game.whose
        if self._luck_score <= _BAD_LUCK:
            return Message("shell.review.bad_luck", whose=whose)
        if self._luck_score >= _GOOD_LUCK:
            return Message("shell.review.good_luck", whose=whose)
        return Message("shell.review.usual_luck", whose=whose)

    def _costliest(self) -> Child:
        analysis = self._game.analysis
        if not (analysis.complete and analysis.costly()):
            return None
        rows = (self._row(rank, judged) for rank, judged in enumerate(analysis.costliest(), 1))
        return h("section.review-errors", h("h3", self.t("shell.review.costliest")), rows)

    def _row(self, rank: int, judged: JudgedDecision) -> Html:
        return h(
            "button",
            h("b.review-rank", rank),
            h("span", self._game.moment(self.t, judged.stop)),
            severity_stamp(self.t, judged),
            glyph("next"),
            type="button",
            data_act=f"stop {judged.stop}",
        )

    def _buttons(self) -> Html:
        t = self.t
        game = self._game
        step_through = t("shell.review.step_through")
        moves = f"{game.route}/{MOVES}"
        if game.analysis.complete and not game.analysis.costly():
            return h(".review-buttons", link_button(step_through, moves, kind="primary"))
        learn = link_button(t(game.learn_label), f"{game.route}/{LEARN}", kind="primary")
        return h(".review-buttons", link_button(step_through, moves), learn)

    def actions(self) -> Actions:
        return {
            "stop": self.on_stop,
            "seat": lambda seat: self._game.choose_seat(int(seat)),
            "figures": lambda: self.shell.open_sheet(self._figures),
        }

    def on_stop(self, index: str) -> None:
        self._game.go_to(int(index))
        self.shell.go(f"{self._game.route}/{MOVES}")

    def _figures(self) -> Sheet:
        t = self.t
        analysis = self._game.analysis
        title = t("shell.review.figures_of", whose=self._game.whose)
        if not analysis.judged:
            return Sheet(title, h("p", t("shell.review.no_decisions")))
        errors = (
            (t(f"shell.review.{kind}"), str(count)) for kind, count in analysis.errors().items()
        )
        figures = [(t("shell.review.accuracy"), percent(analysis.accuracy())), *errors]
        rows = (h("div", h("dt", name), h("dd", figure)) for name, figure in figures)
        luck = t("shell.review.luck_score", score=self._luck_score)
        body = h(
            ".stack",
            h("dl.review-figures", rows),
            h("p", h("b", t("shell.review.luck")), " ", luck),
            h("p.note", t("shell.review.method")),
        )
        return Sheet(title, body)
