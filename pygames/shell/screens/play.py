"""``#/<game>``: the game on the table."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygames.core.bots import Thinking
from pygames.core.record import Record
from pygames.kit.device import Signal
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.screen import Actions, Arrival, Shell
from pygames.kit.table import TurningPoint
from pygames.kit.widgets import glyph_button, top_bar
from pygames.match.authority import Authority
from pygames.match.headless import with_id_and_seeds
from pygames.match.importing import import_in_steps
from pygames.match.match import Match
from pygames.match.protocol import Update
from pygames.match.session import SessionState
from pygames.match.session_messages import Command, Select
from pygames.match.timing import Timer
from pygames.match.undo import UndoHistory
from pygames.shell.assistance import assist_dialog
from pygames.shell.screens import curtains, play_parts
from pygames.shell.screens.play_menu import PlayMenu
from pygames.shell.screens.stored_game import StoredGameScreen
from pygames.shell.screens.tips import Tips
from pygames.shell.storage.library import Library

if TYPE_CHECKING:
    from pygames.shell.screens.turning_point import TurningPointSearch

#: How long to wait for another tab to deal and move the bots, before this one takes over.
_OTHER_TABS_TIME_MS = 15_000


class PlayScreen(StoredGameScreen):
    """A game at this device, for one person or for several who pass it round."""

    def __init__(self, shell: Shell, library: Library, match: Match, arrival: Arrival) -> None:
        stored = match.record
        record = match.record = with_id_and_seeds(match.record, shell.device.random_number)
        authority = Authority(match, shell.device)
        super().__init__(shell, library, authority, stored)
        self._arrival = arrival
        self._way_back = self._manifest.progress.way_back(record)
        self._undo = UndoHistory(shell, authority)
        self._menu = PlayMenu(shell, library, authority, self.session, self._undo, self._playtest)
        self._wait_for_other_tab = Timer(shell.device)
        self._tips = Tips(shell, record.game, self.session)
        self._after_the_end = Timer(shell.device)
        #: Only a lost game has one.
        self._search: TurningPointSearch | None = None

    def enter(self) -> None:
        if self._arrival == "load" and self._library.pictures.has(self.theme, self.t.language):
            # The picture has already shown where the last animations end.
            self.session.forget_running_sequence()
        if self._arrival == "other_tab":
            self._wait_for_other_tab.after(_OTHER_TABS_TIME_MS, self.authority.play_on)
        else:
            super().enter()
        if self._arrival == "load":  # No tap led here, so none can be doubled.
            self.session.post(Command.UNLOCK_INPUT)
        warning = self._manifest.progress.warning(self._saved)
        if warning and not self.authority.match.over:
            self.shell.notify(warning, stays=True)

    def leave(self) -> None:
        super().leave()
        self._wait_for_other_tab.cancel()
        self._stop_search()

    def signal(self, signal: Signal) -> None:
        if signal == "hidden":
            self.session.post(Command.DROP_CURTAIN)
        elif signal == "shown" and self._wait_for_other_tab.is_set:
            self._wait_for_other_tab.cancel()
            self.authority.play_on()
        else:
            super().signal(signal)

    def handle_message(self) -> None:
        super().handle_message()
        self._tips.follow_turn()
        if self._playtest:
            self._playtest.follow(self.session)

    def save(self, update: Update) -> bool:
        if not super().save(update):
            return False
        self._undo.save()
        self._stop_search()
        if update.is_over:
            self._after_the_end.think(self._prepare_ending(), lambda _: self._start_search())
        return True

    def _prepare_ending(self) -> Thinking[None]:
        """Do the slow part of the ending's first drawing while the last events are being shown."""
        if self.session.state is not SessionState.OVER:
            yield from import_in_steps(lambda: self._ending().rehearse())

    def _start_search(self) -> None:
        """Look for where a lost game slipped, while its last events are still being shown."""
        if self._has_turning_point:
            from pygames.shell.screens.turning_point import TurningPointSearch

            self._search = TurningPointSearch(self.shell, self.authority.match.record)

    @property
    def _has_turning_point(self) -> bool:
        return self.session.table.shows_turning_point and self._ending().is_lost

    def _turning_point(self) -> TurningPoint | None:
        if self._search:
            return self._search.found
        return "searching" if self._has_turning_point else None

    def _stop_search(self) -> None:
        self._after_the_end.cancel()
        if self._search:
            self._search.stop()
        self._search = None

    @property
    def solo_game(self) -> Record | None:
        is_deciding = self.session.state is SessionState.DECIDING
        return self._saved if is_deciding and not self._saved.shared else None

    def draw(self) -> Html:
        t = self.t
        session = self.session
        scene = session.scene()
        coach = None
        if session.state is SessionState.OVER:
            content = self._ending().draw(turning_point=self._turning_point())
        elif session.state is SessionState.PUT_DOWN:
            content = curtains.put_down(t)
        elif session.state is SessionState.CURTAIN and session.turn:
            passed = session.phone.must_be_passed_to(session.turn.seat)
            content = curtains.curtain(t, self._player(session.turn.seat), passed=passed)
        else:
            scene = replace(scene, tip=self._tips.topic, notes=self._saved.notes)
            content = session.table.draw(scene)
            coach = self._coach()
        return h(
            ".play",
            top_bar(t, session.table.heading(scene), self._tools(), back=self._way_back),
            h("main", h("div", coach, aria_live="polite"), play_parts.stage(session, content)),
        )

    def _player(self, seat: int) -> curtains.Player:
        scene = self.session.scene()
        name = seat_name(self.theme, scene.seats[seat])
        return curtains.Player(name, self.session.table.portrait(scene, seat))

    def _coach(self) -> Html | None:
        turn = self.session.turn if self.session.phone.exposure == "picked_up" else None
        hint = play_parts.hint_line(self.t, self.session)
        return hint or (turn and curtains.pick_up(self.t, self._player(turn.seat)))

    def _tools(self) -> list[Html | None]:
        t = self.t
        session = self.session
        tools: list[Html | None] = []
        if self._undo.can_redo:
            tools.append(glyph_button("redo", t("shell.play.redo"), "redo"))
        if session.can_peek:
            tools.append(glyph_button("eye", t("shell.play.peek"), "peek"))
        if not session.shown.shared:
            is_disabled = not self._undo.can_undo
            tools.append(glyph_button("undo", t("shell.play.undo"), "undo", disabled=is_disabled))
        return tools + play_parts.usual_tools(t, session, hints=self.authority.match.allows_hints)

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **self._menu.actions(),
            "hint": self.on_hint,
            "undo": self.on_undo,
            "redo": self.on_redo,
            "peek": self.on_peek,
            "more": self.on_more,
            "play_on": self.on_play_on,
            "rematch": self.on_rematch,
            "solution": self.on_solution,
        }

    def on_hint(self) -> None:
        if not (self.authority.match.allows_hints and self.session.takes_taps):
            return
        ask_for_hint = partial(self.session.post, Command.ASK_FOR_HINT)
        if self._saved.assisted:
            ask_for_hint()
        else:
            self.shell.ask(assist_dialog("hint", self._saved, ask_for_hint))

    def on_undo(self) -> None:
        def undo() -> None:
            self.shell.close_sheet()
            move = self._undo.undo(self.session.shown.moves)
            if self.session.table.has_many_parts(move):
                self.session.post(Select(move))

        if not self._undo.can_undo:
            return
        if self._undo.would_assist(self.session.shown.moves):
            why = "undo_end" if self.session.shown.is_over else "undo"
            self.shell.ask(assist_dialog(why, self._saved, undo))
        else:
            undo()

    def on_redo(self) -> None:
        if self._undo.can_redo:
            self.shell.close_sheet()
            self._undo.redo()

    def on_peek(self) -> None:
        if (turn := self.session.turn) and self.session.can_peek:
            self.shell.open_sheet(lambda: curtains.before_a_peek(self.t, self._player(turn.seat)))

    def on_more(self) -> None:
        if self.session.state is SessionState.OVER:
            self.shell.open_sheet(lambda: self._ending().more())

    def on_play_on(self) -> None:
        if self._search:
            self._search.play_on()

    def on_rematch(self) -> None:
        old = self._saved
        deal = self._manifest.sharing.next_deal(old, self.shell)
        rematch = Record(old.game, old.rules, old.seats, old.deck, deal=deal, hints=old.hints)
        rematch = self._manifest.styles.dealt_again(rematch, self.shell)
        self.shell.start(replace(rematch, rules_name=old.rules_name, story=old.story))

    def on_solution(self) -> None:
        if self.session.shown.is_over and (
            solution := self._manifest.sharing.solution(self._saved, self.shell)
        ):
            self.shell.review(solution)
