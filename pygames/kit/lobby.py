"""What a game gives the shell in order to be played with a phone each."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.record import Seat
from pygames.kit.html import Child, Html
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Shell

Rules = Mapping[str, Value]


class PrimerCard(NamedTuple):
    """One card of the primer, which teaches a game in a minute."""

    title: str
    #: Screen readers skip it, so the text must say all that matters.
    picture: Html
    text: str


class Lobby(ABC):
    #: The game's id.
    game: str

    @abstractmethod
    def portrait(self, role: str) -> Html: ...

    @abstractmethod
    def about(self, t: Translator, rules: Rules, role: str) -> str:
        """Say what is special about a role under these rules, if anything."""

    @abstractmethod
    def role_cards(self, t: Translator, rules: Rules, chosen: str, free: Container[str]) -> Html:
        """Draw the roles to choose from. A tap on a free one sends ``role <role>``."""

    @abstractmethod
    def seat_card(
        self, t: Translator, rules: Rules, seat: Seat, status: Child, controls: Child
    ) -> Html:
        """Draw a taken seat, with a line on who has it and the host's controls for it."""

    @abstractmethod
    def reactions(self) -> Mapping[str, Message]:
        """Return the name of each reaction that players can send, by its id."""

    @abstractmethod
    def reaction_line(self, role: str, reaction: str) -> Message:
        """Put a reaction into the words of a role."""

    @abstractmethod
    def primer(self, t: Translator, rules: Rules) -> Sequence[PrimerCard]:
        """Return a few cards that take a stranger to a sensible first move under these rules."""

    @abstractmethod
    def first_rules(self, shell: Shell) -> RuleSet:
        """Return a new table's rules. Here and below, their name is a record's ``rules_name``."""

    @abstractmethod
    def rules_form(self, shell: Shell, chosen: RuleSet) -> Html:
        """Draw the sets of rules to choose from. A tap sends ``preset <key>``."""

    @abstractmethod
    def more_options(self, shell: Shell, chosen: RuleSet) -> Child:
        """Draw the options that are folded away. A tap sends ``rule <name> <value>``."""

    @abstractmethod
    def with_preset(self, shell: Shell, chosen: RuleSet, key: str) -> RuleSet: ...
