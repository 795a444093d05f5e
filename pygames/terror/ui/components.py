"""The editor's picture of a draft: the cards, dice and detectives, each with its controls."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.core.options import Option, spell
from pygames.kit.house_rules import value_label
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import button, chips, panel, text_input
from pygames.terror.game import GAME
from pygames.terror.options import ACTION_NAMES, OPTIONS, cards_text
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.names import detective_name, skill_sentences
from pygames.terror.rules.pointless import pointless
from pygames.terror.rules.skills import SKILLS
from pygames.terror.ui import pieces
from pygames.terror.ui.workbench import CARD_ROWS, Workbench

#: The panels that are nothing but options.
PLAIN = {
    "contest": ("hero_leads", "dead_heat"),
    "score": ("assist_value", "set_size", "set_points", "finale"),
    "falls": ("damage_limit", "stand_cover", "martyr_bonus", "last_death_bonus"),
    "table": ("first_season", "dummies"),
}


class Components:
    def __init__(self, t: Translator, bench: Workbench) -> None:
        self._t, self._bench, self._rules = t, bench, bench.rules
        self._pointless = pointless(self._rules)

    def draw(self) -> Html:
        t = self._t
        detectives = h(".t-dossiers", map(self._detective, SKILLS))
        return h(
            ".t-components",
            panel(t("terror.editor.cards"), map(self._option, CARD_ROWS)),
            panel(t("terror.editor.dice"), self._dice()),
            panel(
                t("terror.editor.detectives"),
                h(".t-pairs", map(self._option, ("skills", "skills_from"))),
                detectives,
            ),
            (panel(t(f"terror.editor.{name}"), map(self._option, PLAIN[name])) for name in PLAIN),
        )

    def _dice(self) -> Child:
        dice = (
            h(
                ".t-die-sheet",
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
            "section.t-dossier",
            h(
                "header",
                pieces.badge(role),
                h("h3", t(detective_name(role))),
                h("p", t.sentences(skill_sentences(self._rules, role))),
            ),
            map(self._option, SKILLS[role]),
            cls=f"role-{role}",
        )

    def _option(self, name: str) -> Html:
        return self._rule(OPTIONS.named(name))

    def _rule(self, option: Option) -> Html:
        t, bench, name = self._t, self._bench, option.name
        label, is_changed = t(f"terror.options.{name}"), name in bench.draft.rules
        usual = value_label(t, GAME, name, option.default)
        back = t("terror.editor.usual", value=usual)
        reason, refusal = self._pointless.get(name), bench.refusals.get(name)
        return h(
            ".t-rule",
            h(".t-rule-words", h("b", label), h("p.note", t(f"terror.options.{name}_note"))),
            self._control(name, label),
            refusal is not None and h("p.t-refusal", t(refusal), role="alert"),
            reason
            and h("p.t-pointless", t("terror.editor.pointless", why=t(f"terror.editor.{reason}"))),
            # Last, so that nothing moves under the finger that made the change.
            is_changed
            and button(back, f"reset {name}", kind="quiet small", aria_label=f"{label}: {back}"),
            cls={
                "changed": is_changed,
                "pointless": bool(reason),
                "stepped": isinstance(option.choices, range),
            },
            data_option=name,
        )

    def _control(self, name: str, label: str) -> Child:
        t, option, value = self._t, OPTIONS.named(name), self._bench.value(name)
        if name in CARD_ROWS:
            return self._card_row(name, label)
        if isinstance(steps := option.choices, range):
            assert isinstance(value, int)
            return self._stepper(label, f"set {name}", steps, value, h("output", value))
        values = (
            (spell(v), value_label(t, GAME, name, v))
            for v in sorted(option.choices, key=lambda v: v is False)
        )
        return chips(label, f"set {name}", values, [spell(value)])

    def _card_row(self, name: str, label: str) -> Child:
        t, bench = self._t, self._bench
        cards = zip(bench.cards(name), bench.new_cards(name), strict=True)
        steppers = (
            self._stepper(
                t("terror.editor.nth_card", row=label, number=index + 1, card=ACTION_NAMES[card]),
                f"card {name} {index}",
                CARD_ROWS[name],
                card,
                h("span", self._card(name, card), cls={"new": is_new}),
            )
            for index, (card, is_new) in enumerate(cards)
        )
        text = bench.typed.get(name, cards_text(bench.cards(name)))
        typing = text_input(
            t("terror.editor.typed", row=label),
            f"set {name}",
            text,
            aria_invalid=name in bench.typed,
        )
        return h(".t-card-row.role-scotch", steppers), typing

    def _card(self, name: str, card: int) -> Html:
        if name == "action_cards":
            return pieces.action_card(card)
        return pieces.incident_card(self._rules, f"R{card}")

    def _stepper(self, label: str, action: str, steps: range, value: int, shown: Html) -> Html:
        def step(sign: str, word: str, to: int) -> Html:
            name = self._t(f"terror.editor.{word}", what=label)
            # Its id keeps the keyboard's place, as its action changes with the value.
            return button(
                sign,
                f"{action} {to}",
                id=f"{action} {word}".replace(" ", "-"),
                aria_label=name,
                disabled=to not in steps,
            )

        return h(
            ".t-stepper",
            step("−", "less", value - steps.step),
            shown,
            step("+", "more", value + steps.step),
        )
