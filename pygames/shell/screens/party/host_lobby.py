"""The host's lobby, where the seats and the rules are set before a game."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygames import registry
from pygames.core.bots import LEVELS
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.kit.house_rules import with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, choices, field, glyph_button, panel
from pygames.party.hosting import Hosting
from pygames.party.party import HOST, LobbySeat, Party
from pygames.party.protocol import LobbyState
from pygames.shell.screens.party import parts
from pygames.shell.screens.party.host_seats import HostSeats
from pygames.shell.screens.party.primer import Primer
from pygames.shell.screens.party.time_limit import limit_choice, limit_line


class HostLobby:
    def __init__(self, shell: Shell, lobby: Lobby, hosting: Hosting, seats: HostSeats) -> None:
        self._shell = shell
        self._lobby = lobby
        self._hosting = hosting
        self._seats = seats
        self._name_autosave = f"host_name:{lobby.game}"

    @property
    def _party(self) -> Party:
        return self._hosting.party

    @property
    def _rules(self) -> RuleSet:
        return RuleSet(self._party.rules_name, self._party.rules)

    def draw(self, lobby_state: LobbyState) -> Child:
        t = self._shell.t
        party = self._party
        own_seat = self._own_seat()
        has_room = len(party.lobby_seats) < party.sizes[-1]
        missing = party.sizes[0] - len(party.lobby_seats)
        seats = panel(
            t("shell.party.seats"),
            own_seat and parts.name_field(t, own_seat.name),
            parts.seat_list(t, self._lobby, lobby_state, self._seat_controls),
            has_room and button(t("shell.party.add_bot"), "add_bot"),
            missing > 0 and h("p.note", t("shell.party.bots_fill", count=missing)),
            self._seats.watchers(),
        )
        label = t("shell.party.start", count=len(party.filled().lobby_seats))
        start = button(label, "start", kind="primary", data_play="start")
        return [
            h(
                ".party-lobby",
                panel(t("shell.party.invite"), self._seats.invitation.draw()),
                seats,
                Primer(self._shell, self._lobby).draw(party.rules),
                self._own_part(lobby_state),
                panel(
                    t("kit.common.rules"),
                    self._lobby.rules_form(self._shell, self._rules),
                    limit_line(t, party.time_limit),
                    h(
                        ".actions",
                        button(t("kit.common.rules"), "rules"),
                        button(t("kit.common.more_options"), "more"),
                    ),
                ),
            ),
            button(t("shell.party.close"), "close", kind="danger"),
            h(".start-bar", self._who_has_joined(), start),
        ]

    def _who_has_joined(self) -> Html:
        """Name the seated guests above Start, since on a phone the seats are out of sight."""
        t = self._shell.t
        party = self._party
        seats = enumerate(party.lobby_seats)
        who = [self._seats.name(at) for at, seat in seats if seat.owner in party.visitors]
        text = t("shell.party.have_joined", who=who) if who else t("shell.party.nobody_yet")
        return h("p.party-joined", text, role="status")

    def _more_options(self) -> Sheet:
        t = self._shell.t
        switch = [(state, t(f"shell.party.hints_{state}")) for state in ("false", "true")]
        hints = choices(t("shell.party.hints"), "hints", switch, str(self._party.hints).lower())
        body = h(
            ".stack",
            field(t("shell.party.hints"), hints),
            limit_choice(t, self._party.time_limit),
            self._lobby.more_options(self._shell, self._rules),
        )
        return Sheet(t("kit.common.more_options"), body)

    def _seat_controls(self, seat: int) -> Child:
        t = self._shell.t
        lobby_seat = self._party.lobby_seats[seat]
        name = self._seats.name(seat)
        label = t("shell.party.remove_who", who=name)
        if lobby_seat.owner:
            return lobby_seat.owner != HOST and glyph_button(
                "close", label, f"remove {lobby_seat.owner}"
            )
        levels = [(level, t(f"kit.common.level_{level}")) for level in LEVELS]
        return [
            choices(
                t("shell.party.played_by", who=name),
                f"level {lobby_seat.role}",
                levels,
                lobby_seat.bot,
            ),
            glyph_button("close", label, f"level {lobby_seat.role}"),
        ]

    def _own_part(self, lobby_state: LobbyState) -> Html:
        t = self._shell.t
        lobby_seat = self._own_seat()
        ways = [("plays", t("shell.party.plays")), ("screen", t("shell.party.screen"))]
        return panel(
            t("shell.party.this_device"),
            choices(
                t("shell.party.this_device"), "part", ways, "plays" if lobby_seat else "screen"
            ),
            parts.role_choice(t, self._lobby, lobby_state, lobby_seat.role)
            if lobby_seat
            else h("p.note", t("shell.party.screen_note")),
        )

    def _own_seat(self) -> LobbySeat | None:
        seat = self._party.seat_of(HOST)
        return None if seat is None else self._party.lobby_seats[seat]

    def actions(self) -> Actions:
        return {
            "add_bot": lambda: self._hosting.change(self._party.with_bot()),
            "level": self.on_level,
            "part": self.on_part,
            "name": partial(self._change_own_seat, "name"),
            "role": partial(self._change_own_seat, "role"),
            "hints": lambda on: self._hosting.change(replace(self._party, hints=on == "true")),
            "more": partial(self._shell.open_sheet, self._more_options),
            "rule": self.on_rule,
            "preset": self.on_preset,
        }

    def on_level(self, role: str, level: str = "") -> None:
        self._hosting.change(self._party.with_level(role, level))

    def on_part(self, part: str) -> None:
        party = self._party
        if part == "screen":
            if lobby_seat := self._own_seat():
                self._shell.autosave(self._name_autosave, {"name": lobby_seat.name})
            self._hosting.change(party.stood_up(HOST))
        elif self._own_seat() is None:
            name = (self._shell.autosaved(self._name_autosave) or {"name": ""})["name"]
            is_taken = party.is_name_taken(name, but_by=HOST)
            self._hosting.change(party.sat_down(HOST, "" if is_taken else name, ""))
            if self._own_seat() is None:
                self._shell.notify(Message("shell.party.no_seat"))

    def _change_own_seat(self, part: str, value: str) -> None:
        if lobby_seat := self._own_seat():
            role, name, *_ = lobby_seat._replace(**{part: value})
            if part == "name" and self._party.is_name_taken(name, but_by=HOST):
                raise PygamesError("shell.party.name_taken", name=name)
            self._hosting.change(self._party.sat_down(HOST, name, role))

    def on_rule(self, name: str, value: str) -> None:
        party = self._party
        rules = with_rule(registry.game(party.game), party.rules, name, value)
        self._hosting.change(party.with_rules(rules, party.rules_name))

    def on_preset(self, key: str) -> None:
        chosen = self._lobby.with_preset(self._shell, self._rules, key)
        self._hosting.change(self._party.with_rules(chosen.rules, chosen.name))
