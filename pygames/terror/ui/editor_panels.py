"""The editor's panels: a draft's cards, dice and detectives, each with its controls."""

from __future__ import annotations

from collections.abc import Container

from pygames.core.messages import Translator
from pygames.core.options import Option, format_value
from pygames.kit.house_rules import value_label
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import button, chips, panel, stepper, text_input
from pygames.terror.game import GAME
from pygames.terror.options import ACTION_NAMES, OPTIONS, cards_text
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.ineffective import ineffective_options
from pygames.terror.rules.names import detective_name, skill_sentences
from pygames.terror.rules.skills import SKILLS
from pygames.terror.ui import pieces
from pygames.terror.ui.edited_draft import CARD_ROWS, EditedDraft

#: The panels that are nothing but options.
_OPTION_PANELS = {
    "contest": ("hero_leads", "dead_heat"),
    "score": ("assist_value", "set_size", "set_points", "finale"),
    "falls": ("damage_limit", "stand_cover", "martyr_bonus", "last_death_bonus"),
    "table": ("first_season", "dummies"),
}


class EditorPanels:
    def __init__(self, t: Translator, edited: EditedDraft, marked: Container[str]) -> None:
        self._t, self._edited = t, edited
        self._marked = marked
        self._rules = edited.rules
        self._ineffective = ineffective_options(self._rules)

    def draw(self) -> Html:
        t = self._t
        detectives = h(".t-skill-editors", map(self._detective, SKILLS))
        return h(
            ".t-editor-panels",
            panel(t("terror.editor.cards"), map(self._option, CARD_ROWS)),
            panel(t("terror.editor.dice"), self._dice()),
            panel(
                t("terror.editor.detectives"),
                h(".t-field-grid", map(self._option, ("skills", "skills_from"))),
                detectives,
            ),
            (
                panel(t(f"terror.editor.{name}"), map(self._option, _OPTION_PANELS[name]))
                for name in _OPTION_PANELS
            ),
        )

    def _dice(self) -> Child:
        dice = (
            h(
                ".t-die-editor",
                pieces.die(die, die.faces),
                self._option(f"{die.name}_power"),
                self._option(f"{die.name}_damage"),
            )
            for die in dice_of(self._rules, "both")
        )
        return self._option("die_faces"), dice, self._option("critical_bonus")

    def _detective(self, role: str) -> Html:
        t = self._t
        return h(
            "section.t-skill-editor",
            h(
                "header",
                pieces.badge(role),
                h("h3", t(detective_name(role))),
                h("p", t.sentences(skill_sentences(self._rules, role))),
            ),
            map(self._option, SKILLS[role]),
            cls=f"role-{role}",
            data_opens_at=any(name in self._marked for name in SKILLS[role]) or None,
        )

    def _option(self, name: str) -> Html:
        t, edited = self._t, self._edited
        option = OPTIONS.named(name)
        label = t(f"terror.options.{option.name}")
        is_changed = name in edited.draft.rules
        is_marked = name in self._marked
        usual = value_label(t, GAME, option.name, option.default)
        back = t("terror.editor.usual", value=usual)
        reason = self._ineffective.get(name)
        refusal = edited.refusals.get(name)
        return h(
            ".t-rule",
            h(
                ".t-rule-words",
                is_marked and h("p.t-rule-mark", t("terror.editor.bears_on")),
                h("b", label),
                h("p.note", t(f"terror.options.{option.name}_note")),
            ),
            self._control(option, label),
            refusal is not None and h("p.t-refusal", t(refusal), role="alert"),
            reason
            and h(
                "p.t-ineffective", t("terror.editor.pointless", why=t(f"terror.editor.{reason}"))
            ),
            # This comes last, so that nothing moves under the finger that made the change.
            is_changed
            and button(back, f"reset {name}", kind="quiet small", aria_label=f"{label}: {back}"),
            cls={
                "changed": is_changed,
                "marked": is_marked,
                "ineffective": bool(reason),
                "stepped": isinstance(option.choices, range),
            },
            data_option=name,
            data_opens_at=is_marked or None,
        )

    def _control(self, option: Option, label: str) -> Child:
        t = self._t
        name = option.name
        value = self._edited.value(name)
        if name in CARD_ROWS:
            return self._card_row(name, label)
        if isinstance(steps := option.choices, range):
            assert isinstance(value, int)
            return stepper(t, label, f"set {name}", steps, value, h("output", value))
        values = (
            (format_value(v), value_label(t, GAME, name, v))
            for v in sorted(option.choices, key=lambda v: v is False)
        )
        return chips(label, f"set {name}", values, [format_value(value)])

    def _card_row(self, name: str, label: str) -> Child:
        t, edited = self._t, self._edited
        cards = zip(edited.rows[name], edited.new_cards(name), strict=True)
        steppers = (
            stepper(
                t,
                t("terror.editor.nth_card", row=label, number=index + 1, card=ACTION_NAMES[card]),
                f"card {name} {index}",
                CARD_ROWS[name],
                card,
                h("span", self._card(name, card), cls={"new": is_new}),
            )
            for index, (card, is_new) in enumerate(cards)
        )
        text = edited.typed.get(name, cards_text(edited.rows[name]))
        typing = text_input(
            t("terror.editor.typed", row=label),
            f"set {name}",
            text,
            aria_invalid=name in edited.typed,
        )
        return h(".t-card-row.role-scotch", steppers), typing

    def _card(self, name: str, card: int) -> Html:
        if name == "action_cards":
            return pieces.action_card(card)
        return pieces.incident_card(self._rules, f"R{card}")
