"""``#/<game>/join/<invitation>``: somebody else's table."""

from __future__ import annotations

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.relay import KEY_BYTES, Relay
from pygames.kit.screen import Actions, Answer, Arrival, Dialog, Shell
from pygames.kit.widgets import button, link_button
from pygames.match.match import Match
from pygames.match.protocol import News
from pygames.match.session import SessionState
from pygames.party.invitation import Invitation
from pygames.party.protocol import Finished, Kept, LobbyState, ToGuest, ToHost
from pygames.party.visiting import Status, Visit, Visiting
from pygames.records import record_from_json
from pygames.shell.screens.party.guest_lobby import GuestLobby
from pygames.shell.screens.party.parts import status_line, waiting
from pygames.shell.screens.party.screen import PartyScreen
from pygames.shell.storage.host_leaderboard import keep_host_leaderboard
from pygames.shell.storage.library import Library

#: After these refusals there is no use in knocking again.
_FOR_GOOD = ("removed", "closed")


class GuestScreen(PartyScreen):
    side = "guest"

    def __init__(
        self, shell: Shell, library: Library, lobby: Lobby, arrival: Arrival, packed: str
    ) -> None:
        super().__init__(shell, library, lobby, arrival)
        self._invitation = Invitation.unpacked(packed)
        self._visit: Visit | None = None
        self._visiting: Visiting | None = None
        self._status: Status = "knocking"
        self._form = GuestLobby(shell, lobby, self.send)
        #: The next game's news, held back while the last game's ending stays on the screen.
        self._held_back: list[News] | None = None

    def connect(self, relay: Relay) -> None:
        last = self.parties.visit() or Visit(relay.cipher.random(KEY_BYTES), None, 0)
        visit = self._visit = Visit(last.secret, self._invitation, self.next_opening(last.opening))
        game = registry.game(self.game)
        clock = self.shell.device.clock
        try:
            visiting = self._visiting = Visiting(game, visit, relay, clock, self._hear)
        except RecordError:
            relay.close()
            self.shell.go("/", replace=True)
            raise
        self.parties.keep_visit(visit)
        visiting.on_change = self._changed
        visiting.open()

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
        return self._visiting is not None and self.parties.visit() != self._visit

    def _hear(self, message: ToGuest) -> None:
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
        # A name that was typed in the lobby goes with whoever is left watching the game.
        if lobby_state.own is None and (last is None or (lobby_state.match and not last.match)):
            self._form.introduce()
        elif last and not lobby_state.match:
            self._form.follow(last, lobby_state)
        elif (
            last
            and last.match == lobby_state.match
            and last.own is not None
            and lobby_state.own is None
        ):
            self.shell.notify(Message("shell.party.seat_given_away"))
        if not (last and table and table.ended and lobby_state.match != table.match_id):
            self.hear_lobby_state(lobby_state)
            return
        self.lobby_state = lobby_state
        if lobby_state.match != last.match:
            self._held_back = []
            if lobby_state.match and table.session.state is SessionState.OVER:
                self.on_go_on()
        self.shell.refresh()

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
            self.redraw_if_changed(self._status)
            if self._status in _FOR_GOOD:
                self._say_goodbye()

    def _say_goodbye(self) -> None:
        """Disconnect for good. An ending stays on the screen, so that it can still be read."""
        assert self._visit
        self.parties.keep_visit(self._visit._replace(invitation=None))
        if self.table and self.table.ended:
            self.disconnect()
        else:
            self.withdraw()

    @property
    def state(self) -> PageState:
        state = super().state
        if state == "over" and self._held_back:
            return "ready"
        is_knocking = self.lobby_state is None and self._status in ("knocking", "in")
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
        if self._status in ("knocking", "in"):
            return waiting(t("shell.party.knocking"))
        return h(
            ".panel",
            h("p", t(f"shell.party.status_{self._status}"), role="status"),
            self._status == "no_host" and h("p.note", t("shell.party.may_be_closed")),
            self._update(),
            leave if self._visiting else link_button(t("kit.common.home"), "/"),
        )

    def _update(self) -> Child:
        label = self.t("shell.app.update")
        return self._status == "foreign" and button(label, "update", kind="small")

    def _trouble(self) -> Html | None:
        if self._status in ("knocking", "in"):
            return None
        told = [Message(f"shell.party.status_{self._status}")]
        if self.table and self.table.session.state is SessionState.SENT:
            told.append(Message("shell.party.move_waits"))
        return status_line(self.t.sentences(told), self._update())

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
        watches = self.lobby_state is not None and self.lobby_state.own is None
        leave = button(self.t("shell.party.leave"), "leave", kind="danger")
        return [leave, watches and self._form.name_field()]

    def actions(self) -> Actions:
        own: Actions = {"go_on": self.on_go_on, "leave": self.on_leave}
        form = self._form.actions(self.lobby_state) if self.lobby_state else {}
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
