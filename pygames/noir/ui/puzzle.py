"""``#/noir/puzzle/N``: one puzzle, for the shell to set on the table."""

from __future__ import annotations

from functools import partial

from pygames.core.bots import Thinking
from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message, Translator
from pygames.kit.exercise import Exercise
from pygames.kit.screen import Shell, Tile
from pygames.noir.game import turns_played
from pygames.noir.options import ID
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.objections import objection
from pygames.noir.puzzles.progress import TURNS, how_solved, keep_solved
from pygames.noir.puzzles.search import Search
from pygames.noir.rules.moves import Move
from pygames.noir.ui.card_faces import name
from pygames.noir.view import View, sample


class PuzzleExercise(Exercise):
    back = f"/{ID}/puzzle"

    def __init__(self, shell: Shell, number: str) -> None:
        if number not in map(str, puzzles()):
            raise RecordError("noir.puzzles.unknown", number=quote(number), count=len(puzzles()))
        self._storage = shell.storage(ID)
        self._number = int(number)
        self.name = number
        self.record = puzzles()[self._number].position()
        self.difficulty = Message(f"noir.puzzles.grade_{puzzles()[self._number].difficulty}")
        self.is_new = not how_solved(self._storage, self._number)
        self._search = Search(turns_played(self.record) + TURNS)

    def title(self, t: Translator) -> str:
        return t("noir.puzzles.number", number=self._number)

    def task(self, view: View) -> Message:
        turns = self._search.turns_left(view)
        if turns == TURNS:
            return Message("noir.puzzles.task", turns=turns)
        if turns:
            return Message("noir.puzzles.task_on", turns=turns)
        return Message("noir.puzzles.task_last")

    def objection(self, view: View, move: Move, t: Translator) -> Thinking[Message | None]:
        return objection(self._search, sample(view), move, partial(name, t=t))

    def hint(self, view: View) -> Thinking[Move | None]:
        return self._search._replace(blind=True).winning_move(sample(view))

    def record_solution(self, *, flawless: bool) -> None:
        keep_solved(self._storage, self._number, flawless=flawless)

    def next_link(self, t: Translator) -> Tile:
        for number in sorted(puzzles(), key=lambda number: number <= self._number):
            if not how_solved(self._storage, number):
                return Tile(f"{self.back}/{number}", t("noir.puzzles.next"))
        return Tile(self.back, t("noir.puzzles.all"))
