"""Text for people, kept as a key and its values until a language is known.

The key ``kit.common.confirm`` is entry ``confirm`` of ``MESSAGES`` in the module
``pygames.kit.text.common``, which is imported when it is first needed.
A template names its values as ``{count}``; ``{count:card|cards}`` picks a word by number.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

Catalogue = dict[str, tuple[str, str]]

LANGUAGES = ("en", "ja")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}|]*))?\}")
#: The package of each game, by the first word of its keys.
GAME_PACKAGES: dict[str, str] = {}
_LIST_SEPARATOR = {"en": ", ", "ja": "、"}
_SENTENCE_GAP = {"en": " ", "ja": ""}
#: Right-to-left scripts, such as Hebrew and Arabic, which would reorder the text beside them.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
#: Text between these two marks cannot change the direction of the sentence around it.
ISOLATES = ("\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}")


class Message:
    """A text's key and the values for its template, which may be messages or lists themselves."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"

    def __str__(self) -> str:
        return Translator("en", spells_out=True)(self)


class Term(NamedTuple):
    """A value of a message that players know by its words, and flags and files by its spelling."""

    words: Message
    spelling: str


class Translations(NamedTuple):
    """A value of a message that a player has written in each of LANGUAGES."""

    en: str
    ja: str


class Translator:
    """Turns messages into text in one language: ``t(message)`` or ``t(key, **values)``."""

    def __init__(self, language: str, *, spells_out: bool = False) -> None:
        self.language = language
        self._spells_out = spells_out
        self._column = LANGUAGES.index(language)

    def __call__(self, message: str | Message, /, **values: object) -> str:
        if isinstance(message, Message):
            return self(message.key, **message.values)
        template = _entry(message)[self._column]
        if "{" not in template:
            return template
        return PLACEHOLDER.sub(lambda found: self._fill(found, values[found[1]]), template)

    def sentences(self, messages: Iterable[Message]) -> str:
        """Translate the messages and join them into a paragraph."""
        return _SENTENCE_GAP[self.language].join(map(self, messages))

    def _fill(self, placeholder: re.Match[str], value: object) -> str:
        if placeholder[2] is None:
            return self._format_value(value)
        return placeholder[2] if value == 1 else placeholder[3]

    def _format_value(self, value: object) -> str:
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, Term):
            return value.spelling if self._spells_out else self(value.words)
        if isinstance(value, Translations):
            return self._format_value(value[self._column])
        if isinstance(value, list | tuple):
            return _LIST_SEPARATOR[self.language].join(map(self._format_value, value))
        text = str(value)
        if text.isascii() or not _RIGHT_TO_LEFT.search(text):
            return text
        return f"{ISOLATES[0]}{text}{ISOLATES[1]}"


@cache
def _entry(key: str) -> tuple[str, str]:
    package, module, name = key.split(".", 2)
    prefix = GAME_PACKAGES.get(package, f"pygames.{package}")
    catalogue: Catalogue = import_module(f"{prefix}.text.{module}").MESSAGES
    return catalogue[name]


def whole_percent(share: float) -> int:
    """Round a share to a whole percentage, which is 0 or 100 only if it is exactly that."""
    rounded = int(share * 100 + 0.5)
    return min(max(rounded, 1), 99) if 0 < share < 1 else rounded


def percent(share: float) -> str:
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{whole_percent(share)}%"
