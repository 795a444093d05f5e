"""``#/terror/new``: who plays, and by which rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.bots import LEVELS
from pygames.core.options import Value
from pygames.core.reading import clean_text
from pygames.core.record import Seat
from pygames.kit.house_rules import changes_in_words, with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.names import LONGEST_NAME
from pygames.kit.rule_sets import RuleSet, on_offer
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import (
    button,
    chips,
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
from pygames.terror.ui.line_up import DEFAULT_LEVEL, PLAYER_COUNTS, LineUp

#: Options with controls of their own, which outlast the choice of a draft that leaves them alone.
_OF_THE_TABLE = ("first_season", "dummies")
_LENGTHS = {"1": "full", "2": "quick"}


class SetupScreen(Screen):
    theme = "terror"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._line_up = LineUp(shell)

    @property
    def _seats(self) -> list[Seat]:
        return self._line_up.seats

    def title(self) -> str:
        return self.t("terror.cover.title")

    def draw(self) -> Html:
        t, line_up = self.t, self._line_up
        counts = [(str(n), t("terror.setup.count", count=n)) for n in PLAYER_COUNTS]
        modes = [(mode, t(f"terror.setup.{mode}")) for mode in ("bots", "friends")]
        switch = [(state, t(f"terror.setup.{state}")) for state in ("off", "on")]
        hints = choices(t("terror.setup.hints"), "hints", switch, "on" if line_up.hints else "off")
        return page(
            t,
            self.title(),
            h(
                ".t-line-up",
                (pieces.badge(seat.role) for seat in self._seats),
                [pieces.badge(DUMMY)] * line_up.dummies,
            ),
            h("p.t-pitch", t("terror.setup.pitch", hours=Rules.of(line_up.rules).hours)),
            h(
                ".actions",
                link_button(t("kit.common.tutorial"), "/terror/tutorial"),
                button(t("kit.common.rules"), "rules")
                if line_up.rules
                else link_button(t("kit.common.rules"), "/terror/rules"),
            ),
            panel(
                t("terror.setup.squad"),
                choices(
                    t("terror.setup.mode"),
                    "mode",
                    modes,
                    "friends" if line_up.people > 1 else "bots",
                ),
                choices(t("terror.setup.seats"), "count", counts, str(len(self._seats))),
                map(self._seat, range(len(self._seats))),
                self._dummies(),
                line_up.people > 1 and field(t("terror.setup.hints"), hints),
            ),
            self._house_rules(),
            h(
                ".t-start",
                button(t("terror.setup.start"), "start", kind="primary", data_play="start"),
            ),
        )

    def _seat(self, number: int) -> Html:
        t, seat = self.t, self._seats[number]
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
        rules = Rules.of(self._line_up.rules)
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

    def _dummies(self) -> Child:
        t, counts = self.t, self._line_up.possible_dummies()
        label = t("terror.setup.dummies")
        options = [
            (str(n), t("terror.setup.dummy_count", count=n) if n else t("terror.setup.no_dummy"))
            for n in counts
        ]
        control = choices(label, "rule dummies", options, str(self._line_up.dummies))
        return len(counts) > 1 and field(label, control, t("terror.options.dummies_note"))

    def _house_rules(self) -> Html:
        t, rules = self.t, self._line_up.rules
        offered = self._offered()
        key, label = self._chosen(offered), t("terror.setup.length")
        lengths = [(season, t(f"terror.setup.{name}")) for season, name in _LENGTHS.items()]
        draft = offered[key] if key else RuleSet(rules=rules)
        own = draft if key not in GAME.options.presets else RuleSet(rules=draft.rules)
        return panel(
            t("kit.common.house_rules"),
            chips(
                t("terror.setup.preset"), "preset", ((k, d.name) for k, d in offered.items()), [key]
            ),
            bool(draft.note) and h("p.t-draft-note", draft.note),
            (h("p.note", line) for line in changes_in_words(t, GAME, rules)),
            link_button(t("terror.setup.edit"), f"/{ID}/draft/{own.packed()}"),
            field(
                label,
                choices(label, "rule first_season", lengths, str(rules.get("first_season", 1))),
            ),
        )

    def _offered(self) -> dict[str, RuleSet]:
        return on_offer(self.t, GAME, self.shell.storage(ID))

    def _chosen(self, offered: dict[str, RuleSet]) -> str:
        """The draft that the rules are, as nearly as possible. Of equals, the player's own."""
        rules = self._line_up.rules
        same = [
            key for key in reversed(offered) if self._at_this_table(offered[key].rules) == rules
        ]
        return max(same, key=lambda key: len(offered[key].rules), default="")

    def _at_this_table(self, draft: Mapping[str, Value]) -> dict[str, Value]:
        rules = self._line_up.rules
        return {**{name: rules[name] for name in _OF_THE_TABLE if name in rules}, **draft}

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
            "start": self._line_up.start,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        if name != "start":
            self._line_up.keep()

    def on_mode(self, mode: str) -> None:
        for number in range(len(self._seats)):
            self.on_player(str(number), DEFAULT_LEVEL if number and mode == "bots" else "person")

    def on_count(self, count: str) -> None:
        self._line_up.set_players(int(count))

    def on_role(self, number: str, role: str) -> None:
        """Taking a detective from another seat gives that seat ours."""
        old = self._seats[int(number)].role
        swap = {old: role, role: old}
        self._seats[:] = [
            seat._replace(role=swap.get(seat.role, seat.role)) for seat in self._seats
        ]

    def on_player(self, number: str, level: str) -> None:
        seat = self._seats[int(number)]
        self._seats[int(number)] = (
            seat._replace(bot="") if level == "person" else Seat(seat.role, bot=level)
        )

    def on_name(self, number: str, name: str) -> None:
        self._seats[int(number)] = self._seats[int(number)]._replace(name=clean_text(name))

    def on_hints(self, state: str) -> None:
        self._line_up.hints = state == "on"

    def on_preset(self, key: str) -> None:
        """What the last draft said of the table goes with it."""
        offered, line_up = self._offered(), self._line_up
        if key in offered:
            last = offered.get(self._chosen(offered), RuleSet()).rules
            line_up.rules = {
                name: value for name, value in line_up.rules.items() if name not in last
            }
            line_up.set_rules(self._at_this_table(offered[key].rules))

    def on_rules(self) -> None:
        from pygames.terror.ui.rulebook import rulebook

        rules = Rules.of(self._line_up.rules)
        self.shell.open_sheet(lambda: Sheet(self.t("kit.common.rules"), rulebook(self.t, rules)))

    def on_rule(self, name: str, value: str) -> None:
        self._line_up.set_rules(with_rule(GAME, self._line_up.rules, name, value))
