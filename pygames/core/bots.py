"""The interfaces of bots and coaches, which see only a view and work in short slices."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, Protocol, TypeVar

from pygames.core.luck import Rng
from pygames.core.messages import Message

T = TypeVar("T")

LEVELS = ("easy", "normal", "hard")
BOT_LEVELS = ("random", *LEVELS)

#: A computation that yields every few milliseconds, so that the page stays responsive.
Thinking = Generator[None, None, T]


class Advice(NamedTuple):
    """The move that a bot chose, with its reason."""

    move: Any
    #: One true sentence that explains the move by what the bot weighed.
    reason: Message
    #: The moves that the bot intends to make next, if it plans ahead.
    follow_ups: tuple[Any, ...] = ()


#: Chooses a move from the deciding seat's view. The same view and seed give the same advice.
Bot = Callable[[Any, Rng], Thinking[Advice]]


class Judgement(NamedTuple):
    """A played move compared with the best one. The chances are of winning, from 0 to 1."""

    best: Advice
    best_chance: float
    played_chance: float


class Coach(Protocol):
    def judge(self, view: Any, played: Any, rng: Rng) -> Thinking[Judgement]:
        """Weigh the move that was played from this view against the best one found.

        The best move's reason says why it is better than the played one.
        """

    def estimate_chance(self, state: Any, seat: int) -> Thinking[float]:
        """Quickly estimate a seat's chance of winning, in a state that awaits a decision."""


def level_of(bot: str) -> str:
    """Return the level of a bot that is written as ``level`` or as ``style:level``."""
    return bot.rpartition(":")[2]


def style_of(bot: str) -> str:
    return bot.rpartition(":")[0]


def finish(thinking: Thinking[T]) -> T:
    """Run a computation to its end without pausing, and return its result."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
