"""Rule options: what players may change about a game, and the values that are allowed."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message, Term
from pygames.core.reading import normalise

Value = bool | int | str


def format_value(value: object) -> str:
    """Format an option's value as records and the command line write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Option(NamedTuple):
    name: str
    default: Value
    choices: Sequence[Value]
    #: Checks a text option that has too many values to list, whose choices are then only examples.
    #: It returns the normalised text, or a Message that says what is wrong.
    validator: Callable[[str], str | Message] | None = None
    #: The game whose catalogue has the option's words, if any. ``Options`` fills it in.
    game: str = ""

    @property
    def term(self) -> Term | str:
        """The option's name in an error: its label in the page, and as typed in a command."""
        if not self.game:
            return self.name
        return Term(Message(f"{self.game}.options.{self.name}"), self.name)

    def _value_term(self, value: Value) -> Term | str:
        if not (self.game and self.has_value_labels):
            return format_value(value)
        words = Message(f"{self.game}.options.{self.name}_{format_value(value)}")
        return Term(Message("core.errors.quoted", words=words), format_value(value))

    @property
    def has_value_labels(self) -> bool:
        """Whether each value has a translated label, unlike numbers and free text."""
        return not (self.validator or isinstance(self.choices, range))

    def check(self, value: object) -> Value:
        """Check a value from a record against this option's type and choices, and return it."""
        if self.validator:
            return self.parse(format_value(value))
        clean = normalise(value) if isinstance(value, str) else value
        if type(clean) is type(self.default) and clean in self.choices:
            return self.choices[self.choices.index(clean)]
        raise self._refusal(f'"{value}"' if isinstance(value, str) else value)

    def parse(self, text: str) -> Value:
        """Parse a value that was typed in a flag, a link or a form."""
        if self.validator:
            if isinstance(clean := self.validator(normalise(text)), str):
                return clean
            raise RecordError(
                "core.errors.option_form", name=self.term, value=quote(text), why=clean
            )
        for choice in self.choices:
            if format_value(choice) == normalise(text):
                return choice
        raise self._refusal(text)

    def _refusal(self, value: object) -> RecordError:
        choices: object = [self._value_term(choice) for choice in self.choices]
        if isinstance(self.choices, range) and self.choices.step == 1:
            choices = Message("core.errors.range", low=self.choices[0], high=self.choices[-1])
        return RecordError(
            "core.errors.option_value",
            name=self.term,
            value=quote(format_value(value)),
            choices=choices,
        )


class Options:
    """All the options of one game, and its presets: named sets of them, such as levels."""

    def __init__(
        self,
        *options: Option,
        presets: Mapping[str, Mapping[str, Value]] = {},
        command_line_only: Container[str] = (),
        game: str = "",
    ) -> None:
        self.all = tuple(option._replace(game=game) for option in options)
        #: Each lists what differs from the defaults, so one of them is empty.
        self.presets = presets
        #: The names of the presets that the page offers.
        self.offered_presets = [name for name in presets if name not in command_line_only]
        self.defaults: Mapping[str, Value] = {option.name: option.default for option in options}

    def named(self, name: str) -> Option:
        for option in self.all:
            if option.name == normalise(name):
                return option
        choices = [option.term for option in self.all]
        raise RecordError("core.errors.option_name", name=quote(name), choices=choices)

    def check(self, rules: Mapping[str, object]) -> dict[str, Value]:
        """Check the given options, and return them with normalised names and values."""
        named = [(self.named(name), value) for name, value in rules.items()]
        return {option.name: option.check(value) for option, value in named}

    def parse(self, word: str) -> dict[str, Value] | None:
        """The options that ``NAME=VALUE`` or a preset's name sets, or None if it is neither."""
        name, equals, value = word.partition("=")
        if equals:
            option = self.named(name)
            return {option.name: option.parse(value)}
        return dict(self.presets[normalise(name)]) if normalise(name) in self.presets else None

    def preset_of(self, rules: Mapping[str, Value]) -> str | None:
        """The name of the preset that equals these rules, if any."""
        changed = self.changed(rules)
        return next((name for name, preset in self.presets.items() if preset == changed), None)

    def complete(self, rules: Mapping[str, Value]) -> dict[str, Value]:
        return {**self.defaults, **rules}

    def changed(self, rules: Mapping[str, Value]) -> dict[str, Value]:
        """The options that differ from their defaults."""
        return {name: value for name, value in rules.items() if value != self.defaults[name]}
