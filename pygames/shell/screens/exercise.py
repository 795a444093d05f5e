"""An exercise on the real table. A move that fails is answered with the reason, and not made."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.exercise import Exercise
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph_button, link_button, top_bar
from pygames.match.match import Match
from pygames.match.pending_move import PendingMove
from pygames.match.playback import Playback
from pygames.match.protocol import Turn
from pygames.match.timing import Timer
from pygames.shell.screens.play_parts import coach_line, show_rules
from pygames.shell.storage.library import Library


class ExerciseScreen(Screen):
    """Its draft holds the moves of each unfinished exercise, and which have had a slip."""

    def __init__(self, shell: Shell, library: Library, exercise: Exercise) -> None:
        super().__init__(shell)
        self.theme, self._exercise = exercise.record.game, exercise
        self._table = registry.manifest(self.theme).table()
        self._playback = Playback(shell, self._table, lambda: library.settings)
        self._timer = Timer(shell.device)
        self._draft = f"exercise:{self.theme}"
        self._set_out(self._kept()["moves"].get(exercise.name, ()))
        self._pending_move = PendingMove(
            shell, self._draft, exercise.name, self._match.game, self._table
        )
        self._busy = False
        self._remark: Message | None = None

    def _set_out(self, moves: tuple[str, ...]) -> None:
        record = self._exercise.record
        self._match = Match(replace(record, moves=(*record.moves, *moves)))

    def enter(self) -> None:
        self._advance()

    def leave(self) -> None:
        self._timer.cancel()
        self._playback.clear()
        if self._match.over:
            self._keep(())

    def _kept(self) -> dict[str, Any]:
        return self.shell.autosaved(self._draft) or {"moves": {}, "slips": []}

    def _keep(self, moves: tuple[str, ...], *, slipped: bool = False) -> None:
        name, kept = self._exercise.name, self._kept()
        begun = {key: made for key, made in (kept["moves"] | {name: moves}).items() if made}
        slips = sorted({*kept["slips"], *[name] * slipped})
        self.shell.autosave(self._draft, {"moves": begun, "slips": slips})

    @property
    def _moves(self) -> tuple[str, ...]:
        return self._match.record.moves[len(self._exercise.record.moves) :]

    @property
    def _is_flawless(self) -> bool:
        return self._exercise.name not in self._kept()["slips"]

    @property
    def state(self) -> PageState:
        if self._busy or self._playback.settling:
            return "busy"
        return "over" if self._match.over else "ready"

    @property
    def version_key(self) -> object:
        return self._moves, self._busy

    def _scene(self) -> Scene[Any]:
        match = self._match
        decider = match.audience if match.state.deciders() else None
        return self._playback.scene() or Scene(match.view(match.audience), self.t, (), decider)

    def _turn(self) -> Turn:
        name, seat = " ".join((self._exercise.name, *self._moves)), self._match.audience
        return Turn(name, seat, self._match.view(seat), secret=False)

    def title(self) -> str:
        return self._exercise.title(self.t)

    def draw(self) -> Html:
        t, idle = self.t, self.state != "ready"
        tools = (
            glyph_button("first", t("shell.lesson.again"), "again", disabled=not self._moves),
            glyph_button("skip", t("shell.play.skip"), "skip_all")
            if self._playback.showing
            else glyph_button("hint", t("shell.play.hint"), "hint", disabled=idle),
            glyph_button("help", t("kit.common.rules"), "rules"),
        )
        table = self._playback.around(self._table.draw(self._scene()))
        return h(
            ".play.exercise",
            top_bar(t, self.title(), tools, back=self._exercise.back),
            h("main", h("div", self._coach(), aria_live="polite"), table),
        )

    def _coach(self) -> Html:
        t = self.t
        if self._match.over and not self._busy:
            onward = self._exercise.next_link(t)
            praise = t("shell.exercise.flawless" if self._is_flawless else "shell.exercise.solved")
            return coach_line(praise, link_button(onward.title, onward.route, kind="primary small"))
        return coach_line(t(self._remark or self._exercise.task(self._scene().view)))

    def actions(self) -> Actions:
        taps = {name: partial(self._tap, name) for name in self._pending_move.taps()}
        own: Actions = {
            "hint": self.on_hint,
            "again": self.on_again,
            "rules": lambda: show_rules(self.shell, self.theme, self._match.record.rules),
            "explain": lambda *topic: self._playback.explain(self._scene(), topic),
        }
        return {**taps, **self._playback.actions(), **own}

    def _tap(self, name: str, *words: str) -> None:
        if self.state != "ready":
            return
        scene = self._scene()
        if (move := self._pending_move.tap(self._turn(), scene, name, words)) is not None:
            self._judge(move, *self._table.follow_ups(scene))

    def _judge(self, move: Any, *follow_ups: Any) -> None:
        def judged(objection: Message | None) -> None:
            self._table.clear()
            self._remark = objection
            if objection:
                self._keep(self._moves, slipped=True)
                self.shell.cue("bad")
            else:
                self._play(move)
            if follow_ups and not objection:
                self._judge(*follow_ups)
            else:
                self._advance()

        self._busy = True
        self._timer.think(self._exercise.objection(self._turn().view, move, self.t), judged)

    def _play(self, move: Any) -> None:
        match = self._match
        self._playback.add(match.play(move, [match.audience])[match.audience])
        self._keep(self._moves)
        if match.over:
            self._exercise.solved(flawless=self._is_flawless)

    def _advance(self) -> None:
        self._busy = True
        while not self._playback.show_next((), self._advance):
            if (move := self._plain_move()) is None:
                self._busy = False
                if not self._match.over and (hint := self._pending_move.recover(self._turn(), ())):
                    self._remark = self._remark or hint.reason
                self._playback.settle()
                break
            self._play(move)
        self.shell.refresh()

    def _plain_move(self) -> Any:
        """The dealer's, or one that the player has no choice in."""
        match = self._match
        if match.over or match.state.deciders():
            return match.game.forced(match.view(match.audience))
        assert match.record.deal is not None
        return match.game.chance(match.state, match.record.deal)

    def on_hint(self) -> None:
        if self.state != "ready":
            return
        if not (self._is_flawless and self._exercise.is_new):
            self._seek_hint()
            return
        answer = Answer(Message("shell.assist.hint_yes"), self._seek_hint)
        cost = Message("shell.exercise.hint_cost")
        self.shell.ask(Dialog(Message("shell.assist.hint_title"), [cost], [answer]))

    def _seek_hint(self) -> None:
        def found(move: Any) -> None:
            self._busy = False
            if move is None:
                self._remark = Message("shell.exercise.no_way")
            else:
                words = self._table.describe(self._scene(), move)
                self._remark = Message("shell.exercise.hint", move=words)
                self._pending_move.select(self._turn(), move, self._remark)
            self.shell.refresh()

        self._busy = True
        self._keep(self._moves, slipped=True)
        self._timer.think(self._exercise.hint(self._turn().view), found)

    def on_again(self) -> None:
        self._timer.cancel()
        self._playback.clear()
        self._table.clear()
        self._remark = None
        self._set_out(())
        self._keep(())
        self._advance()
