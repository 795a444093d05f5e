"""What a game's draft is called, wherever the game is listed or shown."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.kit.house_rules import changes_in_words
from pygames.kit.screen import Shell
from pygames.terror.game import GAME
from pygames.terror.options import ID, OPTIONS, Rules

#: The set-up has controls of its own for these options, and a draft keeps its name if they change.
TABLE_OPTIONS = ("first_season", "dummies")
#: The presets that the set-up offers, or that a stored game may have been set up with.
NAMED_PRESETS = (*OPTIONS.offered_presets, "even")


def draft_options(rules: Mapping[str, Value]) -> dict[str, Value]:
    """Return the options that differ from draft 14, apart from the table's."""
    changed = OPTIONS.changed(rules)
    return {name: value for name, value in changed.items() if name not in TABLE_OPTIONS}


def draft_name(shell: Shell, rules: Mapping[str, Value], given: str) -> str:
    """Name a game's draft, and add its length and its dummies if they are not the usual."""
    in_force = Rules.of(rules)
    parts: list[str | Message] = [short_draft_name(shell, rules, given)]
    if in_force.first_season > 1:
        parts.append(Message("terror.cover.seasons", count=len(in_force.seasons)))
    if in_force.dummies:
        parts.append(Message("terror.cover.dummies", count=in_force.dummies))
    return shell.t("kit.common.text", text=parts)


def short_draft_name(shell: Shell, rules: Mapping[str, Value], given: str) -> str:
    """Name a draft by its given name, a preset or saved draft like it, or else its changes.

    A player's name for it is put in quotation marks, so that it cannot pass for a preset's.
    """
    t = shell.t
    options = draft_options(rules)
    preset = OPTIONS.preset_of(options)
    if preset in NAMED_PRESETS and given in ("", preset):
        return t(f"terror.cover.draft_{preset}")
    if name := given or _saved_name(shell, rules):
        return t("terror.cover.saved_draft", name=name)
    first, *others = changes_in_words(t, GAME, dict(sorted(options.items())))
    return t("terror.cover.more_changes", change=first, count=len(others)) if others else first


def _saved_name(shell: Shell, rules: Mapping[str, Value]) -> str:
    from pygames.kit.rule_sets import saved_rule_sets

    saved = saved_rule_sets(shell.storage(ID))
    equal = [draft.name for draft in saved if draft.rules == OPTIONS.changed(rules)]
    alike = [draft.name for draft in saved if draft_options(draft.rules) == draft_options(rules)]
    return next(iter(equal or alike), "")
