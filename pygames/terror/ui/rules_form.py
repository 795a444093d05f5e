"""The choice of a draft, of a length and of dummies, for the set-up and the lobby."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pygames.core.options import Value
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.kit.rule_sets import RuleSet, offered_rule_sets
from pygames.kit.screen import Shell
from pygames.kit.widgets import chips, choices, field, link_button, panel
from pygames.terror.game import GAME
from pygames.terror.options import ID

#: These options have their own controls, and stay when a draft that does not set them is chosen.
_TABLE_OPTIONS = ("first_season", "dummies")
_LENGTHS = {"1": "full", "2": "quick"}


class RulesForm:
    def __init__(self, shell: Shell, rules: Mapping[str, Value]) -> None:
        self._t, self._rules = shell.t, rules
        self._offered = offered_rule_sets(shell.t, GAME, shell.storage(ID))

    def draw(self, more: Child) -> Html:
        t, rules = self._t, self._rules
        key = self._chosen()
        note = self._offered[key].note if key else ""
        label = t("terror.setup.length")
        lengths = [(season, t(f"terror.setup.{name}")) for season, name in _LENGTHS.items()]
        drafts = ((key, draft.name) for key, draft in self._offered.items())
        return panel(
            t("kit.common.house_rules"),
            chips(t("terror.setup.preset"), "preset", drafts, [key]),
            bool(note) and h("p.t-draft-note", note),
            (h("p.note", line) for line in changes_in_words(t, GAME, rules)),
            more,
            field(
                label,
                choices(label, "rule first_season", lengths, str(rules.get("first_season", 1))),
            ),
        )

    def editor_link(self) -> Html:
        key = self._chosen()
        draft = self._offered[key] if key else RuleSet(rules=self._rules)
        own = draft if key not in GAME.options.presets else RuleSet(rules=draft.rules)
        return link_button(self._t("terror.setup.edit"), f"/{ID}/draft/{own.packed()}")

    def dummies(self, counts: Iterable[Value]) -> Html:
        t = self._t
        label = t("terror.setup.dummies")
        options = [
            (str(n), t("terror.setup.dummy_count", count=n) if n else t("terror.setup.no_dummy"))
            for n in counts
        ]
        control = choices(label, "rule dummies", options, str(self._rules.get("dummies", 0)))
        return field(label, control, t("terror.options.dummies_note"))

    def with_preset(self, key: str) -> Mapping[str, Value]:
        """The rules after choosing another draft, without the table options of the last one."""
        if key not in self._offered:
            return self._rules
        last = self._offered.get(self._chosen(), RuleSet()).rules
        kept = {name: value for name, value in self._rules.items() if name not in last}
        return GAME.options.changed(_with_table_options(kept, self._offered[key].rules))

    def _chosen(self) -> str:
        """The key of the draft that best matches the rules. Of equals, the player's own wins."""
        offered, rules = self._offered, self._rules
        same = [
            key
            for key in reversed(offered)
            if _with_table_options(rules, offered[key].rules) == rules
        ]
        return max(same, key=lambda key: len(offered[key].rules), default="")


def _with_table_options(table: Mapping[str, Value], draft: Mapping[str, Value]) -> dict[str, Value]:
    return {**{name: table[name] for name in _TABLE_OPTIONS if name in table}, **draft}
