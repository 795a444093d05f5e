"""``#/<game>/host``: the table of whoever opened it, from the lobby to the last rematch."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.names import person_name
from pygames.kit.relay import KEY_BYTES, Relay
from pygames.kit.screen import Actions, Answer, Dialog
from pygames.kit.widgets import button
from pygames.party.hosting import Hosting
from pygames.party.invitation import TABLE_KEY_BYTES
from pygames.party.party import HOST, Party
from pygames.party.protocol import Finished, LobbyState, ToGuest, ToHost
from pygames.shell.screens.party.host_controls import HostControls
from pygames.shell.screens.party.parts import status_line
from pygames.shell.screens.party.screen import PartyScreen


class HostScreen(PartyScreen):
    side = "host"
    #: Set once the relay's code has loaded.
    _controls: HostControls | None = None

    @property
    def _hosting(self) -> Hosting:
        assert self._controls
        return self._controls.hosting

    def enter(self) -> None:
        self.shell.device.set_route(f"/{self.game}/host", replace=True)
        super().enter()

    def connect(self, relay: Relay) -> None:
        party = self.parties.party()
        before = self.library.in_progress(self.game)
        match = self.parties.match_of(party) if party else None
        opening = self.next_opening(party.opening if party else 0)
        if party is None or not (self.parties.is_party_recent() or (match and not party.filed)):
            secret, key = map(relay.cipher.random, (KEY_BYTES, TABLE_KEY_BYTES))
            first = self.lobby.first_rules(self.shell)
            party = Party(self.game, secret, key).with_rules(first.rules, first.name)
            party = party.sat_down(HOST, "", "")
            match = None
        if before and before != self.library.in_progress(self.game):
            self.shell.notify(Message("shell.app.parked"))
        party = replace(party, opening=opening)
        hosting = Hosting(party, self.shell.device, relay, self.parties, self._hear)
        self._controls = HostControls(self.shell, self.lobby, hosting, relay)
        hosting.on_change = self._changed
        hosting.open(match)

    def disconnect(self) -> None:
        if self._controls:
            self._controls.hosting.stop()
        self._controls = None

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
        if isinstance(message, LobbyState):
            self.hear_lobby_state(message)
        elif not isinstance(message, Finished):
            self.hear_news(message)

    def _changed(self) -> None:
        if self._hosting.stopped:
            self.withdraw("other_tab")
        elif controls := self._controls:
            self.redraw_if_changed(controls.hosting.party, controls.trouble())

    def draw_lobby(self) -> Child:
        return (
            self._controls.lobby(self.lobby_state) if self._controls and self.lobby_state else None
        )

    def status(self) -> Child:
        assert self._controls
        assert self.lobby_state
        t = self.t
        if trouble := self._controls.trouble_line():
            return trouble
        if self.table and self.table.ended:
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
            return super().actions()
        own: Actions = {
            "start": self.on_start,
            "lobby": self._hosting.back_to_the_lobby,
            "table": partial(self.shell.open_sheet, self._controls.table_sheet),
            "one_phone": partial(self._ask, "one_phone", self._go_on_at_one_phone),
            "end_game": partial(self._ask, "end_game", self._hosting.resign),
            "close": self.on_close,
        }
        return {**super().actions(), **self._controls.actions(), **own}

    def on_start(self) -> None:
        if self.library.in_progress(self.game):
            self.shell.notify(Message("shell.app.parked"))
        self._hosting.start()

    def on_close(self) -> None:
        assert self._controls
        party = self._hosting.party
        owed = dict.fromkeys(
            result.guest for result in party.undelivered if result.guest in party.visitors
        )
        who = [self._controls.guests_name(guest) for guest in owed]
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
