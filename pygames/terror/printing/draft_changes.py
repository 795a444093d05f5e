"""How one draft differs from another, in words."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.kit.house_rules import value_label
from pygames.terror.game import GAME
from pygames.terror.options import OPTIONS
from pygames.terror.rules.skills import SKILL_OPTIONS
from pygames.terror.study.skills import TERROR_SKILLS
from pygames.terror.ui.edited_draft import CARD_ROWS


def changes_between(
    t: Translator, before: Mapping[str, Value], after: Mapping[str, Value]
) -> list[str]:
    """Describe each difference in a line, those of the skills last."""
    old, new = OPTIONS.complete(before), OPTIONS.complete(after)
    changed = [name for name in old if old[name] != new[name] and name not in SKILL_OPTIONS]
    lines = [
        t(
            "terror.print.change",
            label=t(f"terror.options.{name}"),
            old=_value(t, name, old[name]),
            new=_value(t, name, new[name]),
        )
        for name in changed
    ]
    return lines + [t(change) for change in TERROR_SKILLS.changes(before, after)]


def _value(t: Translator, name: str, value: Value) -> str:
    """Write an option's value. A row of cards stays on one line."""
    label = value_label(t, GAME, name, value)
    return label.replace(" ", "\N{NO-BREAK SPACE}") if name in CARD_ROWS else label
