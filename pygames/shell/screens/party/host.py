"""``#/<game>/host``: the table of whoever opened it, from the lobby to the last rematch.

A packed set of rules may follow in the address. The table takes them as it opens.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import clean_rules_name
from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import person_name
from pygames.kit.relay import KEY_BYTES
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Answer, Arrival, Dialog, Shell
from pygames.kit.widgets import button
from pygames.match.protocol import News
from pygames.party.closing import leave_closing_notice
from pygames.party.hosting import Hosting
from pygames.party.invitation import TABLE_KEY_BYTES
from pygames.party.party import HOST, Party
from pygames.party.protocol import LobbyState, ToGuest, ToHost
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party.host_lobby import HostLobby
from pygames.shell.screens.party.host_seats import HostSeats
from pygames.shell.screens.party.parts import status_line
from pygames.shell.screens.party.relay_choice import RelayChoice
from pygames.shell.screens.party.relay_words import trouble_kind, why_not_connected
from pygames.shell.screens.party.screen import PartyScreen
from pygames.shell.storage.library import Library


class _Controls(NamedTuple):
    hosting: Hosting
    seats: HostSeats
    lobby: HostLobby


class HostScreen(PartyScreen):
    side = "host"
    #: Set once the relay's code has loaded.
    _controls: _Controls | None = None
    #: Set while the host is asked for a relay.
    _choice: RelayChoice | None = None

    def __init__(
        self, shell: Shell, library: Library, lobby: Lobby, arrival: Arrival, packed: str
    ) -> None:
        super().__init__(shell, library, lobby, arrival)
        #: The rules in the address. They stay there, for a reload, until the table has opened.
        self._wanted = RuleSet.unpacked(registry.game(self.game), packed) if packed else None

    @property
    def _hosting(self) -> Hosting:
        assert self._controls
        return self._controls.hosting

    @property
    def route(self) -> str:
        return f"/{self.game}/host"

    def enter(self) -> None:
        if self._wanted is None:
            self.shell.device.set_route(self.route, replace=True)
        super().enter()

    def agreed_relays(self) -> Sequence[RelayAddress]:
        if self.owners_relays is not None:
            return self.owners_relays
        party = self.parties.party()
        is_open = party and (self.parties.is_party_recent() or (party.match and not party.filed))
        return party.relays if party and is_open else ()

    def on_open(self) -> None:
        self.disconnect()
        super().on_open()
        if self.absence == "asking":
            self.on_change_relay()

    def on_change_relay(self) -> None:
        self.withdraw("asking")
        self._choice = RelayChoice(self.shell, self.open_table)

    def draw_question(self) -> Child:
        assert self._choice
        keep = button(self.t("shell.relay.keep"), "open")
        return [bool(self.agreed_relays()) and keep, self._choice.draw()]

    @property
    def state(self) -> PageState:
        return "busy" if self._choice and self._choice.is_trying else super().state

    def connect(self, pool: RelayPool) -> None:
        self._choice = None
        party = self.parties.party()
        before = self.library.in_progress(self.game)
        match = self.parties.match_of(party) if party else None
        opening = self.next_opening(party.opening if party else 0)
        relays = pool.addresses if self.owners_relays is None else ()
        if party is None or not (self.parties.is_party_recent() or (match and not party.filed)):
            if party:
                leave_closing_notice(pool, party.secret)
            party = self._new_party(pool)
            match = None
        elif relays and relays != party.relays:
            self.shell.notify(Message("shell.relay.changed"), stays=True)
        if before and before != self.library.in_progress(self.game):
            self.shell.notify(Message("shell.app.parked"))
        party = replace(party, opening=opening, relays=relays)
        hosting = Hosting(party, self.shell.device, pool, self.parties, self._hear)
        seats = HostSeats(self.shell, self.lobby, hosting, pool)
        self._controls = _Controls(
            hosting, seats, HostLobby(self.shell, self.lobby, hosting, seats)
        )
        hosting.on_change = self._changed
        hosting.open(match)
        if wanted := self._wanted:
            self._wanted = None
            self.shell.device.set_route(self.route, replace=True)
            self._take_rules(wanted, is_playing=bool(match and not match.over))

    def _take_rules(self, wanted: RuleSet, *, is_playing: bool) -> None:
        """Set the rules of the next game. The guests stay, and a game in progress goes on."""
        name = clean_rules_name(wanted.name)
        if not is_playing:
            self._hosting.back_to_the_lobby()
            self._hosting.change(self._hosting.party.with_rules(wanted.rules, name))
        elif self._hosting.party.rules_name != name:
            self.shell.notify(Message("shell.party.rules_must_wait", name=name), stays=True)

    def _new_party(self, pool: RelayPool) -> Party:
        secret, key = map(pool.cipher.random, (KEY_BYTES, TABLE_KEY_BYTES))
        first = self.lobby.first_rules(self.shell)
        party = Party(self.game, secret, key).with_rules(first.rules, first.name)
        return party.sat_down(HOST, "", "")

    def disconnect(self) -> None:
        if self._controls:
            self._controls.hosting.stop()
        if self._choice:
            self._choice.stop()
        self._controls = None
        self._choice = None

    def send(self, message: ToHost) -> None:
        self._hosting.hear_own(message)

    def say_here(self, here: bool) -> None:
        self._hosting.say_here(here)

    def is_overtaken(self) -> bool:
        stored = self.parties.party()
        table = self.table
        if stored is None or stored.opening != self._hosting.party.opening:
            return True
        return bool(table and not table.ended and not self.library.current_games.find(stored.match))

    def _hear(self, message: ToGuest) -> None:
        self.talk.hear(message)
        if isinstance(message, LobbyState):
            self.hear_lobby_state(message)
        elif isinstance(message, News):
            self.hear_news(message)

    def _changed(self) -> None:
        if self._hosting.stopped:
            self.withdraw("other_tab")
        elif self.pool:
            self.redraw_if_changed(self._hosting.party, self._trouble_line(), self.pool.troubles)

    def _trouble_line(self) -> Html | None:
        t = self.t
        if self.pool and (told := why_not_connected(self.pool)):
            is_chosen = self.owners_relays is None
            change = is_chosen and button(
                t("shell.relay.change_short"), "change_relay", kind="small"
            )
            text = t.sentences([*told, Message("shell.relay.trying_again")])
            return status_line(text, change, trouble=trouble_kind(self.pool))
        if self._hosting.has_guest_of_other_release:
            update = button(t("shell.app.update"), "update", kind="small")
            return status_line(t("shell.party.foreign_guest"), update)
        return None

    def draw_lobby(self) -> Child:
        if not (self._controls and self.lobby_state):
            return None
        trouble = h("div", self._trouble_line(), aria_live="polite")
        return [trouble, self._controls.lobby.draw(self.lobby_state)]

    def status(self) -> Child:
        assert self._controls
        assert self.lobby_state
        t = self.t
        is_over = bool(self.table and self.table.ended)
        if line := self._trouble_line() or self._controls.seats.arrival_line(is_over=is_over):
            return line
        if is_over:
            return self.away_line()
        for number, (seat, is_away, owned) in enumerate(self.lobby_state.seats):
            if owned and seat.bot and not is_away:
                back = button(t("shell.party.hand_back"), f"hand_back {number}", kind="small")
                return status_line(t("shell.party.is_back", who=person_name(self.game, seat)), back)
        seats = button(t("shell.party.seats"), "table", kind="small")
        return self.away_line(seats)

    def next_link(self) -> Html:
        t = self.t
        return h(
            ".party-ways",
            button(t("shell.play.rematch"), "start", kind="primary"),
            button(t("shell.party.to_lobby"), "lobby"),
        )

    def menu_items(self) -> Child:
        t = self.t
        playing = self.table is not None and not self.table.ended
        return [
            button(t("shell.party.table"), "table"),
            playing and button(t("shell.party.one_phone"), "one_phone"),
            playing and button(t("shell.party.end_game"), "end_game", kind="danger"),
            button(t("shell.party.close"), "close", kind="danger"),
        ]

    def actions(self) -> Actions:
        if self._controls is None:
            return {**super().actions(), **(self._choice.actions() if self._choice else {})}
        own: Actions = {
            "start": self.on_start,
            "lobby": self._hosting.back_to_the_lobby,
            "table": partial(self.shell.open_sheet, self._controls.seats.table_sheet),
            "one_phone": partial(self._ask, "one_phone", self._go_on_at_one_phone),
            "end_game": partial(self._ask, "end_game", self._hosting.resign),
            "close": self.on_close,
            "change_relay": self.on_change_relay,
        }
        return {
            **super().actions(),
            **self._controls.seats.actions(),
            **self._controls.lobby.actions(),
            **own,
        }

    def on_start(self) -> None:
        if self.library.in_progress(self.game):
            self.shell.notify(Message("shell.app.parked"))
        assert self._controls
        if not self._hosting.party.match:
            self._controls.seats.arrivals.note_all()
        self._hosting.start()

    def on_close(self) -> None:
        assert self._controls
        party = self._hosting.party
        owed = dict.fromkeys(
            result.guest for result in party.undelivered if result.guest in party.visitors
        )
        who = [self._controls.seats.guests_name(guest) for guest in owed]
        warnings = [Message("shell.party.lacks_the_game", who=who)] if who else []
        self._ask("close", self._close, *warnings)

    def _ask(self, what: str, then: Callable[[], None], *warnings: Message) -> None:
        label = Message(f"shell.party.{what}")
        cost = Message(f"shell.party.ask_{what}")
        self.shell.ask(Dialog(label, [*warnings, cost], [Answer(label, then)], last="danger"))

    def _go_on_at_one_phone(self) -> None:
        self._hosting.go_on_at_one_phone()
        self.shell.go(f"/{self.game}", replace=True)

    def _close(self) -> None:
        self._hosting.stop("closed")
        self.parties.forget_party()
        self.shell.go("/", replace=True)
