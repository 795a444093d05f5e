"""How bots and coaches think: from a view alone, in slices of counted work."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, Protocol, TypeVar

from pygames.core.luck import Rng
from pygames.core.messages import Message

T = TypeVar("T")

LEVELS = ("easy", "normal", "hard")
BOT_LEVELS = ("random", *LEVELS)

#: Yields after each few milliseconds' worth of work, so that a page can breathe.
Thinking = Generator[None, None, T]


class Advice(NamedTuple):
    move: Any
    #: One true sentence of why, from what the bot weighed.
    reason: Message
    #: The moves with which it means to go on, if it plans ahead.
    follow_ups: tuple[Any, ...] = ()


#: From the view of a seat that is to decide. The same view and seed give the same advice.
Bot = Callable[[Any, Rng], Thinking[Advice]]


class Verdict(NamedTuple):
    """A decision judged by what its seat could know. Chances are of winning, from 0 to 1."""

    best: Advice
    best_chance: float
    played_chance: float


class Coach(Protocol):
    def judge(self, view: Any, played: Any, rng: Rng) -> Thinking[Verdict]:
        """Weigh the move that was played from this view against the best one found.

        The best move's reason says what it has that the played one lacks.
        """

    def glance(self, state: Any, seat: int) -> Thinking[float]:
        """A quick guess at a seat's chance while somebody is to decide, for weighing luck."""


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
