"""Rule options in plain words, as a form and as a summary.

A game's catalogue ``<game>.options`` holds, for an option ``length``: ``length`` (its label),
``length_note`` (one sentence on it), and ``length_<value>`` for each labelled value.
A preset ``quick`` is ``preset_quick``.
"""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.game import AnyGame
from pygames.core.messages import Translator
from pygames.core.options import Option, Value, format_value
from pygames.kit.html import Html, h
from pygames.kit.widgets import chips, field, stepper, text_input

#: A number with more values than this is typed.
_MOST_STEPS = 12


def value_label(t: Translator, game: AnyGame, name: str, value: Value) -> str:
    if not game.options.named(name).has_value_labels:
        return str(value)
    return t(f"{game.id}.options.{name}_{format_value(value)}")


def house_rules(t: Translator, game: AnyGame, rules: Mapping[str, Value], action: str) -> Html:
    """Draw a form of all options. A change sends ``<action> <name>``, for ``with_rule``."""
    current = game.options.complete(rules)
    fields = []
    for option in game.options.all:
        label = t(f"{game.id}.options.{option.name}")
        control = _control(t, game, option, f"{action} {option.name}", current[option.name])
        fields.append(field(label, control, t(f"{game.id}.options.{option.name}_note")))
    return h(".house-rules", fields)


def _control(t: Translator, game: AnyGame, option: Option, action: str, value: Value) -> Html:
    label = t(f"{game.id}.options.{option.name}")
    if option.has_value_labels:
        values = ((format_value(v), value_label(t, game, option.name, v)) for v in option.choices)
        return chips(label, action, values, [format_value(value)])
    if not isinstance(option.choices, range):
        return text_input(label, action, str(value))
    if len(option.choices) > _MOST_STEPS:
        return text_input(label, action, str(value), inputmode="numeric")
    return stepper(t, label, action, option.choices, int(value), h("output", value))


def with_rule(game: AnyGame, rules: Mapping[str, Value], name: str, text: str) -> dict[str, Value]:
    """Return the rules with one option set from a field's text."""
    option = game.options.named(name)
    return game.options.changed({**rules, option.name: option.parse(text)})


def rule_in_words(t: Translator, game: AnyGame, name: str, value: Value) -> str:
    label = t(f"{game.id}.options.{name}")
    return t("kit.common.label_value", label=label, value=value_label(t, game, name, value))


def changes_in_words(t: Translator, game: AnyGame, rules: Mapping[str, Value]) -> list[str]:
    """Describe each option that is not at its default, in a line each."""
    return [rule_in_words(t, game, *change) for change in game.options.changed(rules).items()]
