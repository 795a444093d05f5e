"""``#/<game>/tutorial``: a scripted deal on the real table. Only the step reached is kept."""

from __future__ import annotations

from collections import deque
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import button, glyph_button, language_switch, link_button, top_bar
from pygames.match.match import Match
from pygames.match.pending_move import PendingMove
from pygames.match.playback import Playback
from pygames.match.protocol import Turn
from pygames.shell.screens.play_parts import coach_line
from pygames.shell.storage.library import Library


class LessonScreen(Screen):
    def __init__(self, shell: Shell, library: Library, game_id: str) -> None:
        super().__init__(shell)
        self.theme = game_id
        record, self._steps = registry.manifest(game_id).lesson()
        self._table = registry.manifest(game_id).table()
        self._match = Match(record)
        self._playback = Playback(shell, self._table, lambda: library.settings)
        self._draft = f"lesson:{game_id}"
        self._pending_move = PendingMove(
            shell, self._draft, record.id, self._match.game, self._table
        )
        self._index = min((shell.autosaved(self._draft) or {"step": 0})["step"], len(self._steps))
        for text in (text for step in self._steps[: self._index] for text in step.moves):
            self._match.play(self._match.game.parse(self._match.state, text), ())
        #: The moves of the last step that are still to be played; None while a step waits.
        self._playing: deque[str] | None = None
        self._strayed = False

    def enter(self) -> None:
        self._begin_step()

    def leave(self) -> None:
        self._playback.clear()
        if self._finished:
            self.shell.autosave(self._draft, None)

    @property
    def _finished(self) -> bool:
        return self._index == len(self._steps)

    @property
    def state(self) -> PageState:
        if self._playing is not None or self._playback.settling:
            return "busy"
        return "over" if self._finished else "ready"

    @property
    def version_key(self) -> object:
        return self._index, self._playing is None

    def _wanted(self) -> Any:
        """The learner's move that this step waits for, if it waits for one."""
        if self._finished or self._playing is not None or not self._steps[self._index].moves:
            return None
        match = self._match
        move = match.game.parse(match.state, self._steps[self._index].moves[0])
        seat = match.game.seat_of(move)
        return move if seat in match.record.people else None

    def _scene(self) -> Scene[Any]:
        if scene := self._playback.scene():
            return scene
        match = self._match
        decider = None if self._wanted() is None else match.audience
        return Scene(match.view(match.audience), self.t, match.record.seats, decider)

    def _turn(self) -> Turn:
        seat = self._match.audience
        return Turn(f"step {self._index}", seat, self._match.view(seat), secret=False)

    def title(self) -> str:
        return self.t("kit.common.tutorial")

    def draw(self) -> Html:
        t, count = self.t, len(self._steps)
        title = t("shell.lesson.progress", step=min(self._index + 1, count), steps=count)
        # Skip keeps its place, so that a late tap on it reaches nothing else.
        is_idle = not self._playback.showing
        skip = glyph_button("skip", t("shell.play.skip"), "skip_all", disabled=is_idle)
        again = glyph_button("first", t("shell.lesson.again"), "again", disabled=not self._index)
        return h(
            ".play.lesson",
            top_bar(t, title, language_switch(t), again, skip),
            h("main", self._teacher(), self._playback.around(self._stage())),
        )

    def _stage(self) -> Html:
        if self._finished and self._match.over:
            return h(".ending", self._table.ending(self._scene(), self._match.record))
        return self._table.draw(self._scene())

    def _teacher(self) -> Html:
        t, busy = self.t, self.state == "busy"
        if self._finished:
            route = f"/{self.theme}/{registry.manifest(self.theme).first_stop}"
            start = link_button(t("shell.lesson.play"), route, kind="primary small")
            return coach_line(t("shell.lesson.done"), start)
        say = t(self._steps[self._index].say)
        if self._wanted() is None:
            label = t("shell.lesson.next")
            action = button(label, "next", kind="primary small", data_play="next", disabled=busy)
        else:
            action = button(t("shell.lesson.show_me"), "show_me", kind="small", disabled=busy)
        return coach_line(
            [self._strayed and h("strong", t("shell.lesson.strayed"), " "), say], action
        )

    def actions(self) -> Actions:
        taps = {name: partial(self._tap, name) for name in self._pending_move.taps()}
        own: Actions = {
            "next": self.on_next,
            "show_me": self.on_show_me,
            "again": self.on_again,
            "explain": self.on_explain,
        }
        return {**taps, **self._playback.actions(), **own}

    def _tap(self, name: str, *words: str) -> None:
        if self.state != "ready" or self._wanted() is None:
            return
        move = self._pending_move.tap(self._turn(), self._scene(), name, words)
        if move == self._wanted():
            self._play_step()
        elif move is not None:
            self._strayed = True
            self.shell.device.announce(self.t("shell.lesson.strayed"))
            self.on_show_me()

    def on_next(self) -> None:
        if self.state == "ready" and self._wanted() is None:
            self._play_step()

    def on_show_me(self) -> None:
        if (move := self._wanted()) is not None:
            self._pending_move.select(self._turn(), move)

    def on_again(self) -> None:
        def start_over() -> None:
            self.shell.autosave(self._draft, None)
            self.shell.go(f"/{self.theme}/tutorial", replace=True)

        label, text = Message("shell.lesson.again"), Message("shell.lesson.ask_again")
        self.shell.ask(Dialog(label, [text], [Answer(label, start_over)]))

    def on_explain(self, *topic: str) -> None:
        self._playback.explain(self._scene(), topic)

    def _play_step(self) -> None:
        self._playing = deque(self._steps[self._index].moves)
        self.shell.autosave(self._draft, {"step": self._index + 1})
        self._strayed = False
        self._playback.clear()
        self._table.clear()
        self.shell.close_sheet()
        self._advance()

    def _advance(self) -> None:
        match = self._match
        while not self._playback.show_next(match.record.seats, self._advance):
            if not self._playing:
                self._index += 1
                self._begin_step()
                break
            move = match.game.parse(match.state, self._playing.popleft())
            self._playback.add(match.play(move, [match.audience])[match.audience])
        self.shell.refresh()

    def _begin_step(self) -> None:
        self._playing = None
        if self._wanted() is not None:
            self._pending_move.recover(self._turn(), self._match.record.seats)
        self._playback.settle()
        say = "shell.lesson.done" if self._finished else self._steps[self._index].say
        self.shell.device.announce(self.t(say))
