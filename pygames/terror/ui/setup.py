"""``#/terror/new``: who plays, and by which rules."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.bots import LEVELS
from pygames.core.options import Value
from pygames.core.reading import clean_text
from pygames.core.record import Record, Seat
from pygames.kit.house_rules import changes_in_words, house_rules, with_rule
from pygames.kit.html import Html, h
from pygames.kit.names import LONGEST_NAME
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, choices, field, link_button, page, panel, select
from pygames.terror.game import GAME
from pygames.terror.options import ID, Rules
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui import pieces

_DRAFT = "set_up:terror"
_DEFAULT_LEVEL = "normal"


class SetupScreen(Screen):
    theme = "terror"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seats = [Seat(DETECTIVES[0])]
        self._rules: dict[str, Value] = {}
        self._hints = self._rules_shown = False
        if form := shell.draft(_DRAFT):
            self._seats = [
                Seat(s["detective"], s.get("name", ""), s.get("bot", "")) for s in form["seats"]
            ]
            self._rules, self._hints = form["rules"], form.get("hints", False)
        elif last := shell.storage(ID).last_game():
            self._seats, self._hints = list(last.seats), last.hints
            self._rules = GAME.options.changed(last.rules)
        else:
            self.on_count("4")

    @property
    def _people(self) -> int:
        return sum(not seat.bot for seat in self._seats)

    def title(self) -> str:
        return self.t("terror.cover.title")

    def draw(self) -> Html:
        t = self.t
        counts = [(str(n), t("terror.setup.count", count=n)) for n in GAME.seat_counts]
        modes = [(mode, t(f"terror.setup.{mode}")) for mode in ("bots", "friends")]
        switch = [(state, t(f"terror.setup.{state}")) for state in ("off", "on")]
        hints = choices(t("terror.setup.hints"), "hints", switch, "on" if self._hints else "off")
        return page(
            t,
            self.title(),
            h(".t-line-up", (pieces.badge(seat.role) for seat in self._seats)),
            h("p.t-pitch", t("terror.setup.pitch")),
            h(
                ".actions",
                link_button(t("kit.common.tutorial"), "/terror/tutorial"),
                link_button(t("kit.common.rules"), "/terror/rules"),
            ),
            panel(
                t("terror.setup.squad"),
                choices(
                    t("terror.setup.mode"), "mode", modes, "friends" if self._people > 1 else "bots"
                ),
                choices(t("terror.setup.seats"), "count", counts, str(len(self._seats))),
                map(self._seat, range(len(self._seats))),
                self._people > 1 and field(t("terror.setup.hints"), hints),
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
        name = not seat.bot and h(
            "input",
            type="text",
            value=seat.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            placeholder=t("terror.setup.name_hint"),
            aria_label=t("terror.setup.name", seat=number + 1),
            data_input=f"name {number}",
        )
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
            Rules.of(self._rules).skills and h("p.note", t(f"terror.names.skill_{seat.role}")),
            name,
        )

    def _house_rules(self) -> Html:
        t = self.t
        presets = [(name, t(f"terror.options.preset_{name}")) for name in GAME.options.presets]
        label = t("terror.setup.hide_rules" if self._rules_shown else "terror.setup.show_rules")
        changes = (h("p.note", line) for line in changes_in_words(t, GAME, self._rules))
        return panel(
            t("kit.common.house_rules"),
            choices(
                t("terror.setup.preset"),
                "preset",
                presets,
                GAME.options.preset_of(self._rules) or "",
            ),
            button(label, "toggle_rules", aria_expanded=self._rules_shown),
            house_rules(t, GAME, self._rules, "rule") if self._rules_shown else changes,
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
            "toggle_rules": self.on_toggle_rules,
            "rule": self.on_rule,
            "start": self.on_start,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        # After a start, the next set-up is that game's.
        seats = [{"detective": role, "name": given, "bot": bot} for role, given, bot in self._seats]
        form = {"rules": self._rules, "seats": seats, "hints": self._hints}
        self.shell.keep_draft(_DRAFT, None if name == "start" else form)

    def on_mode(self, mode: str) -> None:
        for number in range(len(self._seats)):
            self.on_player(str(number), _DEFAULT_LEVEL if number and mode == "bots" else "person")

    def on_count(self, count: str) -> None:
        del self._seats[int(count) :]
        while len(self._seats) < int(count):
            free = next(r for r in DETECTIVES if all(seat.role != r for seat in self._seats))
            level = "" if self._people > 1 else self._seats[-1].bot or _DEFAULT_LEVEL
            self._seats.append(Seat(free, bot=level))

    def on_role(self, number: str, role: str) -> None:
        """Taking a detective from another seat gives that seat ours."""
        old = self._seats[int(number)].role
        swap = {old: role, role: old}
        self._seats = [seat._replace(role=swap.get(seat.role, seat.role)) for seat in self._seats]

    def on_player(self, number: str, level: str) -> None:
        seat = self._seats[int(number)]
        self._seats[int(number)] = (
            seat._replace(bot="") if level == "person" else Seat(seat.role, bot=level)
        )

    def on_name(self, number: str, name: str) -> None:
        self._seats[int(number)] = self._seats[int(number)]._replace(name=clean_text(name))

    def on_hints(self, state: str) -> None:
        self._hints = state == "on"

    def on_preset(self, name: str) -> None:
        self._rules = dict(GAME.options.presets[name])

    def on_toggle_rules(self) -> None:
        self._rules_shown = not self._rules_shown

    def on_rule(self, name: str, value: str) -> None:
        self._rules = with_rule(GAME, self._rules, name, value)

    def on_start(self) -> None:
        hints = self._hints and self._people > 1
        self.shell.start(Record(GAME.id, self._rules, tuple(self._seats), hints=hints))
