"""``#/<game>/tutorial``: a scripted game on the real table. Only the step reached is stored."""

from __future__ import annotations

from pygames import registry
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Shell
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


class LessonScreen(TableScreen):
    def __init__(self, shell: Shell, library: Library, game: str) -> None:
        self._name = f"lesson:{game}"
        saved = shell.autosaved(self._name) or {"step": 0}
        script = self._script = Script(registry.manifest(game).lesson(), saved["step"], _STRAYED)
        authority = Authority(script.match_so_far(), shell.device, dealer=script, judge=script)
        super().__init__(shell, library, authority, name=self._name, match_id="", is_practice=True)
        #: The step on the screen. The script is one further while this step's moves are shown.
        self._step = self._saved_step = script.step
        self._announced_step: int | None = None

    def save(self, update: Update) -> bool:
        if self._script.step != self._saved_step:
            self._saved_step = self._script.step
            self.shell.autosave(self._name, {"step": self._saved_step})
        return True

    def handle_message(self) -> None:
        super().handle_message()
        is_idle = self._is_at_rest and not self.has_messages
        if is_idle and self._announced_step != self._script.step:
            self._step = self._announced_step = self._script.step
            self.shell.device.announce(self.t(self._text()))

    def leave(self) -> None:
        super().leave()
        if self._is_finished:
            self.shell.autosave(self._name, None)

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
        count = len(self._script.steps)
        title = t("shell.lesson.progress", step=min(self._step + 1, count), steps=count)
        # Skip keeps its place, so that a late tap on it reaches nothing else.
        is_idle = not session.playback.is_showing
        skip = glyph_button("skip", t("shell.play.skip"), "skip_all", disabled=is_idle)
        again = glyph_button("first", t("shell.lesson.again"), "again", disabled=not self._step)
        if self._is_finished and session.shown.record:
            content = h(".ending", session.table.ending(session.scene(), session.shown.record))
        else:
            content = session.table.draw(session.scene())
        return h(
            ".play.lesson",
            top_bar(t, title, language_switch(t), again, skip),
            h("main", self._teacher(), stage(session, content)),
        )

    def _text(self) -> Message:
        if self._is_finished:
            return Message("shell.lesson.done")
        return self._script.steps[self._step].text

    def _teacher(self) -> Html:
        t = self.t
        is_busy = self.state == "busy"
        if self._is_finished:
            route = f"/{self.theme}/{registry.manifest(self.theme).after_tutorial}"
            action = link_button(t("shell.lesson.play"), route, kind="primary small")
        elif self._wanted_move() is None:
            label = t("shell.lesson.next")
            action = button(label, "next", kind="primary small", data_play="next", disabled=is_busy)
        else:
            action = button(t("shell.lesson.show_me"), "show_me", kind="small", disabled=is_busy)
        warning = h("strong", t(self.session.refusal), " ") if self.session.refusal else None
        return coach_line([warning, t(self._text())], action)

    def _wanted_move(self) -> object:
        return self._script.wanted_move(self.authority.match) if self._is_at_rest else None

    def actions(self) -> Actions:
        own = {"next": self.on_next, "show_me": self.on_show_me, "again": self.on_again}
        return {**super().actions(), **own}

    def on_next(self) -> None:
        if self.state == "ready" and self._wanted_move() is None:
            self._script.step += 1
            self.authority.reconsider()

    def on_show_me(self) -> None:
        if (move := self._wanted_move()) is not None:
            self.session.post(Select(move))

    def on_again(self) -> None:
        def start_over() -> None:
            self.shell.autosave(self._name, None)
            self.shell.go(f"/{self.theme}/tutorial", replace=True)

        label = Message("shell.lesson.again")
        question = Message("shell.lesson.ask_again")
        self.shell.ask(Dialog(label, [question], [Answer(label, start_over)]))
