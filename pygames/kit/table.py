"""What a game gives the shell in order to be played: its table and its lessons."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pygames.core.bots import Judgement
from pygames.core.messages import Message, Translator
from pygames.core.record import Record, Seat
from pygames.kit.comparison import ShownPair, side_by_side
from pygames.kit.device import Cue
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Sheet
from pygames.kit.widgets import icon

V = TypeVar("V")
M = TypeVar("M")

#: The topic of ``Table.explain`` with which a person at a shared phone looks at their own cards.
OWN_CARDS = "own"


class Mistake(NamedTuple):
    """A decision that lowered the player's chance of winning, as the coach judges it."""

    #: What the player knew at the time.
    view: Any
    played: Any
    verdict: Judgement


#: Where a lost game slipped: the costliest mistake, or why there is none to show.
TurningPoint = Mistake | Literal["searching", "no_mistake"]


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
    #: Which of the event's animation steps is on the screen.
    step_index: int = 0
    #: Whether the player wants the characters to speak.
    voices: bool = False
    #: Whether each person has a device, so that all decide at once.
    is_remote: bool = False
    #: With a device each, the button to draw under the line that says who is being waited for.
    nudge: Html | None = None
    #: At an ending, the lists that ``Progress.count`` has made from the player's results.
    progress: Mapping[str, set[str]] | None = None
    #: At the ending of a lost game, if the table ``shows_turning_point``.
    turning_point: TurningPoint | None = None
    #: The parts of the table that a lesson has not taught yet, and which are left out.
    untaught: frozenset[str] = frozenset()
    #: Whether the prompt may suggest a move. In a lesson and in a puzzle it must not.
    gives_advice: bool = True
    #: The topic from ``Table.tip`` that the prompt explains at this decision.
    tip: str | None = None
    #: Whether the decision is offered only for a moment, before its ``obvious_move`` is made.
    is_offer: bool = False
    #: The game's own fields of the record, such as which episode this is.
    notes: Mapping[str, str] = field(default_factory=dict)
    #: Whether the game has been played to its end or given up, and the player has seen that.
    is_over: bool = False
    #: Whether a review is stepping through the game, so that no move can be made.
    is_replay: bool = False
    #: For a sheet that ``needs_past``, the events shown so far, each with the view just after it.
    #: None while they are still on their way from another device.
    past: Sequence[tuple[object, V]] | None = None


class AnimationStep(NamedTuple):
    """One step in showing an event. Its text goes to the prompt, the log and a screen reader."""

    text: Message
    #: How long it stays at normal speed. With 0 it only goes into the log.
    milliseconds: int
    cue: Cue | None = None
    #: Whether it starts a new section of the log.
    heading: bool = False
    #: Whether it starts a sequence, which a reload shows again until the next secret decision.
    starts_sequence: bool = False
    #: What a character says meanwhile. It is read out, but not logged.
    line: Message | None = None
    #: Whether it can be skipped without loss, for a player who reaches for the next piece.
    routine: bool = False


class Table(ABC, Generic[V, M]):
    """Draws one game, and builds up a move from taps. It keeps only what the player intends."""

    #: For this long after a move nothing hidden is shown, so that a slip can be undone for free.
    undo_window_milliseconds = 0
    #: Whether ``ending`` draws ``Scene.turning_point``. A tap on ``play_on`` goes on from there.
    shows_turning_point = False
    #: Whether taps on ``explain`` work in a replay. ``draw`` then makes all other controls inert.
    explains_in_replay = False
    #: Whether it asks what has happened at a table with real cards, and not for a player's move.
    takes_entries = False

    @abstractmethod
    def draw(self, scene: Scene[V]) -> Html:
        """Draw the table below the top bar. One element, the prompt, must have data-focus."""

    @abstractmethod
    def actions(self) -> Actions:
        """Return the handlers of the taps that build up a move. Each gets the scene first.

        ``confirm <tap>`` is that tap and ``confirm`` in one, unless ``needs_confirming``.
        """

    @abstractmethod
    def move(self, scene: Scene[V]) -> M | None:
        """Return the selection as a move, once it is complete. A tap on ``confirm`` makes it."""

    def needs_confirming(self, scene: Scene[V]) -> bool:
        """Whether the selected move is so risky that it needs a separate press of Confirm."""
        return False

    def follow_ups(self, scene: Scene[V]) -> tuple[M, ...]:
        """Return the moves already chosen for the questions that the selected move will raise."""
        return ()

    @abstractmethod
    def select(self, view: V, move: M) -> None:
        """Lay a move out ready to be confirmed, for a hint, a lesson or a review."""

    def obvious_move(self, view: V) -> M | None:
        """Return the move to make for a solo player after a moment, if none can be better."""
        return None

    def has_many_parts(self, move: M) -> bool:
        """Whether an undo leaves this move laid out, for the player to change a part of it."""
        return False

    def show_plan(self, view: V, moves: Sequence[M]) -> None:
        """Show a hint's move, together with the moves that are planned to follow it."""

    def saved_plan(self) -> Any:
        """Return the player's plan beyond this move, as JSON values, to be stored."""
        return None

    def restore_plan(self, view: V, saved_plan: Any) -> None:
        """Take back the plan that was last stored in this game, if any, as a decision begins."""

    def tip(self, view: V, learnt: Container[str]) -> str | None:
        """Name a rule that matters at this decision, and that the player has not been told yet."""
        return None

    @abstractmethod
    def clear(self) -> None:
        """Forget the selection."""

    @abstractmethod
    def heading(self, scene: Scene[V]) -> str:
        """Say in a few words how far the game is, for the top bar."""

    @abstractmethod
    def animation_steps(self, scene: Scene[V]) -> Sequence[AnimationStep]:
        """Return the steps that show ``scene.event``. The first says what happened."""

    @abstractmethod
    def describe(self, scene: Scene[V], move: M) -> Message:
        """Put a move from this view into words, for hints and reviews."""

    def moment(self, scene: Scene[V]) -> str:
        """Name the decision that is due in a few words, for a review's list of mistakes."""
        return self.heading(scene)

    def compare(self, scene: Scene[V], pair: ShownPair) -> Html:
        """Draw two moves of the decision that is due, side by side. Nothing in it takes a tap."""
        return side_by_side(pair, lambda shown: h("p", scene.t(self.describe(scene, shown.move))))

    @abstractmethod
    def explain(self, scene: Scene[V], topic: Sequence[str]) -> Sheet:
        """Answer a tap on ``data-act="explain <topic...>"``, which works at any time."""

    def needs_past(self, topic: Sequence[str]) -> bool:
        """Whether the sheet on this topic is drawn from ``Scene.past``."""
        return False

    @abstractmethod
    def ending(self, scene: Scene[V], record: Record) -> Html:
        """Draw the result of a finished or resigned game. The shell adds rematch and review."""

    def own_story(self, scene: Scene[V], record: Record) -> Html | None:
        """Draw what the person at this device did in a finished game, to come before all else."""
        return None

    def picture(self, scene: Scene[V], record: Record, date: str) -> Html | None:
        """Draw a picture of a finished game to save or share, as an SVG that needs no styles."""
        return None

    def portrait(self, scene: Scene[V], seat: int) -> Html:
        """Draw the picture that stands for a seat on the curtain."""
        return icon("spy")


class LessonStep(NamedTuple):
    """One idea of a lesson: something said, then moves made.

    If the first move is the learner's, the step waits until they make it on the table;
    otherwise until they tap Next. All other moves play by themselves.
    """

    text: Message
    moves: tuple[str, ...] = ()


class Lesson(NamedTuple):
    """One scripted game of a tutorial."""

    #: The seats and rules, and any moves that are made before the first step.
    record: Record
    steps: tuple[LessonStep, ...]
    #: What is said once the last step is done.
    summary: Message = Message("shell.lesson.done")
    #: A tutorial of one lesson needs no title.
    title: Message | None = None
    #: The parts of the table to leave out, by the names that the game's table gives them.
    untaught: frozenset[str] = frozenset()
    #: Draws its last page, in place of the table's own ending.
    ending: Callable[[Scene[Any]], Html] | None = None
