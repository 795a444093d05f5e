"""``#/<game>/tutorial``: scripted games on the real table. Only the step reached is stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.html import Html, h
from pygames.kit.learning import TUTORIAL, note_learnt
from pygames.kit.screen import Actions, Answer, Dialog, Shell
from pygames.kit.table import Lesson, Scene
from pygames.kit.widgets import button, glyph_button, language_switch, link_button, top_bar
from pygames.match.authority import Authority
from pygames.match.protocol import Update
from pygames.match.script import Script
from pygames.match.session import SessionState
from pygames.match.session_messages import Select
from pygames.shell.screens.play_parts import coach_line, stage
from pygames.shell.screens.table_screen import TableScreen
from pygames.shell.storage.library import Library

_STRAYED = Message("shell.lesson.strayed")


def _locate(lessons: Sequence[Lesson], count: int) -> tuple[int, int]:
    """Turn the stored count into a lesson and its step. Each lesson's last page counts as one."""
    for index, lesson in enumerate(lessons[:-1]):
        if count <= len(lesson.steps):
            return index, count
        count -= len(lesson.steps) + 1
    return len(lessons) - 1, count


class LessonScreen(TableScreen):
    def __init__(self, shell: Shell, library: Library, game: str) -> None:
        self._name = f"lesson:{game}"
        self._lessons = registry.manifest(game).lessons()
        count = (shell.autosaved(self._name) or {"step": 0})["step"]
        self._index, step = _locate(self._lessons, count)
        self._lesson = self._lessons[self._index]
        self._steps_before = count - step
        script = self._script = Script(self._lesson, step, _STRAYED)
        authority = Authority(script.match_so_far(), shell.device, dealer=script, judge=script)
        super().__init__(shell, library, authority, name=self._name, match_id="", is_practice=True)
        #: The step on the screen. The script is one further while this step's moves are shown.
        self._step = self._saved_step = script.step
        self._announced_step: int | None = None
        self._asks_for_a_move = False

    def save(self, update: Update) -> bool:
        if self._script.step != self._saved_step:
            self._saved_step = self._script.step
            self.shell.autosave(self._name, {"step": self._steps_before + self._saved_step})
            if self._is_last and self._saved_step == len(self._script.steps):
                note_learnt(self.shell, self.theme, TUTORIAL)
        return True

    def handle_message(self) -> None:
        super().handle_message()
        is_idle = self._is_at_rest and not self.has_messages
        if is_idle and self._announced_step != self._script.step:
            self._step = self._announced_step = self._script.step
            self._asks_for_a_move = self._wanted_move() is not None
            self.shell.device.announce(self.t(self._text()))

    def leave(self) -> None:
        super().leave()
        if self._is_finished and self._is_last:
            self.shell.autosave(self._name, None)

    @property
    def _is_last(self) -> bool:
        return self._lesson is self._lessons[-1]

    @property
    def _is_at_rest(self) -> bool:
        return self.session.state in (SessionState.DECIDING, SessionState.OVER)

    @property
    def _is_finished(self) -> bool:
        return self._step == len(self._script.steps)

    @property
    def state(self) -> PageState:
        state = super().state
        return "over" if self._is_finished and state != "busy" else state

    @property
    def version_key(self) -> object:
        return self._step, self._is_at_rest

    def title(self) -> str:
        return self.t("kit.common.tutorial")

    def draw(self) -> Html:
        t = self.t
        session = self.session
        # Skip keeps its place, so that a late tap on it reaches nothing else.
        is_idle = not session.playback.is_showing
        skip = glyph_button("skip", t("shell.play.skip"), "skip_all", disabled=is_idle)
        has_begun = bool(self._steps_before or self._step)
        again = glyph_button("first", t("shell.lesson.again"), "again", disabled=not has_begun)
        scene = replace(session.scene(), untaught=self._lesson.untaught, gives_advice=False)
        content = self._last_page(scene) if self._is_finished else session.table.draw(scene)
        return h(
            ".play.lesson",
            top_bar(t, self._heading(), language_switch(t), again, skip),
            h("main", self._teacher(), stage(session, content)),
        )

    def _heading(self) -> str:
        if title := self._lesson.title:
            number = self._index + 1
            return self.t("shell.lesson.named", number=number, of=len(self._lessons), title=title)
        count = len(self._script.steps)
        return self.t("shell.lesson.progress", step=min(self._step + 1, count), steps=count)

    def _last_page(self, scene: Scene[Any]) -> Html:
        t = self.t
        session = self.session
        if self._is_last:
            manifest = registry.manifest(self.theme)
            route = f"/{self.theme}/{manifest.after_tutorial}"
            onward = link_button(t("shell.lesson.play"), route, kind="primary")
        else:
            label = t("shell.lesson.next_lesson", title=self._lessons[self._index + 1].title)
            onward = button(label, "next_lesson", kind="primary", data_play="next")
        if self._lesson.ending:
            picture = self._lesson.ending(scene)
        elif record := session.shown.record:
            picture = session.table.ending(scene, record)
        else:
            picture = session.table.draw(scene)
        return h(".lesson-end", picture, h(".lesson-onward", onward))

    def _text(self) -> Message:
        return self._lesson.summary if self._is_finished else self._script.steps[self._step].text

    def _teacher(self) -> Html:
        t = self.t
        is_busy = self.state == "busy"
        if self._is_finished:
            action = None
        elif not self._asks_for_a_move:
            label = t("shell.lesson.next")
            action = button(label, "next", kind="primary small", data_play="next", disabled=is_busy)
        else:
            action = button(t("shell.lesson.show_me"), "show_me", kind="small", disabled=is_busy)
        warning = h("strong", t(self.session.refusal), " ") if self.session.refusal else None
        return coach_line([warning, t(self._text())], action)

    def _wanted_move(self) -> object:
        return self._script.wanted_move(self.authority.match) if self._is_at_rest else None

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "next": self.on_next,
            "next_lesson": self.on_next_lesson,
            "show_me": self.on_show_me,
            "again": self.on_again,
        }

    def on_next_lesson(self) -> None:
        if self._is_finished and not self._is_last:
            self._open({"step": self._steps_before + self._step + 1})

    def _open(self, saved: dict[str, int] | None) -> None:
        self.shell.autosave(self._name, saved)
        self.shell.go(f"/{self.theme}/tutorial", replace=True)

    def on_next(self) -> None:
        if self.state == "ready" and self._wanted_move() is None:
            self._script.step += 1
            self.authority.reconsider()

    def on_show_me(self) -> None:
        if (move := self._wanted_move()) is not None:
            self.session.post(Select(move))

    def on_again(self) -> None:
        label = Message("shell.lesson.again")
        question = Message("shell.lesson.ask_again")
        self.shell.ask(Dialog(label, [question], [Answer(label, partial(self._open, None))]))
