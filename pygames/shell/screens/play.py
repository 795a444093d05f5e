"""``#/<game>``: the game on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record, Result
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import glyph_button, top_bar
from pygames.match.authority import Authority
from pygames.match.client import Client
from pygames.match.headless import with_id_and_seeds
from pygames.match.match import Match
from pygames.match.playback import Playback
from pygames.match.redo import Redo
from pygames.shell.assistance import assist_dialog
from pygames.shell.screens import curtains, play_parts
from pygames.shell.screens.play_menu import PlayMenu
from pygames.shell.storage.library import Library

if TYPE_CHECKING:
    from pygames.kit.screen import Arrival
    from pygames.shell.screens.ending import Ending

#: Another tab that is playing saves again within this time, and is left to deal and move the bots.
_OTHER_TABS_TIME_MS = 15_000


class PlayScreen(Screen):
    """Both sides of a match on one device. A move is saved just before it is shown."""

    def __init__(self, shell: Shell, library: Library, match: Match, arrival: Arrival) -> None:
        super().__init__(shell)
        self._arrival = arrival
        self.theme = match.record.game
        self._library = library
        self._saved = match.record
        match.record = with_id_and_seeds(match.record, shell.device.random_number)
        self._manifest = registry.manifest(self.theme)
        self._table = self._manifest.table()
        self._playback = Playback(shell, self._table, lambda: library.settings)
        self._authority = Authority(match, shell.device)
        self._client = Client(
            shell, match.game, match.record.id, self._table, self._playback, self._save
        )
        self._client.send = self._authority.connect(self._client.hear)
        self._menu = PlayMenu(shell, library, self._authority, self._client)
        #: What the history has of this game, once it is over.
        self._result: Result | None = None
        self._redo = Redo(shell, self._authority)

    def enter(self) -> None:
        self._authority.resume(_OTHER_TABS_TIME_MS if self._arrival == "other_tab" else 0)
        if self._arrival == "load":
            self._playback.stop_settling()  # No tap led here, so none can be doubled.

    def leave(self) -> None:
        self._authority.stop()
        self._playback.clear()
        self.shell.device.keep_awake(False)

    def signal(self, signal: Signal) -> None:
        if signal == "hidden":
            self._client.drop_curtain()
        elif signal == "shown":
            self._authority.stop_waiting()
        elif signal == "storage" and self._library.current(self.theme) != self._saved:
            self._yield_to_other_tab()

    def _save(self) -> bool:
        match, client = self._authority.match, self._client
        record = match.record_at(client.shown.moves)
        if record != self._saved and not self._library.save(record):
            self._yield_to_other_tab()
            return False
        self._saved = record
        self._redo.keep()
        self.shell.device.keep_awake(not client.over)
        if client.over:
            self._keep_result(match)
        return True

    def _keep_result(self, match: Match) -> None:
        result = self._result = self._library.finish(match.record, match.state)
        # Undo and Redo may lead back to the very ending that was counted without help.
        if result and result.assisted != match.record.assisted:
            match.amend(assisted=result.assisted)
            self._saved = match.record
            self._library.save(match.record)

    def _yield_to_other_tab(self) -> None:
        now = self._library.current(self.theme)
        if now is None:
            what = "removed"
        else:
            what = "went_on" if now.id == self._authority.match.record.id else "replaced"
        self.shell.notify(Message(f"shell.play.other_tab_{what}"))
        self.shell.go(f"/{self.theme}", replace=True)

    @property
    def state(self) -> PageState:
        return self._client.state

    @property
    def version_key(self) -> object:
        client = self._client
        asked = client.turn and client.turn.id
        return asked, client.curtained, client.asks_for_the_table, client.finished

    def title(self) -> str:
        return self.t(f"{self.theme}.cover.title")

    def draw(self) -> Html:
        t, client = self.t, self._client
        scene = client.scene()
        coach = None
        if client.finished:
            content = self._ending().draw()
        elif client.asks_for_the_table:
            content = curtains.put_down(t)
        elif client.turn and client.curtained:
            passed = client.phone.must_be_passed_to(client.turn.seat)
            content = curtains.curtain(t, self._player(client.turn.seat), passed=passed)
        else:
            content = self._table.draw(scene)
            coach = self._coach()
        return h(
            ".play",
            top_bar(t, self._table.heading(scene), self._tools()),
            h("main", h("div", coach, aria_live="polite"), self._playback.around(content)),
        )

    def _player(self, seat: int) -> curtains.Player:
        scene = self._client.scene()
        name = seat_name(self.theme, scene.seats[seat])
        return curtains.Player(name, self._table.portrait(scene, seat))

    def _ending(self) -> Ending:
        from pygames.shell.screens.ending import Ending

        match, scene = self._authority.match, self._client.scene()
        return Ending(self.shell, self._library, self._table, scene, match, self._result)

    def _coach(self) -> Html | None:
        t, client = self.t, self._client
        turn = client.turn if client.phone.picked_up else None
        hint = play_parts.hint_line(t, self._table, client)
        return hint or (turn and curtains.pick_up(t, self._player(turn.seat)))

    def _tools(self) -> list[Html]:
        t, authority, client = self.t, self._authority, self._client
        tools = []
        if authority.can_redo:
            tools.append(glyph_button("redo", t("shell.play.redo"), "redo"))
        if client.can_peek:
            tools.append(glyph_button("eye", t("shell.play.peek"), "peek"))
        if not client.shown.shared:
            tools.append(
                glyph_button("undo", t("shell.play.undo"), "undo", disabled=not authority.can_undo)
            )
        return tools + play_parts.usual_tools(
            t, client, self._playback, hints=authority.gives_hints
        )

    def actions(self) -> Actions:
        own: Actions = {
            "hint": self.on_hint,
            "undo": self.on_undo,
            "redo": self.on_redo,
            "peek": self.on_peek,
            "picture": self.on_picture,
            "rematch": self.on_rematch,
            "solution": self.on_solution,
        }
        return {**self._client.actions(), **self._menu.actions(), **own}

    def on_hint(self) -> None:
        if not (self._authority.gives_hints and self._client.takes_taps):
            return
        if self._saved.assisted:
            self._seek_hint()
        else:
            self.shell.ask(assist_dialog("hint", self._saved, self._seek_hint))

    def _seek_hint(self) -> None:
        self._client.seek_hint()
        self._save()

    def on_undo(self) -> None:
        def undo() -> None:
            self.shell.close_sheet()
            self._client.lay_out(self._authority.undo(self._client.shown.moves))

        if not self._authority.can_undo:
            return
        if self._authority.undo_would_assist(self._client.shown.moves):
            self.shell.ask(
                assist_dialog("undo_end" if self._client.over else "undo", self._saved, undo)
            )
        else:
            undo()

    def on_redo(self) -> None:
        if self._authority.can_redo:
            self.shell.close_sheet()
            self._authority.redo()

    def on_peek(self) -> None:
        client = self._client
        if (turn := client.turn) and client.can_peek:
            self.shell.open_sheet(lambda: curtains.before_a_look(self.t, self._player(turn.seat)))

    def on_picture(self, how: Literal["save", "share"]) -> None:
        if self._client.finished:
            self._ending().give_picture(share=how == "share")

    def on_rematch(self) -> None:
        old = self._saved
        deal = self._manifest.next_deal(old, self.shell)
        self.shell.start(
            Record(old.game, old.rules, old.seats, old.deck, deal=deal, hints=old.hints)
        )

    def on_solution(self) -> None:
        if self._client.over and (solution := self._manifest.solution(self._saved)):
            self.shell.review(solution)
