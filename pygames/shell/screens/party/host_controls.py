"""The host's controls: the lobby before a game, and the sheet of seats during one."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import chain, count

from pygames import registry
from pygames.core.bots import LEVELS
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.kit.house_rules import with_rule
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import is_among, person_name
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Answer, Dialog, Sheet, Shell
from pygames.kit.widgets import button, chips, choices, field, glyph_button, panel
from pygames.party.hosting import Hosting
from pygames.party.party import HOST, LobbySeat, Party
from pygames.party.protocol import LobbyState
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party import parts
from pygames.shell.screens.party.arrivals import Arrivals
from pygames.shell.screens.party.invitation import InvitationPanel
from pygames.shell.screens.party.primer import Primer
from pygames.shell.screens.party.relay_words import (
    trouble_kind,
    why_not_connected,
)
from pygames.shell.screens.party.time_limit import limit_choice, limit_line


class HostControls:
    def __init__(self, shell: Shell, lobby: Lobby, hosting: Hosting, relay: RelayPool) -> None:
        self._shell = shell
        self._lobby = lobby
        self.hosting = hosting
        self._relay = relay
        self._invitation = InvitationPanel(shell, hosting, relay)
        self.arrivals = Arrivals(hosting)
        self._name_autosave = f"host_name:{lobby.game}"

    @property
    def _party(self) -> Party:
        return self.hosting.party

    @property
    def _rules(self) -> RuleSet:
        return RuleSet(self._party.rules_name, self._party.rules)

    def trouble_line(self) -> Html | None:
        t = self._shell.t
        pool = self._relay
        if told := why_not_connected(pool):
            change = bool(self._party.relays) and button(
                t("shell.relay.change_short"), "change_relay", kind="small"
            )
            text = t.sentences([*told, Message("shell.relay.trying_again")])
            return parts.status_line(text, change, trouble=trouble_kind(pool))
        if self.hosting.has_guest_of_other_release:
            update = button(t("shell.app.update"), "update", kind="small")
            return parts.status_line(t("shell.party.foreign_guest"), update)
        return None

    # Before a game

    def lobby(self, lobby_state: LobbyState) -> Child:
        t = self._shell.t
        party = self._party
        has_room = len(party.lobby_seats) < party.sizes[-1]
        missing = party.sizes[0] - len(party.lobby_seats)
        seats = panel(
            t("shell.party.seats"),
            parts.seat_list(t, self._lobby, lobby_state, self._seat_controls),
            has_room and button(t("shell.party.add_bot"), "add_bot"),
            missing > 0 and h("p.note", t("shell.party.bots_fill", count=missing)),
            self._watchers(),
        )
        label = t("shell.party.start", count=len(party.filled().lobby_seats))
        start = button(label, "start", kind="primary", data_play="start")
        return [
            h("div", self.trouble_line(), aria_live="polite"),
            h(
                ".party-lobby",
                panel(t("shell.party.invite"), self._invitation.draw()),
                seats,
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
            Primer(self._shell, self._lobby, opens_for_newcomers=False).draw(party.rules),
            button(t("shell.party.close"), "close", kind="danger"),
            h(".start-bar", start),
        ]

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
        name = self._name(seat)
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
            [
                parts.name_field(t, lobby_seat.name),
                parts.role_choice(t, self._lobby, lobby_state, lobby_seat.role),
            ]
            if lobby_seat
            else h("p.note", t("shell.party.screen_note")),
        )

    def _own_seat(self) -> LobbySeat | None:
        seat = self._party.seat_of(HOST)
        return None if seat is None else self._party.lobby_seats[seat]

    # During a game

    def arrival_line(self) -> Html | None:
        """Tell the host of a guest who has come late, and offer a seat for them."""
        t = self._shell.t
        guest = self.arrivals.first()
        if guest is None:
            return None
        who = self.guests_name(guest)
        seat = self.arrivals.seat_for(guest)
        if seat is None:
            offer = button(t("shell.party.seats"), "table", kind="small")
        else:
            label = t("shell.party.give_seat", seat=self._name(seat))
            offer = button(label, f"seat_arrival {seat} {guest}", kind="small")
        dismiss = glyph_button("close", t("shell.party.let_watch", who=who), f"let_watch {guest}")
        return parts.status_line(t("shell.party.has_arrived", who=who), offer, dismiss)

    def table_sheet(self) -> Sheet:
        t = self._shell.t
        party = self._party
        body = h(
            ".stack",
            h("p", t("shell.party.seats_note")),
            map(self._seat_in_play, range(len(party.lobby_seats))),
            self._watchers(),
            limit_choice(t, party.time_limit),
            h("h3", t("shell.party.invite")),
            self._invitation.draw(),
        )
        return Sheet(t("shell.party.table"), body)

    def _seat_in_play(self, seat: int) -> Html:
        t = self._shell.t
        party = self._party
        present = self.hosting.is_present
        lobby_seat = party.lobby_seats[seat]
        name = self._name(seat)
        state = (
            "shell.party.own_phone" if present(lobby_seat.owner) else "shell.party.own_phone_away"
        )
        options = [(lobby_seat.owner, t(state))] if lobby_seat.owner or not lobby_seat.bot else []
        options += [
            (level, t("shell.play.bot", level=t(f"kit.common.level_{level}"))) for level in LEVELS
        ]
        options += [(guest, self._watcher(guest)) for guest in party.watchers if present(guest)]
        label = t("shell.party.played_by", who=name)
        remove = lobby_seat.owner in party.visitors and glyph_button(
            "close", t("shell.party.remove_who", who=name), f"remove {lobby_seat.owner}"
        )
        control = chips(label, f"hand {seat}", options, [lobby_seat.bot or lobby_seat.owner])
        return h(".party-row", self._lobby.portrait(lobby_seat.role), field(name, control), remove)

    def _watchers(self) -> Child:
        t = self._shell.t
        here = filter(self.hosting.is_present, self._party.watchers)
        names = {guest: self._watcher(guest) for guest in here}
        return [
            h(
                ".party-row",
                h("p", name),
                glyph_button("close", t("shell.party.remove_who", who=name), f"remove {guest}"),
            )
            for guest, name in names.items()
        ]

    def _name(self, seat: int) -> str:
        name = person_name(self._party.game, self._party.seats[seat])
        return self._shell.t("kit.common.text", text=name)

    def guests_name(self, guest: str) -> str:
        seat = self._party.seat_of(guest)
        visitors = self._party.visitors
        if seat is not None:
            return self._name(seat)
        number = list(visitors).index(guest) + 1
        return visitors[guest] or self._shell.t("shell.party.watcher", number=number)

    def _watcher(self, guest: str) -> str:
        return self._shell.t("shell.party.named_watcher", name=self.guests_name(guest))

    def actions(self) -> Actions:
        return {
            **self._invitation.actions(),
            "remove": self.on_remove,
            "add_bot": lambda: self.hosting.change(self._party.with_bot()),
            "level": self.on_level,
            "part": self.on_part,
            "name": partial(self._change_own_seat, "name"),
            "role": partial(self._change_own_seat, "role"),
            "hints": lambda on: self.hosting.change(replace(self._party, hints=on == "true")),
            "time_limit": lambda time: self.hosting.change(
                replace(self._party, time_limit=int(time))
            ),
            "more": partial(self._shell.open_sheet, self._more_options),
            "rule": self.on_rule,
            "preset": self.on_preset,
            "hand": self.on_hand,
            "seat_arrival": self.on_seat_arrival,
            "let_watch": self.arrivals.note,
            "hand_back": lambda seat: self.on_hand(seat, self._party.lobby_seats[int(seat)].owner),
        }

    def on_remove(self, guest: str) -> None:
        if guest in self._party.visitors:
            who = self.guests_name(guest)
            title = Message("shell.party.remove_who", who=who)
            cost = Message("shell.party.ask_remove", who=who)
            remove = Answer(Message("shell.party.remove"), partial(self.hosting.remove, guest))
            self._shell.ask(Dialog(title, [cost], [remove], last="danger"))

    def on_level(self, role: str, level: str = "") -> None:
        self.hosting.change(self._party.with_level(role, level))

    def on_part(self, part: str) -> None:
        party = self._party
        if part == "screen":
            if lobby_seat := self._own_seat():
                self._shell.autosave(self._name_autosave, {"name": lobby_seat.name})
            self.hosting.change(party.stood_up(HOST))
        elif self._own_seat() is None:
            name = (self._shell.autosaved(self._name_autosave) or {"name": ""})["name"]
            is_taken = party.is_name_taken(name, but_by=HOST)
            self.hosting.change(party.sat_down(HOST, "" if is_taken else name, ""))
            if self._own_seat() is None:
                self._shell.notify(Message("shell.party.no_seat"))

    def _change_own_seat(self, part: str, value: str) -> None:
        if lobby_seat := self._own_seat():
            role, name, *_ = lobby_seat._replace(**{part: value})
            if part == "name" and self._party.is_name_taken(name, but_by=HOST):
                raise PygamesError("shell.party.name_taken", name=name)
            self.hosting.change(self._party.sat_down(HOST, name, role))

    def on_rule(self, name: str, value: str) -> None:
        party = self._party
        rules = with_rule(registry.game(party.game), party.rules, name, value)
        self.hosting.change(party.with_rules(rules, party.rules_name))

    def on_preset(self, key: str) -> None:
        chosen = self._lobby.with_preset(self._shell, self._rules, key)
        self.hosting.change(self._party.with_rules(chosen.rules, chosen.name))

    def on_hand(self, seat: str, to: str) -> None:
        number = int(seat)
        if to not in self._party.watchers:
            self._hand(number, to)
        elif self._party.has_had_a_person(number):
            self._ask_who_it_is(number, to)
        else:
            self._hand_to_another(number, to)

    def on_seat_arrival(self, seat: str, guest: str) -> None:
        number = int(seat)
        if guest not in self._party.watchers or number != self.arrivals.seat_for(guest):
            return  # Things have changed since the button was drawn.
        if number == self.arrivals.own_seat(guest):
            self._hand(number, guest)
        else:
            self._hand_to_another(number, guest)

    def _ask_who_it_is(self, seat: int, watcher: str) -> None:
        names = {"who": self._name(seat), "watcher": self.guests_name(watcher)}
        question = Message("shell.party.ask_same_person", name=self._own_name(watcher), **names)
        answers = [
            Answer(Message("shell.party.same_person", **names), partial(self._hand, seat, watcher)),
            Answer(
                Message("shell.party.another_person"),
                partial(self._hand_to_another, seat, watcher),
            ),
        ]
        told = [question, Message("shell.play.whose_result")]
        self._shell.ask(Dialog(Message("shell.party.who_is_it"), told, answers, last=""))

    def _hand(self, seat: int, to: str) -> None:
        self.hosting.change(self._party.handed(seat, to))

    def _hand_to_another(self, seat: int, watcher: str) -> None:
        if watcher in self._party.watchers:  # They may have left while the question was open.
            name = self._own_name(watcher)
            self.hosting.change(self._party.handed_to_another(seat, watcher, name))

    def _own_name(self, watcher: str) -> str:
        """Find a watcher a name that no seat has, since only names tell a game's players apart."""
        party = self._party
        numbers = count(list(party.visitors).index(watcher) + 1)
        numbered = (self._shell.t("shell.party.watcher", number=number) for number in numbers)
        taken = [lobby_seat.name for lobby_seat in party.lobby_seats]
        names = chain([party.visitors[watcher]], numbered)
        return next(name for name in names if name and not is_among(name, taken))
