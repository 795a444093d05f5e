"""A puzzle on the real table. A move that would fail is answered with the reason, and not made."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.messages import Message
from pygames.kit.exercise import Exercise
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph, glyph_button, top_bar
from pygames.match.authority import Authority
from pygames.match.judge import Acceptance, Judge
from pygames.match.match import Match
from pygames.match.protocol import Hint, Turn, Update
from pygames.match.session import SessionState
from pygames.match.session_messages import Command
from pygames.shell.screens.play_parts import show_rules, skip_or_hint, stage
from pygames.shell.screens.table_screen import TableScreen
from pygames.shell.storage.library import Library


class Attempt:
    """A try at one puzzle. One autosave holds every puzzle's moves, and which have had a slip."""

    def __init__(self, shell: Shell, exercise: Exercise) -> None:
        self._shell = shell
        self._puzzle = exercise.name
        self.autosave_name = f"exercise:{exercise.record.game}"

    def _saved(self) -> dict[str, Any]:
        return self._shell.autosaved(self.autosave_name) or {"moves": {}, "slips": []}

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(self._saved()["moves"].get(self._puzzle, ()))

    @property
    def is_flawless(self) -> bool:
        return self._puzzle not in self._saved()["slips"]

    def save_moves(self, moves: tuple[str, ...]) -> None:
        if moves != self.moves:
            saved = self._saved()
            all_moves = saved["moves"] | {self._puzzle: moves}
            begun = {puzzle: made for puzzle, made in all_moves.items() if made}
            self._shell.autosave(self.autosave_name, saved | {"moves": begun})

    def save_slip(self) -> None:
        """Note that the player has tried a wrong move, or has taken a hint."""
        saved = self._saved()
        slips = sorted({*saved["slips"], self._puzzle})
        self._shell.autosave(self.autosave_name, saved | {"slips": slips})


class ProofJudge(Judge):
    """Accepts only the moves after which the puzzle can still be solved."""

    def __init__(self, shell: Shell, exercise: Exercise, attempt: Attempt) -> None:
        self._shell = shell
        self._exercise = exercise
        self._attempt = attempt

    def check(self, match: Match, moves: tuple[Any, ...]) -> Thinking[Acceptance]:
        yield
        state = match.state.copy()
        for count, move in enumerate(moves):
            view = match.game.view(state, match.audience)
            if objection := (yield from self._exercise.objection(view, move, self._shell.t)):
                self._attempt.save_slip()
                self._shell.cue("bad")
                return Acceptance(moves[:count], objection)
            state.apply(move)
        return Acceptance(moves)

    def hint(self, match: Match, turn: Turn) -> Thinking[Hint]:
        self._attempt.save_slip()
        yield
        move = yield from self._exercise.hint(turn.view)
        if move is None:
            return Hint(turn.id, None, Message("shell.exercise.no_way"))
        table = registry.manifest(match.record.game).table()
        words = table.describe(Scene(turn.view, self._shell.t, (), turn.seat), move)
        return Hint(turn.id, move, Message("shell.exercise.hint", move=words))

    def turn_id(self, match: Match, seat: int) -> str:
        own_moves = match.record.moves[len(self._exercise.record.moves) :]
        return " ".join((self._exercise.name, *own_moves))


class ExerciseScreen(TableScreen):
    def __init__(self, shell: Shell, library: Library, exercise: Exercise) -> None:
        self._exercise = exercise
        self._dismissed: Message | None = None
        attempt = self._attempt = Attempt(shell, exercise)
        match = Match(replace(exercise.record, moves=(*exercise.record.moves, *attempt.moves)))
        if match.over and exercise.is_due:
            match = Match(exercise.record)
        authority = Authority(match, shell.device, judge=ProofJudge(shell, exercise, attempt))
        name = attempt.autosave_name
        super().__init__(
            shell, library, authority, name=name, match_id=exercise.name, is_practice=True
        )

    def save(self, update: Update) -> bool:
        """Store every move that has been made, shown or not, since a puzzle has no undo."""
        match = self.authority.match
        self._attempt.save_moves(match.record.moves[len(self._exercise.record.moves) :])
        if match.over and update.frames is not None:
            self._exercise.record_solution(flawless=self._attempt.is_flawless)
        return True

    def leave(self) -> None:
        if self.authority.match.over:
            self._attempt.save_moves(())
        super().leave()

    @property
    def version_key(self) -> object:
        return self.session.shown.moves, self.session.state

    def title(self) -> str:
        return self._exercise.title(self.t)

    def draw(self) -> Html:
        t = self.t
        session = self.session
        has_begun = session.shown.moves > len(self._exercise.record.moves)
        tools = (
            glyph_button("first", t("shell.lesson.again"), "again", disabled=not has_begun),
            skip_or_hint(t, session, hints=True),
            glyph_button("help", t("kit.common.rules"), "rules"),
        )
        return h(
            ".play.exercise",
            top_bar(t, self.title(), tools, back=self._exercise.back),
            self._ending() if session.state is SessionState.OVER else self._table(),
        )

    def _table(self) -> Html:
        session = self.session
        remark = self._remark()
        scene = replace(session.scene(), gives_advice=False)
        table = stage(session, session.table.draw(scene))
        return h("main", self._task_line(remark), table, data_act="dismiss" if remark else None)

    def _ending(self) -> Html:
        won = self.authority.match.record
        ending = self._exercise.ending(won, flawless=self._attempt.is_flawless)
        return h("main", stage(self.session, ending))

    def _task_line(self, remark: Message | None) -> Html:
        """Draw the task. A remark lies over it and over the table, so that the table stays put."""
        t = self.t
        exercise = self._exercise
        return h(
            ".task",
            h("p", t(exercise.task(self.session.scene().view))),
            h("small", t(exercise.difficulty)),
            h(".remark", h("p", t(remark)), glyph("close")) if remark else None,
            aria_live="polite",
        )

    def _remark(self) -> Message | None:
        """The objection or the hint to show, unless a tap has dismissed it."""
        session = self.session
        remark = session.refusal or (session.hint.reason if session.hint else None)
        return None if remark is self._dismissed else remark

    def act(self, name: str, arguments: Sequence[str]) -> None:
        self.on_dismiss()
        super().act(name, arguments)

    def on_dismiss(self) -> None:
        # While input is locked, a tap is the second half of the one that brought the remark.
        if self.session.takes_taps and (remark := self._remark()):
            self._dismissed = remark

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self._exercise.actions(),
            "dismiss": self.on_dismiss,
            "hint": self.on_hint,
            "again": lambda: self.authority.continue_from(Match(self._exercise.record)),
            "rules": partial(show_rules, self.shell, self.theme, self._exercise.record.rules),
        }

    def on_hint(self) -> None:
        if not self.session.takes_taps:
            return
        ask_for_hint = partial(self.session.post, Command.ASK_FOR_HINT)
        if self._attempt.is_flawless and self._exercise.is_new:
            answer = Answer(Message("shell.assist.hint_yes"), ask_for_hint)
            cost = Message("shell.exercise.hint_cost")
            self.shell.ask(Dialog(Message("shell.assist.hint_title"), [cost], [answer]))
        else:
            ask_for_hint()
