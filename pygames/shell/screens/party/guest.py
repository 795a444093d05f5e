"""``#/<game>/join/<invitation>``: somebody else's table."""

from __future__ import annotations

from collections.abc import Sequence

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.screen import Actions, Answer, Arrival, Dialog, Shell
from pygames.kit.widgets import button, link_button
from pygames.match.match import Match
from pygames.match.protocol import News
from pygames.match.session import SessionState
from pygames.party.invitation import Invitation
from pygames.party.protocol import Finished, Kept, LobbyState, Talk, ToGuest, ToHost
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool
from pygames.party.visiting import FOR_GOOD, Status, Visiting
from pygames.records import record_from_json
from pygames.shell.screens.party.guest_lobby import GuestLobby
from pygames.shell.screens.party.parts import status_line, waiting
from pygames.shell.screens.party.relay_words import trouble_kind, why_not_connected
from pygames.shell.screens.party.screen import PartyScreen
from pygames.shell.storage.host_leaderboard import keep_host_leaderboard
from pygames.shell.storage.library import Library
from pygames.shell.storage.visits import KeptVisit


class GuestScreen(PartyScreen):
    side = "guest"

    def __init__(
        self, shell: Shell, library: Library, lobby: Lobby, arrival: Arrival, packed: str
    ) -> None:
        super().__init__(shell, library, lobby, arrival)
        self._invitation = Invitation.unpacked(packed)
        self._relays = self._invitation.usable_relays(self.owners_relays)
        self._visit = KeptVisit(self.parties, self._invitation)
        self._has_tapped_join = False
        self._wants_a_seat = False
        #: Whether the game had begun when this device came, and it has had no seat since.
        self._is_late = False
        self._is_asked_for_name = False
        self._visiting: Visiting | None = None
        self._status: Status = "knocking"
        self._form = GuestLobby(shell, lobby, self.send)
        #: The next game's news, held back while the last game's ending stays on the screen.
        self._held_back: list[News] | None = None

    @property
    def route(self) -> str:
        return self._invitation.route(self.game)

    def agreed_relays(self) -> Sequence[RelayAddress]:
        return self._relays if self._has_tapped_join or self._visit.is_return else ()

    def draw_question(self) -> Child:
        return self._form.draw_invitation(self._relays, are_owners=self.owners_relays is not None)

    def on_join(self) -> None:
        self._has_tapped_join = True
        self._wants_a_seat = True
        self.on_open()

    def connect(self, pool: RelayPool) -> None:
        visit = self._visit.begin(pool.cipher, self.next_opening)
        game = registry.game(self.game)
        clock = self.shell.device.clock
        try:
            visiting = self._visiting = Visiting(game, visit, pool, clock, self._hear)
        except RecordError:
            pool.close()
            self.shell.go("/", replace=True)
            raise
        visiting.on_change = self._changed
        visiting.open()
        if self._wants_a_seat:
            self._wants_a_seat = False
            self._form.ask_for_seat()

    def disconnect(self) -> None:
        if self._visiting:
            self._visiting.stop()
        self._visiting = self._held_back = None

    def send(self, message: ToHost) -> None:
        if self._visiting:
            self._visiting.send(message)

    def say_here(self, here: bool) -> None:
        if self._visiting:
            self._visiting.say_here(here)

    def is_overtaken(self) -> bool:
        return self._visiting is not None and self._visit.is_overtaken

    def _hear(self, message: ToGuest) -> None:
        self.talk.hear(message)
        if isinstance(message, Talk):
            return
        if isinstance(message, LobbyState):
            self._follow(message)
        elif isinstance(message, Finished):
            self._keep(message)
        elif self._held_back is None:
            self.hear_news(message)
        else:
            self._held_back.append(message)

    def _follow(self, lobby_state: LobbyState) -> None:
        """Take in a new lobby state. An ending stays until it is shown and a new game begins."""
        last = self.lobby_state
        table = self.table
        if last is None or last.leaderboard != lobby_state.leaderboard:
            keep_host_leaderboard(self.library, self.game, lobby_state.leaderboard)
        if last is None:
            self._visit.note_let_in()
            self._is_late = bool(lobby_state.match)
            self._is_asked_for_name = not self._form.has_name
        if self._is_late and self._has_tapped_join and not lobby_state.match:
            self._form.ask_for_seat()
        if lobby_state.own is not None or not lobby_state.match:
            self._is_late = False
        # A name that was typed earlier goes with whoever is left watching the game.
        if lobby_state.own is None and lobby_state.match and not (last and last.match):
            self._form.introduce()
        elif last and not lobby_state.match:
            self._form.follow(last, lobby_state)
        elif last and last.match == lobby_state.match:
            self._tell_of_changed_seat(last, lobby_state)
        if not (last and table and table.ended and lobby_state.match != table.match_id):
            self.hear_lobby_state(lobby_state)
            return
        self.lobby_state = lobby_state
        if lobby_state.match != last.match:
            self._held_back = []
            if lobby_state.match and table.session.state is SessionState.OVER:
                self.on_go_on()
        self.shell.refresh()

    def _tell_of_changed_seat(self, last: LobbyState, lobby_state: LobbyState) -> None:
        if last.own is not None and lobby_state.own is None:
            self.shell.notify(Message("shell.party.seat_given_away"))
        elif last.own is None and lobby_state.own is not None:
            role = Message(f"{self.game}.names.{lobby_state.seats[lobby_state.own].seat.role}")
            self.shell.notify(Message("shell.party.took_a_seat", role=role))

    def on_go_on(self) -> None:
        held_back = self._held_back
        self._held_back = None
        if held_back is not None:
            self.show_game_of(self.lobby_state)
            for news in held_back:
                self.hear_news(news)

    def _keep(self, finished: Finished) -> None:
        match = Match(record_from_json(finished.record))
        if match.over and finished.own.seat in range(len(match.record.seats)):
            self.parties.finish(match, finished.own)
        self.send(Kept(match.record.id))

    def _changed(self) -> None:
        if self._visiting:
            self._status = self._visiting.status
            self.redraw_if_changed(self._status, self._what_is_wrong())
            if self._status in FOR_GOOD:
                self._say_goodbye()

    def _say_goodbye(self) -> None:
        """Disconnect for good. An ending stays on the screen, so that it can still be read."""
        self._visit.end()
        if self.table and self.table.ended:
            self.disconnect()
        else:
            self.withdraw()

    @property
    def state(self) -> PageState:
        state = super().state
        if state == "over" and self._held_back:
            return "ready"
        is_knocking = self.lobby_state is None and not self._what_is_wrong()
        return "busy" if is_knocking and not self.absence else state

    @property
    def version_key(self) -> object:
        return super().version_key, self.lobby_state is not None and self.lobby_state.own is None

    def draw_lobby(self) -> Child:
        t = self.t
        lobby_state = self.lobby_state
        leave = button(t("shell.party.leave"), "leave", kind="danger")
        if lobby_state and lobby_state.one_phone:
            return h(".panel", h("p", t("shell.party.at_one_phone")), leave)
        if lobby_state:
            ways = h(".actions", button(t("kit.common.rules"), "rules"), leave)
            return [
                h("div", self._trouble(), aria_live="polite"),
                self._form.draw(lobby_state, ways),
            ]
        told = self._what_is_wrong()
        if not told:
            return waiting(t("shell.party.knocking"))
        if self._status in ("no_answer", "renewed") and not self._invitation.has_checksum:
            told.append(Message("shell.party.may_be_mistyped"))
        return h(
            ".panel",
            h("p", t.sentences(told), role="status", data_trouble=self._trouble_kind()),
            self._update(),
            leave
            if self._visiting and self._visit.is_return
            else link_button(t("kit.common.home"), "/"),
        )

    def _what_is_wrong(self) -> list[Message]:
        """Say what keeps this device from the host. There is nothing to say while it connects."""
        if self._status in ("knocking", "in"):
            return []
        if self._status != "no_relay":
            return [Message(f"shell.party.status_{self._status}")]
        told = why_not_connected(self.pool) if self.pool else []
        is_refused = self._trouble_kind() != "unreachable"
        advice = Message("shell.relay.tell_the_host" if is_refused else "shell.relay.trying_again")
        return [*told, advice] if told else []

    def _trouble_kind(self) -> str | None:
        return trouble_kind(self.pool) if self.pool and self._status == "no_relay" else None

    def _update(self) -> Child:
        label = self.t("shell.app.update")
        return self._status == "foreign" and button(label, "update", kind="small")

    def _trouble(self) -> Html | None:
        if self._status == "in":
            return None
        told = self._what_is_wrong() or [Message("shell.party.knocking")]
        if self.table and self.table.session.state is SessionState.SENT:
            told.append(Message("shell.party.move_waits"))
        return status_line(self.t.sentences(told), self._update(), trouble=self._trouble_kind())

    def status(self) -> Child:
        assert self.lobby_state
        assert self.table
        t = self.t
        lobby_state = self.lobby_state
        if trouble := self._trouble():
            return trouble
        if self._held_back:
            return status_line(t("shell.party.next_has_begun"))
        if self.table.ended and self.table.ended.record.resigned:
            return status_line(t("shell.party.was_ended"))
        if self._is_late and not self.table.ended:
            return [self._form.draw_late(asks_name=self._is_asked_for_name), self.away_line()]
        if (away := self.away_line()) or self.table.ended:
            return away
        if lobby_state.own is None:
            return status_line(t("shell.party.watching"))
        return bool(lobby_state.seats[lobby_state.own].seat.bot) and status_line(
            t("shell.party.stand_in")
        )

    def next_link(self) -> Html:
        t = self.t
        if self._held_back:
            return button(t("shell.party.join_next"), "go_on", kind="primary", data_play="next")
        if self._held_back is not None:
            return button(t("shell.party.to_lobby"), "go_on", kind="primary")
        if self._visiting is None:
            return link_button(t("kit.common.home"), "/")
        return h("p.note", t("shell.party.host_decides"))

    def menu_items(self) -> Child:
        return button(self.t("shell.party.leave"), "leave", kind="danger")

    def actions(self) -> Actions:
        own: Actions = {"go_on": self.on_go_on, "leave": self.on_leave}
        if self.absence == "asking":
            own = {**own, "confirm": self.on_join}
        form = self._form.actions(self.lobby_state)
        return {**form, **super().actions(), **own}

    def on_leave(self) -> None:
        def leave() -> None:
            if visiting := self._visiting:
                self._visiting = None
                visiting.leave()
            self._say_goodbye()
            self.shell.go("/", replace=True)

        label = Message("shell.party.leave")
        is_playing = self.table and self.table.seat is not None and not self.table.ended
        if is_playing:
            cost = Message("shell.party.ask_leave")
            self.shell.ask(Dialog(label, [cost], [Answer(label, leave)], last="danger"))
        else:
            leave()
