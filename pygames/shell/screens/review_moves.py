"""``#/review/<id>/moves``: a finished game, step by step, with the coach's comments."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.messages import Message, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import button, glyph_button, link_button, top_bar
from pygames.match.analysis import JudgedDecision
from pygames.shell.screens.review_chart import chart
from pygames.shell.screens.review_finding import (
    chances_sheet,
    coachs_move,
    finding,
    played_move,
    reason_line,
    severity_stamp,
)
from pygames.shell.screens.reviewed_game import LEARN, ReviewedGame


class MovesScreen(Screen):
    def __init__(
        self, shell: Shell, game: ReviewedGame, back: str, at_move: int | None = None
    ) -> None:
        """With ``at_move`` it opens at the position after so many moves."""
        super().__init__(shell)
        self.theme = game.record.game
        self._game = game
        self._back = back
        self._analysis = game.analysis
        stops = self._analysis.stops
        self._pauses = [index for index in range(len(stops)) if self._is_worth_a_pause(index)]
        if at_move is not None:
            reached = [index for index in self._pauses if stops[index].moves <= at_move]
            self._go_to(max(reached, default=self._pauses[0]))
        elif game.stop is not None and game.stop in self._pauses:
            self._go_to(game.stop)
        else:
            self._go_to(next(iter(self._analysis.decisions), self._pauses[0]))

    def _is_worth_a_pause(self, index: int) -> bool:
        if self._analysis.stops[index].event is None:
            return True
        steps = self._game.table.animation_steps(self._game.scene(self.t, index))
        return any(step.milliseconds for step in steps)

    def enter(self) -> None:
        self._game.analyse()

    def leave(self) -> None:
        self._game.stop_analysing()

    def _judged(self) -> JudgedDecision | None:
        return next((judged for judged in self._analysis.judged if judged.stop == self._at), None)

    def title(self) -> str:
        return self.t("shell.review.solution" if self._game.is_solution else "shell.play.review")

    def draw(self) -> Html:
        t = self.t
        game = self._game
        play_on = button(
            t("shell.review.play_on"), "play_on", kind="quiet small", disabled=not self._can_play_on
        )
        judged = self._judged()
        mistake = judged if judged and judged.severity else None
        # The buttons that make a move only show what was chosen here, and take no taps.
        is_inert = not game.table.explains_in_replay
        table = h(".stage", game.table.draw(game.scene(t, self._at)), inert=is_inert)
        return h(
            ".play.review",
            top_bar(t, self.title(), play_on, back=self._back),
            h(
                "main.review-moves",
                chart(t, game, self._at),
                h(".review-steps", self._steps(), self._main_button()),
                self._comment(judged),
                h(".review-finding", mistake and self._finding(mistake), aria_live="polite"),
                table,
                cls={"has-finding": bool(mistake), "shows-table": self._shows_table},
                tabindex=-1,
                data_focus=True,
            ),
            data_judged=self._analysis.complete,
        )

    def _steps(self) -> Child:
        t = self.t
        first = self._at == self._pauses[0]
        last = self._at == self._pauses[-1]
        return (
            glyph_button(
                "first", t("shell.review.previous_decision"), "decision -1", disabled=first
            ),
            glyph_button("back", t("shell.review.previous"), "step -1", disabled=first),
            glyph_button("next", t("shell.review.next"), "step 1", disabled=last),
            glyph_button("last", t("shell.review.next_decision"), "decision 1", disabled=last),
        )

    def _main_button(self) -> Child:
        """Lead to the next mistake, or after the last one to practice."""
        game = self._game
        if game.is_solution:
            return None
        costly = self._analysis.costly()
        is_ahead = any(judged.stop > self._at for judged in costly)
        if is_ahead or not self._analysis.all_judged:
            label = self.t("shell.review.next_mistake")
            return button(label, "next_mistake", kind="primary small", disabled=not is_ahead)
        route = f"{game.route}/{LEARN}"
        return bool(costly) and link_button(self.t(game.learn_label), route, kind="primary small")

    def _comment(self, judged: JudgedDecision | None) -> Html:
        t = self.t
        switch: Child = None
        if judged and judged.severity:
            switch = button(t("shell.review.compare"), "switch", kind="small")
        return h(".review-comment", h("p", self._words(judged), aria_live="polite"), switch)

    def _words(self, judged: JudgedDecision | None) -> Child:
        t = self.t
        game = self._game
        stop = self._analysis.stops[self._at]
        scene = game.scene(t, self._at)
        if stop.move is None:
            if stop.event is not None and (steps := game.table.animation_steps(scene)):
                return t(steps[0].text)
            return t(game.how_it_ended())
        played = h("span.sr-only", t(game.table.describe(scene, stop.move)))
        words: list[Child] = [h("b", game.moment(t, self._at)), " ", played, " "]
        if judged and judged.severity:
            words.append(severity_stamp(t, judged))
        elif judged:
            key = "of_a_solution" if game.is_solution else "sound"
            chance = percent(judged.verdict.played_chance)
            words.append(t(f"shell.review.{key}", whose=game.whose, chance=chance))
        return words

    @property
    def _played_label(self) -> str:
        return self.t("kit.common.your_move" if self._game.is_own else "shell.review.in_the_game")

    def _finding(self, mistake: JudgedDecision) -> Html:
        t = self.t
        game = self._game
        pair = played_move(game, mistake, self._played_label), coachs_move(t, mistake)
        heading = h("h2", game.moment(t, self._at), " ", severity_stamp(t, mistake))
        # A reason says "you", so it must be clear who is spoken to.
        spoken_to = Message("shell.review.coach_to", name=game.name(self._analysis.seat))
        lead_in = None if game.is_own or not game.record.seats else t(spoken_to)
        more = h(
            ".finding-more",
            button(t("shell.review.see_table"), "switch", kind="quiet small"),
            button(t("shell.review.figures"), "figures", kind="quiet small"),
        )
        reason = reason_line(lead_in, t(mistake.verdict.best.reason))
        return finding(t, game, self._at, pair, heading, reason, more)

    def actions(self) -> Actions:
        return {
            "stop": lambda index: self._go_to(int(index)),
            "step": lambda direction: self._move_among(self._pauses, int(direction)),
            "decision": self.on_decision,
            "next_mistake": self.on_next_mistake,
            "switch": self.on_switch,
            "figures": self.on_figures,
            "explain": self.on_explain,
            "play_on": self.on_play_on,
        }

    def _go_to(self, index: int) -> None:
        self._at = index
        #: Whether a phone shows the table in place of a finding. A wide screen has room for both.
        self._shows_table = False
        self._game.go_to(index)
        stop = self._analysis.stops[index]
        self._game.table.clear()
        if stop.move is not None:
            self._game.table.select(stop.view, stop.move)

    def _move_among(self, stops: list[int], direction: int) -> None:
        beyond = [index for index in stops if (index - self._at) * direction > 0]
        if beyond:
            self._go_to(beyond[0 if direction > 0 else -1])

    def on_decision(self, direction: str) -> None:
        self._move_among(
            [self._pauses[0], *self._analysis.decisions, self._pauses[-1]], int(direction)
        )

    def on_next_mistake(self) -> None:
        self._move_among([judged.stop for judged in self._analysis.costly()], 1)

    def on_switch(self) -> None:
        self._shows_table = not self._shows_table

    def on_figures(self) -> None:
        if (judged := self._judged()) is None:
            return
        verdict = judged.verdict

        def sheet() -> Sheet:
            chances = [
                (self._played_label, verdict.played_chance),
                (self.t("kit.common.better_move"), verdict.best_chance),
            ]
            return chances_sheet(self.t, self._game, chances)

        self.shell.open_sheet(sheet)

    def on_explain(self, *topic: str) -> None:
        game = self._game
        scene = replace(game.scene(self.t, self._at), past=game.past(self._at))
        self.shell.open_sheet(lambda: game.table.explain(replace(scene, t=self.t), topic))

    @property
    def _can_play_on(self) -> bool:
        """Whether a game that kept the moves up to here would be unfinished."""
        moves = self._analysis.stops[self._at].moves
        return moves < len(self._game.record.moves) or self._analysis.result is None

    def on_play_on(self) -> None:
        if self._analysis.holds_guesses(self._at):
            self.shell.notify(Message("shell.review.cannot_play_on"), stays=True)
        else:
            self.shell.start_again(self._analysis.record_at(self._at))
