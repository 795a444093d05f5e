"""How the host lets guests in, removes them, and hands out the seats of a game under way."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import chain, count

from pygames.core.bots import LEVELS
from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import is_among, person_name
from pygames.kit.screen import Actions, Answer, Dialog, Sheet, Shell
from pygames.kit.widgets import button, chips, field, glyph_button
from pygames.party.hosting import Hosting
from pygames.party.party import Party
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party import parts
from pygames.shell.screens.party.arrivals import Arrivals
from pygames.shell.screens.party.invitation import InvitationPanel
from pygames.shell.screens.party.time_limit import limit_choice


class HostSeats:
    def __init__(self, shell: Shell, lobby: Lobby, hosting: Hosting, pool: RelayPool) -> None:
        self._shell = shell
        self._lobby = lobby
        self._hosting = hosting
        self.invitation = InvitationPanel(shell, hosting, pool)
        self.arrivals = Arrivals(hosting)

    @property
    def _party(self) -> Party:
        return self._hosting.party

    def arrival_line(self, *, is_over: bool) -> Html | None:
        """Tell the host of a guest who has come late, and offer a seat for them."""
        t = self._shell.t
        guest = self.arrivals.first()
        if guest is None:
            return None
        who = self.guests_name(guest)
        seat = self.arrivals.seat_for(guest)
        if is_over:  # The lobby seats them for the next game.
            offer = button(t("shell.party.to_lobby"), "lobby", kind="small")
        elif seat is None:
            offer = button(t("shell.party.seats"), "table", kind="small")
        else:
            label = t("shell.party.give_seat", seat=self.name(seat))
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
            self.watchers(),
            limit_choice(t, party.time_limit),
            h("h3", t("shell.party.invite")),
            self.invitation.draw(),
        )
        return Sheet(t("shell.party.table"), body)

    def _seat_in_play(self, seat: int) -> Html:
        t = self._shell.t
        party = self._party
        present = self._hosting.is_present
        lobby_seat = party.lobby_seats[seat]
        name = self.name(seat)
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

    def watchers(self) -> Child:
        t = self._shell.t
        here = filter(self._hosting.is_present, self._party.watchers)
        names = {guest: self._watcher(guest) for guest in here}
        return [
            h(
                ".party-row",
                h("p", name),
                glyph_button("close", t("shell.party.remove_who", who=name), f"remove {guest}"),
            )
            for guest, name in names.items()
        ]

    def name(self, seat: int) -> str:
        name = person_name(self._party.game, self._party.seats[seat])
        return self._shell.t("kit.common.text", text=name)

    def guests_name(self, guest: str) -> str:
        seat = self._party.seat_of(guest)
        visitors = self._party.visitors
        if seat is not None:
            return self.name(seat)
        number = list(visitors).index(guest) + 1
        return visitors[guest] or self._shell.t("shell.party.watcher", number=number)

    def _watcher(self, guest: str) -> str:
        return self._shell.t("shell.party.named_watcher", name=self.guests_name(guest))

    def actions(self) -> Actions:
        return {
            **self.invitation.actions(),
            "remove": self.on_remove,
            "time_limit": self.on_time_limit,
            "hand": self.on_hand,
            "seat_arrival": self.on_seat_arrival,
            "let_watch": self.arrivals.note,
            "hand_back": lambda seat: self.on_hand(seat, self._party.lobby_seats[int(seat)].owner),
        }

    def on_time_limit(self, seconds: str) -> None:
        self._hosting.change(replace(self._party, time_limit=int(seconds)))

    def on_remove(self, guest: str) -> None:
        if guest in self._party.visitors:
            who = self.guests_name(guest)
            title = Message("shell.party.remove_who", who=who)
            cost = Message("shell.party.ask_remove", who=who)
            remove = Answer(Message("shell.party.remove"), partial(self._hosting.remove, guest))
            self._shell.ask(Dialog(title, [cost], [remove], last="danger"))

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
        names = {"who": self.name(seat), "watcher": self.guests_name(watcher)}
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
        self._hosting.change(self._party.handed(seat, to))

    def _hand_to_another(self, seat: int, watcher: str) -> None:
        if watcher in self._party.watchers:  # They may have left while the question was open.
            name = self._own_name(watcher)
            self._hosting.change(self._party.handed_to_another(seat, watcher, name))

    def _own_name(self, watcher: str) -> str:
        """Find a watcher a name that no seat has, since only names tell a game's players apart."""
        party = self._party
        numbers = count(list(party.visitors).index(watcher) + 1)
        numbered = (self._shell.t("shell.party.watcher", number=number) for number in numbers)
        taken = [lobby_seat.name for lobby_seat in party.lobby_seats]
        names = chain([party.visitors[watcher]], numbered)
        return next(name for name in names if name and not is_among(name, taken))
