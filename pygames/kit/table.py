"""What a game gives the shell in order to be played: its table, its screens and its lesson."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pygames import registry
from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.record import Record, Seat
from pygames.kit.host import Cue
from pygames.kit.html import Html
from pygames.kit.screen import Screen, Sheet, Shell

V = TypeVar("V")
M = TypeVar("M")


@dataclass(frozen=True, slots=True)
class Scene(Generic[V]):
    """All that a table is drawn from. It holds no state and no deal number."""

    view: V
    t: Translator
    seats: tuple[Seat, ...]
    #: The person who is to decide now. None while events play, bots think, or in a review.
    decider: int | None = None
    #: The event being shown, if any. The view is the one just after it.
    event: object = None


class Beat(NamedTuple):
    """How an event is told: in the prompt, in the log and to a screen reader."""

    text: Message
    #: How long it stays at normal speed. With 0 it only goes into the log.
    milliseconds: int
    cue: Cue | None = None
    #: Starts a new section of the log.
    heading: bool = False


class Table(ABC, Generic[V, M]):
    """Draws one game, and builds up a move from taps. It keeps only the player's selection."""

    @abstractmethod
    def draw(self, scene: Scene[V]) -> Html:
        """The whole table below the shell's top bar. One element, the prompt, has data-focus."""

    @abstractmethod
    def act(self, scene: Scene[V], name: str, arguments: Sequence[str]) -> M | None:
        """Answer the decider's tap. Returns the move once it is confirmed."""

    @abstractmethod
    def select(self, view: V, move: M) -> None:
        """Light a move up, ready to be confirmed: for hints, lessons and reviews."""

    @abstractmethod
    def clear(self) -> None:
        """Forget the selection."""

    @abstractmethod
    def heading(self, scene: Scene[V]) -> str:
        """A few words for the top bar on how far the game is."""

    @abstractmethod
    def beat(self, scene: Scene[V]) -> Beat | None:
        """How to tell ``scene.event``, if it is worth telling."""

    @abstractmethod
    def describe(self, scene: Scene[V], move: M) -> Message:
        """A decision from this view in words, for hints and reviews."""

    @abstractmethod
    def explain(self, scene: Scene[V], topic: Sequence[str]) -> Sheet:
        """The answer to a tap on ``data-act="explain <topic...>"``, which works at any time."""

    @abstractmethod
    def ending(self, scene: Scene[V], record: Record) -> Html:
        """The result of a finished or resigned game. The shell adds rematch and review."""

    def forced(self, view: V) -> M | None:
        """The move to make without asking, where there is nothing to decide."""
        return None


class Step(NamedTuple):
    """One idea of a lesson: something said, then moves made.

    If the first move is the learner's, the step waits until they make it on the table;
    otherwise until they tap Next. All other moves play by themselves.
    """

    say: Message
    moves: tuple[str, ...] = ()


class Lesson(NamedTuple):
    #: The seats and rules, and any moves that are made before the first step.
    record: Record
    steps: tuple[Step, ...]


class Presenter(Protocol):
    """A game's interface: ``PRESENTER`` in its ``ui`` package."""

    def table(self) -> Table[Any, Any]: ...

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        """The screen at ``#/<game>/<path...>``. Every game has ``new``, the way to start."""

    def rules(self, t: Translator, options: Mapping[str, Value]) -> Html:
        """The whole rules as they are under these options, with pictures."""

    def lesson(self) -> Lesson: ...

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        """The deal for playing again, if it is to be of the last one's kind and not any at all."""

    def share_line(self, record: Record, view: Any, shell: Shell) -> str | None:
        """A line or link that lets a friend play this deal, spoiling nothing, if there is one."""

    def solution(self, record: Record) -> Record | None:
        """A known win of this deal, to show once the player has given up."""


def presenter(game_id: str) -> Presenter:
    found: Presenter = registry.part(game_id, "ui", "PRESENTER")
    return found
