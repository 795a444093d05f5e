"""A position that sets the player a task, and in which each move is judged as it is made."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from pygames.core.bots import Thinking
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.html import Html
from pygames.kit.screen import Actions


class Exercise(ABC):
    """A puzzle. No move that would fail is let through, so it is solved once the game is over."""

    #: Tells this puzzle from the game's other ones.
    name: str
    #: The game up to the puzzle's position. Its deal number gives the draws to come.
    record: Record
    #: The route of the list that it is on.
    back: str
    #: How hard it is, in a word.
    difficulty: Message
    #: Whether it must be solved afresh, as a day's puzzle must, even after a finished try.
    is_due: bool

    @property
    @abstractmethod
    def is_new(self) -> bool:
        """Whether it has never been solved, so that a hint still costs something."""

    @abstractmethod
    def title(self, t: Translator) -> str: ...

    @abstractmethod
    def task(self, view: Any) -> Message:
        """Say what the player still has to do, in a line that fits a phone."""

    @abstractmethod
    def objection(self, view: Any, move: Any, t: Translator) -> Thinking[Message | None]:
        """Say why a move fails, or return None if it does not."""

    @abstractmethod
    def hint(self, view: Any) -> Thinking[Any]:
        """Find a move that does not fail, or None if earlier moves have left none."""

    @abstractmethod
    def record_solution(self, *, flawless: bool) -> None:
        """Store that the puzzle was solved. Flawless means with no wrong move and no hint."""

    @abstractmethod
    def ending(self, won: Record, *, flawless: bool) -> Html:
        """Draw the page that follows the player's solution, with the way to the next puzzle."""

    @abstractmethod
    def actions(self) -> Actions:
        """Return the handlers of the ending's buttons."""
