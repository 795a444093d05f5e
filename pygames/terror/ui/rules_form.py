"""The choice of a draft, and the options that are folded away, for the set-up and the lobby."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.options import Value
from pygames.core.record import clean_rules_name
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.kit.playtesting import TAG
from pygames.kit.rule_sets import RuleSet, offered_rule_sets
from pygames.kit.screen import Shell
from pygames.kit.widgets import chips, choices, field, link_button
from pygames.terror.game import GAME
from pygames.terror.options import ID, OPTIONS
from pygames.terror.ui.draft_names import TABLE_OPTIONS, draft_options, short_draft_name

_LENGTHS = {"1": "full", "2": "quick"}
#: The key of rules that are neither a preset's nor a saved draft's.
_UNSAVED = "unsaved"


class RulesForm:
    """A coming game's rules among the drafts on offer. Their name is as a record holds it."""

    def __init__(self, shell: Shell, rules: Mapping[str, Value], name: str) -> None:
        self._shell = shell
        self._t = shell.t
        self._rules = rules
        self._name = clean_rules_name(name)
        self._offered = offered_rule_sets(shell.t, GAME, shell.storage(ID))
        self._chosen = self._find_chosen()

    @property
    def name(self) -> str:
        """The name under which a game by these rules is recorded."""
        if self._chosen != _UNSAVED:
            return self._name_of(self._chosen)
        # A draft that has been changed since is no longer these rules.
        return self._name if self._is_name_free() else ""

    def _is_name_free(self) -> bool:
        """Whether no draft on offer has this name. None can take a playtest's name from it."""
        is_playtest = bool(TAG.search(self._name))
        return is_playtest or self._name not in map(self._name_of, self._offered)

    def _name_of(self, key: str) -> str:
        return key if key in OPTIONS.presets else clean_rules_name(self._offered[key].name)

    def _find_chosen(self) -> str:
        """Return the key of the draft that has these rules, and their name if they have one."""
        options = draft_options(self._rules)
        alike = [key for key, each in self._offered.items() if draft_options(each.rules) == options]
        if named := [key for key in alike if self._name_of(key) == self._name]:
            return named[0]
        if self._name and self._is_name_free():
            return _UNSAVED
        return next(iter(alike), _UNSAVED)

    def with_preset(self, key: str) -> RuleSet:
        """Return the rules after choosing another draft, without the last one's table options."""
        if key not in self._offered:
            return RuleSet(self.name, self._rules)
        last = self._offered.get(self._chosen, RuleSet()).rules
        kept = {
            name: value
            for name, value in self._rules.items()
            if name in TABLE_OPTIONS and name not in last
        }
        return RuleSet(self._name_of(key), {**kept, **self._offered[key].rules})

    def drafts(self) -> Html:
        """Draw the drafts to choose from. A tap sends ``preset <key>``."""
        t = self._t
        presets = [(key, t(f"terror.cover.draft_{key}")) for key in OPTIONS.offered_presets]
        own = [
            (key, each.name) for key, each in self._offered.items() if key not in OPTIONS.presets
        ]
        if self._chosen == _UNSAVED:
            own.append((_UNSAVED, short_draft_name(self._shell, self._rules, self.name)))
        note = self._offered.get(self._chosen, RuleSet()).note
        is_playtest = bool(TAG.search(self.name))
        return h(
            ".t-drafts",
            choices(t("kit.common.rules"), "preset", presets, self._chosen),
            h("p.t-aside", t("terror.playtest.stay" if is_playtest else "terror.setup.difference")),
            bool(own) and chips(t("terror.setup.own_drafts"), "preset", own, [self._chosen]),
            bool(note) and h("p.t-draft-note", note),
        )

    def table_options(self, dummies: Sequence[Value]) -> Child:
        """Draw the length, and the numbers of dummies that fit. A tap sends ``rule …``."""
        t = self._t
        lengths = [(season, t(f"terror.setup.{name}")) for season, name in _LENGTHS.items()]
        counts = [
            (str(n), t("terror.cover.dummies", count=n) if n else t("terror.setup.no_dummy"))
            for n in dummies
        ]
        return [
            self._option(t("terror.setup.length"), "first_season", lengths),
            len(counts) > 1
            and self._option(
                t("terror.setup.dummies"), "dummies", counts, t("terror.options.dummies_note")
            ),
        ]

    def _option(self, label: str, name: str, values: list[tuple[str, str]], note: str = "") -> Html:
        chosen = str(OPTIONS.complete(self._rules)[name])
        return field(label, choices(label, f"rule {name}", values, chosen), note)

    def changes(self) -> Html:
        """List the single options that differ from draft 14."""
        t = self._t
        lines = changes_in_words(t, GAME, draft_options(self._rules))
        listed = h("ul.note", (h("li", line) for line in lines))
        return field(
            t("terror.setup.changes"), listed if lines else h("p.note", t("terror.setup.unchanged"))
        )

    def editor_link(self) -> Html:
        if self._chosen in OPTIONS.presets:
            draft = RuleSet(rules=self._offered[self._chosen].rules)
        else:
            # What a friend makes of a playtest's draft is no longer that playtest.
            unsaved = RuleSet(TAG.sub("", self.name), self._rules)
            draft = self._offered.get(self._chosen, unsaved)
        return link_button(self._t("terror.setup.edit"), f"/{ID}/draft/{draft.packed()}")
