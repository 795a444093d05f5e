"""24's part of the lobby for a table with a phone each."""

from __future__ import annotations

from collections.abc import Container, Mapping

from pygames.core.messages import Message, Translator
from pygames.core.record import Seat
from pygames.kit import lobby
from pygames.kit.html import Child, Html, h
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Shell
from pygames.terror.options import ID, OPTIONS, Rules
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui import detective_cards, pieces
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.primer import primer_cards
from pygames.terror.ui.rules_form import RulesForm

REACTIONS = ("praise", "shock", "taunt", "groan", "thanks", "good_game")


class TerrorLobby(lobby.Lobby):
    game = ID

    def portrait(self, role: str) -> Html:
        return pieces.badge(role)

    def about(self, t: Translator, rules: lobby.Rules, role: str) -> str:
        return detective_cards.skill_text(t, Rules.of(rules), role)

    def role_cards(
        self, t: Translator, rules: lobby.Rules, chosen: str, free: Container[str]
    ) -> Html:
        in_force = Rules.of(rules)

        def card(role: str) -> Html:
            pick = h(
                "button",
                detective_cards.face(t, in_force, role),
                role == chosen and h("span.t-stamp", t("terror.setup.you"), aria_hidden=True),
                type="button",
                data_act=f"role {role}",
                aria_pressed=role == chosen,
                disabled=role not in free,
            )
            return detective_cards.card(role, pick, is_lit=role == chosen, is_out=role not in free)

        return h(
            ".t-profiles",
            detective_cards.heading(t, in_force, t("terror.setup.pick")),
            map(card, DETECTIVES),
        )

    def seat_card(
        self, t: Translator, rules: lobby.Rules, seat: Seat, status: Child, controls: Child
    ) -> Html:
        face = detective_cards.face(t, Rules.of(rules), seat.role, status, title=seat.name)
        return detective_cards.card(seat.role, face, controls)

    def reactions(self) -> Mapping[str, Message]:
        return {reaction: Message(f"terror.reactions.{reaction}") for reaction in REACTIONS}

    def reaction_line(self, role: str, reaction: str) -> Message:
        return Message(f"terror.reactions.{role}_{reaction}")

    def primer(self, t: Translator, rules: lobby.Rules) -> list[lobby.PrimerCard]:
        return primer_cards(t, Rules.of(rules))

    def first_rules(self, shell: Shell) -> RuleSet:
        next_game = NextGame(shell)
        return RuleSet(next_game.rules_form().name, next_game.rules)

    def rules_form(self, shell: Shell, chosen: RuleSet) -> Html:
        return RulesForm(shell, chosen.rules, chosen.name).drafts()

    def more_options(self, shell: Shell, chosen: RuleSet) -> Child:
        form = RulesForm(shell, chosen.rules, chosen.name)
        return [form.table_options(OPTIONS.named("dummies").choices), form.changes()]

    def with_preset(self, shell: Shell, chosen: RuleSet, key: str) -> RuleSet:
        return RulesForm(shell, chosen.rules, chosen.name).with_preset(key)
