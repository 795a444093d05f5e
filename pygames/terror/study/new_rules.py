"""How a draft differs from draft 14, in whole sentences for somebody who is about to play it."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Message
from pygames.core.options import Value, format_value
from pygames.terror.options import OPTIONS
from pygames.terror.rules.skills import SKILL_OPTIONS
from pygames.terror.study.skills import TERROR_SKILLS


def new_rules(rules: Mapping[str, Value]) -> list[Message]:
    """Give a sentence for each change, those of the skills last."""
    values = OPTIONS.complete(rules)
    changed = [name for name, value in values.items() if value != OPTIONS.defaults[name]]
    told = [_sentence(name, values[name]) for name in changed if name not in SKILL_OPTIONS]
    return told + TERROR_SKILLS.changes({}, rules) if values["skills"] else told


def _sentence(name: str, value: Value) -> Message:
    if OPTIONS.named(name).has_value_labels:
        return Message(f"terror.playtest.rule_{name}_{format_value(value)}")
    return Message(f"terror.playtest.new_{name}", new=value, old=OPTIONS.defaults[name])
