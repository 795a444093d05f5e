"""``#/noir/puzzle/N``: one puzzle, for the shell to set on the table."""

from __future__ import annotations

from functools import partial

from pygames.core.bots import Thinking
from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.exercise import Exercise
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Shell
from pygames.noir.game import turns_played
from pygames.noir.options import ID
from pygames.noir.puzzles.ideas import idea_of
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.objections import objection
from pygames.noir.puzzles.progress import LIST_ROUTE, how_solved, keep_solved, solved_puzzles
from pygames.noir.puzzles.search import Search
from pygames.noir.rules.moves import Move
from pygames.noir.ui.card_faces import name
from pygames.noir.ui.daily_puzzle import DailyPuzzle
from pygames.noir.ui.puzzle_ending import difficulty_name, ending, list_button, next_button
from pygames.noir.view import View, sample


class PuzzleExercise(Exercise):
    back = LIST_ROUTE

    def __init__(self, shell: Shell, number: str) -> None:
        if number not in map(str, puzzles()):
            raise RecordError("noir.puzzles.unknown", number=quote(number), count=len(puzzles()))
        self._shell = shell
        self._storage = shell.storage(ID)
        self._daily = DailyPuzzle(shell)
        self._number = int(number)
        self._puzzle = puzzles()[self._number]
        self.name = number
        self.record = self._puzzle.position()
        self.difficulty = difficulty_name(self._puzzle.level)
        self.is_due = self._daily.is_due(self._number)
        self._search = Search(turns_played(self.record) + self._puzzle.turns)
        if self.is_due:
            self._daily.note_opened()

    @property
    def is_new(self) -> bool:
        return not how_solved(self._storage, self._number)

    def title(self, t: Translator) -> str:
        return t("noir.puzzles.number", number=self._number)

    def task(self, view: View) -> Message:
        turns = self._search.turns_left(view)
        if turns == self._puzzle.turns == 1:
            return Message("noir.puzzles.task_one_turn")
        if turns == self._puzzle.turns:
            return Message("noir.puzzles.task", turns=turns)
        if turns:
            return Message("noir.puzzles.task_on", turns=turns)
        return Message("noir.puzzles.task_last")

    def objection(self, view: View, move: Move, t: Translator) -> Thinking[Message | None]:
        return objection(self._search, sample(view), move, partial(name, t=t))

    def hint(self, view: View) -> Thinking[Move | None]:
        return self._search._replace(blind=True).winning_move(sample(view))

    def record_solution(self, *, flawless: bool) -> None:
        self._daily.count_solution(self._number, flawless=flawless and self.is_new)
        keep_solved(self._storage, self._number, flawless=flawless)

    def ending(self, won: Record, *, flawless: bool) -> Html:
        t = self._shell.t
        solved = solved_puzzles(self._storage)
        return ending(
            t,
            self._number,
            idea_of(won, len(self.record.moves)),
            flawless=flawless and solved.get(self._number) == "flawless",
            daily=self._daily_result(t),
            onward=next_button(t, solved) or list_button(t),
        )

    def _daily_result(self, t: Translator) -> Html | None:
        daily = self._daily
        day = daily.recent_day_of(self._number)
        if not day or day not in daily.days:
            return None
        is_today = day == self._shell.device.today()
        title = t("noir.puzzles.today" if is_today else "noir.puzzles.yesterday")
        standing = h("div", h("h3", title), h("p", daily.streak_text()))
        return h("section.n-daily-puzzle", standing, daily.share_button(day))

    def actions(self) -> Actions:
        return self._daily.actions()
