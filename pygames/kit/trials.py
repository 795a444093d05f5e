"""How a game has the lab's bots play some decks, and what it learns of their games."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple, Protocol

from pygames.core.messages import Message
from pygames.core.record import DeckChoice, Record


class Trial(NamedTuple):
    """One bot plays the same deals with each deck, under the usual rules."""

    #: The others are compared with the first.
    decks: Sequence[DeckChoice]
    bot: str
    deals: range
    #: How many games are expected after these, for the progress bar and the time left.
    games_after: int = 0
    #: The name of an outlier. The first deck's games that have it are collected as examples.
    outlier: str = ""
    #: If this is not 0, no more deals are begun once there are so many examples.
    enough_examples: int = 0


class TrialResult(Protocol):
    @property
    def examples(self) -> Sequence[Record]:
        """Some of the games that have the trial's outlier: at most one from each batch."""

    def count(self, measure: str, row: str, deck: int = 0) -> tuple[int, int]:
        """Return a figure's numerator and denominator."""

    def p_of_change(self, measure: str, row: str, deck: int) -> float:
        """Test whether a share is the same as with the first deck, pairing the games by deal."""

    def p_of_share(self, measure: str, row: str, expected: float) -> float:
        """Test whether a share is the expected one with the first deck."""


#: Yields each trial and is sent its result, so that a trial can depend on those before it.
Trials = Generator[Trial, TrialResult, None]


class RunningTrials(Protocol):
    @property
    def trial(self) -> Trial:
        """The trial that is being played."""

    @property
    def share_done(self) -> float: ...

    @property
    def time_left(self) -> Message | None:
        """An estimate, once the first games are over."""

    def stop(self) -> None: ...
