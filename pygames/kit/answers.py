"""How a game answers a study's question in plain sentences.

The lab hands the game a study's ``Results``. The game chooses the words, and the lab does all the
statistics, so that no answer is surer than the games allow.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from typing import Literal, NamedTuple, Protocol

from pygames.core.messages import Message
from pygames.core.options import Value

Verdict = Literal["yes", "no", "not_quite"]


class Gap(NamedTuple):
    """A difference between two figures. It may be clear, small, both or neither."""

    value: float
    #: Whether it is too large to be luck.
    is_clear: bool
    #: Whether it is surely too small to matter.
    is_small: bool
    #: The difference divided by the least one that matters.
    size: float
    #: If it is neither clear nor small, the further deals that may settle it.
    more_deals: int


class Reading(NamedTuple):
    """One figure of a study, with the words that a sentence needs for it."""

    measure: str
    table: int
    row: str
    variant: int
    value: float
    #: The value as a sentence gives it, such as "54%".
    shown: str
    #: The row's name, such as "Wolf".
    label: str
    #: The games that it comes from, such as "three-player games".
    games: str
    #: The bot in the first seat, such as "the normal bot".
    bot: str
    #: For a chance of winning, the share that would be fair, and the difference from it.
    fair: str
    from_fair: Gap | None
    #: The difference from the same figure under the first rule set.
    change: Gap | None


class Check(NamedTuple):
    """How some figures lie between two limits."""

    #: One is surely "above" or "below" them, all are surely "within" them, or it is still "open".
    outcome: Literal["above", "below", "within", "open"]
    #: The figure that decides it, or that is nearest to doing so.
    reading: Reading
    more_deals: int = 0


class StudyAnswer(NamedTuple):
    """What a study says first: a sentence or two, the bars of one chart, and what to try next."""

    sentences: Sequence[Message]
    #: All of one measure.
    bars: Sequence[Reading] = ()
    #: The figures that the sentences name. The chart picks them out.
    named: Sequence[Reading] = ()
    #: The word before the sentences, where the question asks for a yes or a no.
    verdict: Verdict | None = None
    #: If the games cannot tell, the further deals that may settle it.
    more_deals: int = 0
    #: The options that bear on the answer, and the rule set in which to change them.
    options: Sequence[str] = ()
    variant: int = 0
    #: Whether the cards of the deck bear on it, more than any option.
    is_about_deck: bool = False


class Results(Protocol):
    """A study's tested figures. Every table has played enough deals for a test."""

    @property
    def rules(self) -> Sequence[Mapping[str, Value]]:
        """The options of each rule set."""

    def rule_set(self, variant: int) -> str:
        """Name a rule set as a sentence does, such as “Draft 15” or rule set B."""

    def readings(self, measure: str, *rows: str, variant: int = 0) -> list[Reading]:
        """Return a measure's figures at every table, for these rows or else for all."""

    def under_each(self, reading: Reading) -> list[Reading]:
        """Return the same figure under each rule set."""

    def check(self, readings: Sequence[Reading], *, low: float = -inf, high: float) -> Check:
        """Test whether the figures all lie between two limits, which were fixed beforehand."""

    def gap(self, one: Reading, other: Reading, *, among: int) -> Gap:
        """Return one figure less another, as one of so many pairs that could have been chosen."""

    def change_in_words(self, reading: Reading) -> Message:
        """Say how a figure differs from the first rule set's, or that the games cannot tell."""

    def comparison(self, leading: Sequence[Reading]) -> StudyAnswer:
        """Say what the other rule sets change, beginning with one of these figures."""


def most_telling(gaps: Mapping[Reading, Gap | None]) -> tuple[Reading, Gap]:
    """Choose the largest clear gap, or else the largest that is still open, or else the largest."""
    found = [(reading, gap) for reading, gap in gaps.items() if gap]
    return max(found, key=lambda pair: (pair[1].is_clear, pair[1].more_deals > 0, pair[1].size))
