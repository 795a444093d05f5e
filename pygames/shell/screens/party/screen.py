"""What the host's screen and a guest's share: the relay, the lobby and the game being shown."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Literal

from pygames.core.messages import Message
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import person_name
from pygames.kit.relay import Connector
from pygames.kit.screen import Actions, Arrival, Screen, Sheet, Shell
from pygames.kit.widgets import button, link_button, page, panel
from pygames.match.protocol import News, Update
from pygames.match.session import SessionState
from pygames.party.protocol import LobbyState, ToHost
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party.parts import status_line, waiting
from pygames.shell.screens.party.primer import Primer
from pygames.shell.screens.party.table import PartyTable
from pygames.shell.screens.party.talk import TableTalk
from pygames.shell.screens.party.time_limit import limit_line
from pygames.shell.screens.play_parts import rules_line, show_rules
from pygames.shell.storage.library import Library
from pygames.shell.storage.parties import Parties

#: Why this tab is not at the table.
Absence = Literal["no_relay", "asking", "loading", "not_loaded", "other_tab"]


class PartyScreen(Screen):
    #: Keeps the autosaves of a host and of a guest in one browser apart.
    side: str

    def __init__(self, shell: Shell, library: Library, lobby: Lobby, arrival: Arrival) -> None:
        super().__init__(shell)
        self.theme = self.game = lobby.game
        self.library = library
        self.lobby = lobby
        self.parties = Parties(library, lobby.game)
        self.absence: Absence | None = "other_tab" if arrival == "other_tab" else "loading"
        self.lobby_state: LobbyState | None = None
        self.table: PartyTable | None = None
        owners = shell.device.owners_relays()
        #: The only relays that the site allows, or None if its owner leaves that to the players.
        self.owners_relays = None if owners is None else tuple(map(RelayAddress.read, owners))
        self.pool: RelayPool | None = None
        self._is_awaited = False
        self.talk = TableTalk(
            shell,
            library,
            lobby,
            self.send,
            is_host=self.side == "host",
            is_reading=lambda: self.is_behind,
        )
        #: These outlast their game, since a field's text may arrive after its sheet has closed.
        self._playtest_actions: Actions = {}
        self._has_left = False
        self._drawn: object = None

    @property
    @abstractmethod
    def route(self) -> str: ...

    @abstractmethod
    def agreed_relays(self) -> Sequence[RelayAddress]:
        """Return the relays that may be contacted now. With none, the player is asked first."""

    @abstractmethod
    def draw_question(self) -> Child:
        """Draw what the player must answer before any relay is contacted."""

    @abstractmethod
    def connect(self, pool: RelayPool) -> None: ...

    @abstractmethod
    def disconnect(self) -> None: ...

    @abstractmethod
    def send(self, message: ToHost) -> None: ...

    @abstractmethod
    def say_here(self, here: bool) -> None: ...

    @abstractmethod
    def is_overtaken(self) -> bool:
        """Whether another tab has opened the table since."""

    @abstractmethod
    def draw_lobby(self) -> Child: ...

    @abstractmethod
    def status(self) -> Child:
        """Draw a line above the game, if anything is amiss."""

    @abstractmethod
    def next_link(self) -> Html:
        """Draw what leads on from a game's ending."""

    @abstractmethod
    def menu_items(self) -> Child: ...

    def enter(self) -> None:
        if not self.shell.device.has_relay():
            self.absence = "no_relay"
        elif self.absence == "loading":
            self.on_open()

    def on_open(self) -> None:
        relays = self.agreed_relays()
        self.absence = "loading" if relays else "asking"
        if relays:
            self.shell.device.load_connector(partial(self._loaded, relays))

    def _loaded(self, relays: Sequence[RelayAddress], connector: Connector | None) -> None:
        if connector is None:
            self.absence = "not_loaded"
        elif self._has_left or self.absence != "loading":
            connector.close()
        else:
            self.open_table(RelayPool(connector, relays, self.shell.device.clock))

    def open_table(self, pool: RelayPool) -> None:
        self.absence = None
        self.pool = pool
        self.shell.device.keep_awake(True)
        self.connect(pool)

    def route_behind(self, path: Sequence[str]) -> str | None:
        """Stay at the table while the player reads the rules or a review, or sends a playtest."""
        is_reading = list(path) == [self.game, "rules"] or list(path[:1]) == ["review"]
        is_sending = list(path[:2]) == [self.game, "playtest"] and list(path[3:]) == ["send"]
        is_open = self.pool is not None or self.is_behind
        return self.route if (is_reading or is_sending) and is_open else None

    def reminder(self) -> Html | None:
        if not self._is_awaited:
            return None
        text = self.t("shell.party.is_waiting")
        back = link_button(self.t("shell.party.back_to_table"), self.route, kind="small")
        return h("aside.banner.party-reminder", h("p", text, role="status"), back, aria_label=text)

    def _close_own_sheet(self) -> None:
        if not self.is_behind:
            self.shell.close_sheet()

    def leave(self) -> None:
        self._has_left = True
        self.withdraw()

    def withdraw(self, absence: Absence | None = None) -> None:
        self.absence = absence
        self.disconnect()
        self.pool = None
        self.talk.time_limit.stop()
        self.show_game_of(None)
        self.lobby_state = None
        self.shell.device.keep_awake(False)
        self._close_own_sheet()
        self.shell.refresh()

    def signal(self, signal: Signal) -> None:
        if self.absence:
            return
        if signal in ("storage", "shown") and self.is_overtaken():
            self.withdraw("other_tab")
            return
        if self.pool and signal in ("shown", "online"):
            self.pool.reconnect()
        if signal in ("hidden", "shown"):
            self.say_here(signal == "shown")

    def next_opening(self, last: int) -> int:
        """Number a new opening of the table. It goes up even where nothing could be stored."""
        return max(last + 1, self.library.now())

    def redraw_if_changed(self, *shown: object) -> None:
        if shown != self._drawn:
            self._drawn = shown
            self.shell.refresh()

    def show_game_of(self, lobby_state: LobbyState | None) -> None:
        """Begin to show the game that the lobby state names, if it names one."""
        if self.table:
            self.table.session.close()
            self._close_own_sheet()
        self.table = None
        self._is_awaited = False
        if lobby_state and lobby_state.match and not lobby_state.one_phone:
            self.table = PartyTable(
                self.shell, self.library, self.game, lobby_state, self.side, self.send, self.talk
            )
            if self.table.playtest:
                self._playtest_actions = self.table.playtest.actions()
        self.shell.refresh()

    def hear_lobby_state(self, lobby_state: LobbyState) -> None:
        if self.lobby_state and lobby_state.match and self.lobby_state.match == lobby_state.match:
            self._tell_who_has_left(self.lobby_state, lobby_state)
        self.lobby_state = lobby_state
        table = self.table
        shown = (table.match_id, table.seat) if table else None
        if shown != (
            (lobby_state.match, lobby_state.own)
            if lobby_state.match and not lobby_state.one_phone
            else None
        ):
            self.show_game_of(lobby_state)
        self.shell.refresh()

    def _tell_who_has_left(self, last: LobbyState, lobby_state: LobbyState) -> None:
        is_over = self.table is not None and self.table.ended is not None
        for before, now in zip(last.seats, lobby_state.seats, strict=False):
            if before.owned and not now.owned:
                key = "shell.party.has_left" if is_over else "shell.party.has_left_to_a_bot"
                self.shell.notify(Message(key, who=person_name(self.game, before.seat)))

    def hear_news(self, news: News) -> None:
        if self.table:
            self.table.receive(news)
        if isinstance(news, Update) and self._is_awaited != (news.turn is not None):
            self._is_awaited = news.turn is not None
            if self.is_behind:
                self.shell.refresh()

    @property
    def shown_table(self) -> PartyTable | None:
        """The table, once it has something to draw."""
        is_dealt = self.table and self.table.session.state is not SessionState.DEALING
        return self.table if is_dealt else None

    @property
    def has_messages(self) -> bool:
        return bool(self.table and self.table.session.queue)

    def handle_message(self) -> None:
        assert self.table
        self.table.handle_message()

    def away_line(self, *buttons: Html) -> Html | None:
        seats = self.lobby_state.seats if self.lobby_state else ()
        who = [person_name(self.game, seat) for seat, away, _ in seats if away and not seat.bot]
        text = self.t("shell.party.who_is_away", who=who)
        return status_line(text, *buttons) if who else None

    @property
    def state(self) -> PageState:
        if game := self.shown_table:
            return game.session.page_state
        return "busy" if self.absence == "loading" or self.table else "ready"

    @property
    def version_key(self) -> object:
        if game := self.shown_table:
            return game.match_id, game.session.version_key
        return self.absence

    def title(self) -> str:
        return self.t(f"{self.game}.cover.title")

    def draw(self) -> Html:
        if self.lobby_state and (table := self.shown_table):
            return table.draw(self.status(), self.next_link(), self.lobby_state.leaderboard)
        content = self._why_not_there(self.absence) if self.absence else self.draw_lobby()
        return page(self.t, self.t("shell.party.title"), content)

    def _why_not_there(self, absence: Absence) -> Child:
        t = self.t
        if absence == "asking":
            return self.draw_question()
        if absence == "loading":
            return waiting(t("shell.party.loading"))
        if absence == "no_relay":
            return panel(
                t("shell.party.no_relay_title"),
                h("p", t("shell.party.no_relay")),
                link_button(t("shell.party.pass_the_phone"), f"/{self.game}/new", kind="primary"),
            )
        if absence == "not_loaded":
            again = button(t("shell.party.try_again"), "update", kind="primary")
            return h(".panel", h("p", t("shell.party.not_loaded")), again)
        here = button(t("shell.party.use_this_tab"), "open", kind="primary")
        return h(".panel", h("p", t("shell.party.other_tab")), here)

    def actions(self) -> Actions:
        own: Actions = {
            "open": self.on_open,
            "menu": partial(self.shell.open_sheet, self._menu),
            "rules": self.on_rules,
            **Primer(self.shell, self.lobby).actions(),
        }
        return {**(self.table.actions() if self.table else {}), **self._playtest_actions, **own}

    def _menu(self) -> Sheet:
        from pygames.shell.screens.settings import settings_form

        t = self.t
        playtest = self.table.playtest if self.table else None
        flag = playtest.flag_button() if playtest else None
        items = h(".actions", flag, button(t("kit.common.rules"), "rules"), self.menu_items())
        state = self.lobby_state
        rules = state and rules_line(self.shell, self.game, state.rules, state.rules_name)
        limit = state and limit_line(t, state.time_limit)
        settings = settings_form(t, self.library.settings)
        return Sheet(t("shell.play.menu"), h(".stack", rules, limit, items, settings))

    def on_rules(self) -> None:
        if self.lobby_state:
            # A lobby has the primer on its page.
            primer = Primer(self.shell, self.lobby).draw if self.shown_table else None
            show_rules(self.shell, self.game, self.lobby_state.rules, primer)
