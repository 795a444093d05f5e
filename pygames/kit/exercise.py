"""A position that sets the player a task, and in which each move is judged as it is made."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from pygames.core.bots import Thinking
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.screen import Tile


class Exercise(ABC):
    """It is solved once the game is over, since no move that would fail is let through."""

    #: Tells it from the game's other exercises.
    name: str
    #: Of a solitaire, up to the position. Its deal number gives the draws to come.
    record: Record
    #: The route of the list that it is on.
    back: str
    #: Whether it has never been solved, so that a hint still costs something.
    is_new: bool

    @abstractmethod
    def title(self, t: Translator) -> str: ...

    @abstractmethod
    def task(self, view: Any) -> Message:
        """What is left to do."""

    @abstractmethod
    def objection(self, view: Any, move: Any, t: Translator) -> Thinking[Message | None]:
        """Why the move fails, if it does."""

    @abstractmethod
    def hint(self, view: Any) -> Thinking[Any]:
        """A move that does not fail. None if earlier moves have left none."""

    @abstractmethod
    def record_solution(self, *, flawless: bool) -> None:
        """Keep that it was solved: with no wrong move and no hint, or otherwise."""

    @abstractmethod
    def next_link(self, t: Translator) -> Tile: ...
