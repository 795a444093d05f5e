"""``#/terror/new``: who plays, and by which rules."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.bots import LEVELS
from pygames.core.reading import clean_name
from pygames.core.record import Seat
from pygames.kit.house_rules import with_rule
from pygames.kit.html import Html, h
from pygames.kit.names import LONGEST_NAME
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import (
    button,
    choices,
    field,
    link_button,
    page,
    panel,
    select,
    text_input,
)
from pygames.terror.game import GAME
from pygames.terror.options import ID, Rules
from pygames.terror.rules.detective import DUMMY
from pygames.terror.rules.names import detective_name, skill_sentences
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui import pieces
from pygames.terror.ui.next_game import DEFAULT_LEVEL, PLAYER_COUNTS, NextGame
from pygames.terror.ui.rules_form import RulesForm


class SetupScreen(Screen):
    theme = "terror"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._next_game = NextGame(shell)

    @property
    def _seats(self) -> list[Seat]:
        return self._next_game.seats

    def title(self) -> str:
        return self.t("terror.cover.title")

    def draw(self) -> Html:
        t, next_game = self.t, self._next_game
        form = RulesForm(self.shell, next_game.rules)
        dummies = next_game.possible_dummies()
        counts = [(str(n), t("terror.setup.count", count=n)) for n in PLAYER_COUNTS]
        modes = [(mode, t(f"terror.setup.{mode}")) for mode in ("bots", "friends")]
        switch = [(state, t(f"terror.setup.{state}")) for state in ("off", "on")]
        hints = choices(
            t("terror.setup.hints"), "hints", switch, "on" if next_game.hints else "off"
        )
        return page(
            t,
            self.title(),
            h(
                ".t-players",
                (pieces.badge(seat.role) for seat in self._seats),
                [pieces.badge(DUMMY)] * next_game.dummies,
            ),
            h("p.t-intro", t("terror.setup.pitch", hours=sum(Rules.of(next_game.rules).numbers))),
            h(
                ".actions",
                link_button(t("kit.common.tutorial"), "/terror/tutorial"),
                button(t("kit.common.rules"), "rules")
                if next_game.rules
                else link_button(t("kit.common.rules"), "/terror/rules"),
            ),
            panel(
                t("terror.setup.squad"),
                choices(
                    t("terror.setup.mode"),
                    "mode",
                    modes,
                    "friends" if next_game.people > 1 else "bots",
                ),
                link_button(t("terror.setup.phone_each"), f"/{ID}/host"),
                choices(t("terror.setup.seats"), "count", counts, str(len(self._seats))),
                map(self._seat, range(len(self._seats))),
                len(dummies) > 1 and form.dummies(dummies),
                next_game.people > 1 and field(t("terror.setup.hints"), hints),
            ),
            form.draw(form.editor_link()),
            h(
                ".start-bar",
                button(t("terror.setup.start"), "start", kind="primary", data_play="start"),
            ),
        )

    def _seat(self, number: int) -> Html:
        t = self.t
        seat = self._seats[number]
        roles = [(role, t(detective_name(role))) for role in DETECTIVES]
        players = [("person", t("terror.setup.person"))]
        players += [
            (level, t("terror.setup.bot", level=t(f"kit.common.level_{level}"))) for level in LEVELS
        ]
        name = not seat.bot and text_input(
            t("terror.setup.name", seat=number + 1),
            f"name {number}",
            seat.name,
            maxlength=LONGEST_NAME,
            placeholder=t("terror.setup.name_hint"),
        )
        rules = Rules.of(self._next_game.rules)
        return h(
            ".t-seat",
            pieces.badge(seat.role),
            select(
                t("terror.setup.detective", seat=number + 1), f"role {number}", roles, seat.role
            ),
            select(
                t("terror.setup.player", seat=number + 1),
                f"player {number}",
                players,
                seat.bot or "person",
            ),
            rules.skills and h("p.note", t.sentences(skill_sentences(rules, seat.role))),
            name,
        )

    def actions(self) -> Actions:
        return {
            "mode": self.on_mode,
            "count": self.on_count,
            "role": self.on_role,
            "player": self.on_player,
            "name": self.on_name,
            "hints": self.on_hints,
            "preset": self.on_preset,
            "rules": self.on_rules,
            "rule": self.on_rule,
            "start": self._next_game.start,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        if name != "start":
            self._next_game.keep()

    def on_mode(self, mode: str) -> None:
        for number in range(len(self._seats)):
            self.on_player(str(number), DEFAULT_LEVEL if number and mode == "bots" else "person")

    def on_count(self, count: str) -> None:
        self._next_game.set_players(int(count))

    def on_role(self, number: str, role: str) -> None:
        """Give a seat a detective. If another seat has him, the two swap."""
        old = self._seats[int(number)].role
        swap = {old: role, role: old}
        self._seats[:] = [
            seat._replace(role=swap.get(seat.role, seat.role)) for seat in self._seats
        ]

    def on_player(self, number: str, level: str) -> None:
        """Put a person or a bot in a seat. The name stays, in case the person comes back."""
        bot = "" if level == "person" else level
        self._seats[int(number)] = self._seats[int(number)]._replace(bot=bot)

    def on_name(self, number: str, name: str) -> None:
        self._seats[int(number)] = self._seats[int(number)]._replace(name=clean_name(name))

    def on_hints(self, state: str) -> None:
        self._next_game.hints = state == "on"

    def on_preset(self, key: str) -> None:
        self._next_game.set_rules(RulesForm(self.shell, self._next_game.rules).with_preset(key))

    def on_rules(self) -> None:
        from pygames.terror.ui.rulebook import rulebook

        rules = Rules.of(self._next_game.rules)
        self.shell.open_sheet(lambda: Sheet(self.t("kit.common.rules"), rulebook(self.t, rules)))

    def on_rule(self, name: str, value: str) -> None:
        self._next_game.set_rules(with_rule(GAME, self._next_game.rules, name, value))
