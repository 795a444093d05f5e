"""What a game gives the shell in order to be played with a phone each."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping

from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.kit.html import Html
from pygames.kit.screen import Shell

Rules = Mapping[str, Value]


class Lobby(ABC):
    #: The game's id.
    game: str

    @abstractmethod
    def role_label(self, t: Translator) -> str: ...

    @abstractmethod
    def portrait(self, role: str) -> Html: ...

    @abstractmethod
    def about(self, t: Translator, rules: Rules, role: str) -> str:
        """Say what is special about a role under these rules, if anything."""

    @abstractmethod
    def first_rules(self, shell: Shell) -> Rules: ...

    @abstractmethod
    def rules_form(self, shell: Shell, rules: Rules) -> Html:
        """Draw the form for the rules. It sends ``rule <name> <value>`` and ``preset <key>``."""

    @abstractmethod
    def with_preset(self, shell: Shell, rules: Rules, key: str) -> Rules: ...
