"""How a game tells the lab's search which options make each role's skill."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence

from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.kit.rule_sets import RuleSet

RuleValues = Mapping[str, Value]


class Skills(ABC):
    #: What one role is called in a sentence.
    role_word: Message
    #: The measure whose rows are the roles' chances of winning.
    measure: str
    #: For each role, the options of its skill. Each has its values from weakest to strongest.
    scales: Mapping[str, Mapping[str, Sequence[Value]]]

    @abstractmethod
    def are_on(self, rules: RuleValues) -> bool:
        """Whether these rules use skills at all."""

    @abstractmethod
    def ineffective(self, rules: RuleValues) -> Collection[str]:
        """Return the options that cannot change any game under these rules."""

    @abstractmethod
    def has_skill(self, rules: RuleValues, role: str) -> bool:
        """Whether anything on the role's card can come into play."""

    @abstractmethod
    def changes(self, before: RuleValues, after: RuleValues) -> list[Message]:
        """Say in whole sentences how the skills differ between two drafts."""


def tune_route(game: str, draft: RuleSet) -> str:
    """Return the address of the search's form, with this draft to start from."""
    return f"/lab/tune/{game}/{draft._replace(note='').packed()}"
