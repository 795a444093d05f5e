"""``#/review/<id>``: a finished game, step by step, with the coach's comments."""

from __future__ import annotations

from typing import Any

from pygames import registry
from pygames.core.errors import PygamesError
from pygames.core.messages import percent
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.names import shown_seats
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import button, glyph_button, top_bar
from pygames.match.analysis import Analysis, JudgedDecision
from pygames.match.credit import as_credited
from pygames.match.match import Match
from pygames.match.timing import Timer
from pygames.shell.screens.review_chart import chart
from pygames.shell.screens.review_summary import chances_in_words, how_it_ended, summary_sheet
from pygames.shell.storage.library import Library
from pygames.shell.storage.links import unpack
from pygames.shell.storage.party_routes import return_route
from pygames.shell.storage.same_game import fingerprint

#: The autosave that holds the seat and the step that were last looked at.
_PLACE = "review"


def review_screen(shell: Shell, library: Library, name: str) -> Screen:
    """Open a review. ``name`` is a stored game's id, or a whole game packed as in a link."""
    record = unpack(name) if "." in name else library.find(name)
    if record is None:
        raise PygamesError("shell.review.not_found")
    if not (match := Match(record)).over:
        raise PygamesError("shell.review.unfinished")
    entry = library.history.get(record.id)
    own = entry.result.seat if entry else None
    back = return_route(library.json_store, record, library.now())
    return ReviewScreen(shell, as_credited(match.record), own, back)


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, record: Record, own: int | None, back: str) -> None:
        super().__init__(shell)
        self._back = back
        self.theme = record.game
        self._record = record
        self._table = registry.manifest(record.game).table()
        solution = None if record.id else registry.manifest(record.game).sharing.solution(record)
        self._is_solution = solution is not None and solution.moves == record.moves
        self._timer = Timer(shell.device)
        seat = own if own in range(len(record.seats)) else None
        self._open(next(iter(record.people), 0) if seat is None else seat)

    def _open(self, seat: int) -> None:
        """Go back to where the player was in this game's review, or else begin with this seat."""
        place = self.shell.autosaved(_PLACE)
        if place is None or place["of"] != [self._record.id, fingerprint(self._record)]:
            self._review_seat(seat)
            return
        self._review_seat(place["seat"])
        if place["stop"] in self._pauses:
            self._go_to(place["stop"])

    def _review_seat(self, seat: int) -> None:
        self._analysis = Analysis(self._record, seat, is_solution=self._is_solution)
        stops = self._analysis.stops
        self._pauses = [index for index in range(len(stops)) if self._is_worth_a_pause(index)]
        self._go_to(next(iter(self._analysis.decisions), self._pauses[0]))

    def _is_worth_a_pause(self, index: int) -> bool:
        if self._analysis.stops[index].event is None:
            return True
        return any(step.milliseconds for step in self._table.animation_steps(self._scene(index)))

    def enter(self) -> None:
        self._continue_analysis()

    def leave(self) -> None:
        self._timer.cancel()

    def _continue_analysis(self, _: None = None) -> None:
        if not self._analysis.complete:
            self._timer.think(self._analysis.analyse_next(), self._continue_analysis)
        self.shell.refresh()

    def _scene(self, index: int) -> Scene[Any]:
        stop = self._analysis.stops[index]
        decider = None if stop.move is None else self._analysis.seat
        return Scene(stop.view, self.t, shown_seats(self._record), decider, stop.event)

    def _judged(self) -> JudgedDecision | None:
        return next((judged for judged in self._analysis.judged if judged.stop == self._at), None)

    def title(self) -> str:
        return self.t("shell.review.solution" if self._is_solution else "shell.play.review")

    def draw(self) -> Html:
        t = self.t
        analysis = self._analysis
        label = t("shell.review.findings")
        if not analysis.complete:
            label = t("shell.review.judging", done=percent(analysis.progress))
        # The table is a picture here: its buttons show what was chosen, and take no taps.
        table = h(".stage", self._table.draw(self._scene(self._at)), inert=True)
        return h(
            ".play.review",
            top_bar(
                t, self.title(), button(label, "findings", kind="primary small"), back=self._back
            ),
            h(
                "main",
                h(".review-head", chart(t, analysis, self._at), self._steps(), self._comment()),
                table,
                tabindex=-1,
                data_focus=True,
            ),
        )

    def _steps(self) -> Html:
        t = self.t
        first = self._at == self._pauses[0]
        last = self._at == self._pauses[-1]
        stuck = not self._can_play_on()
        return h(
            ".review-steps",
            glyph_button(
                "first", t("shell.review.previous_decision"), "decision -1", disabled=first
            ),
            glyph_button("back", t("shell.review.previous"), "step -1", disabled=first),
            glyph_button("next", t("shell.review.next"), "step 1", disabled=last),
            glyph_button("last", t("shell.review.next_decision"), "decision 1", disabled=last),
            button(t("shell.review.play_on"), "play_on", kind="small", disabled=stuck),
        )

    def _comment(self) -> Html:
        judged = self._judged()
        switch: Child = None
        if judged and judged.severity:
            label = self.t(
                "shell.review.show_played"
                if self._shows_better_move
                else "shell.review.show_better"
            )
            switch = button(label, "switch", kind="small")
        return h(".review-comment", h("p", self._words(), aria_live="polite"), switch)

    def _words(self) -> str:
        t = self.t
        stop = self._analysis.stops[self._at]
        judged = self._judged()
        scene = self._scene(self._at)
        if stop.move is None:
            if stop.event is not None and (steps := self._table.animation_steps(scene)):
                return t(steps[0].text)
            return t(how_it_ended(self._record))
        played = self._in_words(self._at, stop.move)
        if judged is None:
            return played
        verdict = judged.verdict
        own_chance, best_chance = chances_in_words(judged)
        chances = {"chance": own_chance, "best": best_chance}
        if self._shows_better_move:
            better = self._in_words(self._at, verdict.best.move)
            return t("shell.review.better", move=better, why=verdict.best.reason, **chances)
        key = "costly" if judged.severity else "of_a_solution" if self._is_solution else "sound"
        return t(f"shell.review.{key}", move=played, **chances)

    def actions(self) -> Actions:
        return {
            "stop": self.on_stop,
            "step": self.on_step,
            "decision": self.on_decision,
            "switch": self.on_switch,
            "seat": self.on_seat,
            "play_on": self.on_play_on,
            "findings": self.on_findings,
        }

    def on_stop(self, index: str) -> None:
        self._go_to(int(index))

    def _go_to(self, index: int) -> None:
        self._at = index
        self._shows_better_move = False
        self.shell.close_sheet()
        stop = self._analysis.stops[self._at]
        game = [self._record.id, fingerprint(self._record)]
        self.shell.autosave(_PLACE, {"of": game, "seat": self._analysis.seat, "stop": self._at})
        self._table.clear()
        if stop.move is not None:
            self._table.select(stop.view, stop.move)

    def _move_among(self, stops: list[int], direction: int) -> None:
        beyond = [index for index in stops if (index - self._at) * direction > 0]
        if beyond:
            self._go_to(beyond[0 if direction > 0 else -1])

    def on_step(self, direction: str) -> None:
        self._move_among(self._pauses, int(direction))

    def on_decision(self, direction: str) -> None:
        self._move_among(
            [self._pauses[0], *self._analysis.decisions, self._pauses[-1]], int(direction)
        )

    def on_switch(self) -> None:
        if judged := self._judged():
            stop = self._analysis.stops[self._at]
            self._shows_better_move = not self._shows_better_move
            move = judged.verdict.best.move if self._shows_better_move else stop.move
            self._table.select(stop.view, move)

    def on_seat(self, seat: str) -> None:
        self._review_seat(int(seat))
        self._continue_analysis()
        self.on_findings()

    def _can_play_on(self) -> bool:
        """Whether a game that kept the moves up to here would be unfinished."""
        moves = self._analysis.stops[self._at].moves
        return moves < len(self._record.moves) or self._analysis.result is None

    def on_play_on(self) -> None:
        self.shell.start_again(self._analysis.record_at(self._at))

    def on_findings(self) -> None:
        def sheet() -> Sheet:
            return summary_sheet(self.t, self._record, self._analysis, self._in_words)

        self.shell.open_sheet(sheet)

    def _in_words(self, stop: int, move: Any) -> str:
        """A move as a phrase, without the full stop that a table may give it."""
        return self.t(self._table.describe(self._scene(stop), move)).rstrip(".。")
