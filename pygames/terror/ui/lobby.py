"""24's part of the lobby for a table with a phone each."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit import lobby
from pygames.kit.html import Html
from pygames.kit.screen import Shell
from pygames.terror.options import ID, OPTIONS, Rules
from pygames.terror.rules.names import skill_sentences
from pygames.terror.ui import pieces
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.rules_form import RulesForm


class TerrorLobby(lobby.Lobby):
    game = ID

    def role_label(self, t: Translator) -> str:
        return t("terror.setup.role")

    def portrait(self, role: str) -> Html:
        return pieces.badge(role)

    def about(self, t: Translator, rules: lobby.Rules, role: str) -> str:
        in_force = Rules.of(rules)
        return t.sentences(skill_sentences(in_force, role)) if in_force.skills else ""

    def first_rules(self, shell: Shell) -> lobby.Rules:
        return NextGame(shell).rules

    def rules_form(self, shell: Shell, rules: lobby.Rules) -> Html:
        form = RulesForm(shell, rules)
        return form.draw(form.dummies(OPTIONS.named("dummies").choices))

    def with_preset(self, shell: Shell, rules: lobby.Rules, key: str) -> lobby.Rules:
        return RulesForm(shell, rules).with_preset(key)
