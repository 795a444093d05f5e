"""What a game gives the shell so that its drafts can be sent out for playtests."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from pygames.core.game import AnyGame
    from pygames.core.messages import Message, Translator
    from pygames.core.options import Value
    from pygames.kit.measures import Counts
    from pygames.kit.rule_sets import RuleSet
    from pygames.kit.screen import Shell

#: What ends the ``rules_name`` of a game that is played for a playtest.
TAG = re.compile(r" ?#[0-9a-f]{4}$")


class WayToPlay(NamedTuple):
    title: str
    detail: str


class HabitWatcher(Protocol):
    """Follows one game, and counts how some of its seats play."""

    def on_event(self, event: Any) -> None: ...

    def counts(self) -> Counts:
        """Return for each habit how often it was shown, and how often it could have been."""


class Playtesting(ABC):
    """The catalogue ``<id>.playtest`` holds ``changes``, a heading, and ``no_changes``."""

    #: The measure with which the results begin. It has one row.
    lead_measure: str

    @abstractmethod
    def game(self) -> AnyGame: ...

    @abstractmethod
    def changes(self, t: Translator, rules: Mapping[str, Value]) -> Sequence[str]:
        """Say in whole sentences how these rules differ from the usual ones."""

    @abstractmethod
    def ways(self, t: Translator) -> Mapping[str, WayToPlay]:
        """Return the ways in which a draft can be played, by keys that fit in an action."""

    @abstractmethod
    def set_up(self, shell: Shell, way: str, draft: RuleSet) -> None:
        """Go to the set-up of one of ``ways``. Its game is recorded under the draft's name."""

    @abstractmethod
    def lead(
        self, people: str, games: int, bots: str | None, *, is_mixed: bool
    ) -> Sequence[Message]:
        """Put the figures of ``lead_measure`` into the sentences that begin the results.

        With ``is_mixed``, bots sat among the people in some of the games.
        """

    @abstractmethod
    def watch_habits(self, state: Any, seats: Sequence[int]) -> HabitWatcher:
        """Start to follow a game, whose state changes in place."""

    @abstractmethod
    def habits(self) -> Mapping[str, Message]:
        """Return what people do in each habit, in words that a share can follow."""
