"""Rule options in plain words, as a form and as a summary.

A game's catalogue ``<game>.options`` holds, for an option ``length``: ``length`` (its label),
``length_note`` (one sentence on it), and ``length_<value>`` for each labelled value.
A preset ``quick`` is ``preset_quick``.
"""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.game import AnyGame
from pygames.core.messages import Translator
from pygames.core.options import Value, format_value
from pygames.kit.html import Html, h
from pygames.kit.widgets import field, select, text_input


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
        sends = f"{action} {option.name}"
        value = format_value(current[option.name])
        if option.validator:
            control = text_input(label, sends, value)
        else:
            values = [
                (format_value(v), value_label(t, game, option.name, v)) for v in option.choices
            ]
            control = select(label, sends, values, value)
        fields.append(field(label, control, t(f"{game.id}.options.{option.name}_note")))
    return h(".house-rules", fields)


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
