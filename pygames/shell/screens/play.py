"""``#/<game>``: the game on the table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.game import TABLE
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.host import PageState, Signal
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.screen import Screen, Shell, dispatch
from pygames.kit.table import presenter
from pygames.kit.widgets import glyph_button, top_bar
from pygames.match.client import Director
from pygames.match.match import Match
from pygames.match.playback import Playback
from pygames.match.redo import Redo
from pygames.shell.assistance import before_help
from pygames.shell.screens import play_parts
from pygames.shell.screens.play_menu import PlayMenu
from pygames.shell.storage.library import Library


class PlayScreen(Screen):
    def __init__(
        self, shell: Shell, library: Library, record: Record, *, first_screen: bool
    ) -> None:
        super().__init__(shell)
        self._first_screen = first_screen
        self.theme = record.game
        self._library = library
        self._presenter = presenter(record.game)
        self._table = self._presenter.table()
        self._match = Match(record)
        self._playback = Playback(shell, self._table, lambda: library.settings.speed)
        self._director = Director(shell, self._match, self._table, self._playback, self._save)
        self._menu = PlayMenu(shell, library, self._match, self._table)
        #: False at an ending that does not count, since another came first.
        self._counted = True
        self._redo = Redo(shell, self._match)

    def enter(self) -> None:
        self._keep_result()
        self._director.resume()
        if self._first_screen:
            self._playback.stop_settling()  # No tap led here, so none can be doubled.

    def leave(self) -> None:
        self._playback.clear()
        self.shell.host.keep_awake(False)

    def signal(self, signal: Signal) -> None:
        if signal == "hidden":
            self._director.drop_curtain()
        elif signal == "storage" and self._library.current(self.theme) != self._match.record:
            self._yield_to_other_tab()

    def _save(self) -> bool:
        if not self._library.save(self._match.record):
            self._yield_to_other_tab()
            return False
        self._redo.keep()
        self._keep_result()
        return True

    def _keep_result(self) -> None:
        match = self._match
        self.shell.host.keep_awake(not match.over)
        result = self._library.finish(match.record, match.state) if match.over else None
        self._counted = result is None or result.counted or not match.people
        # Undo and Redo may lead back to the very ending that was counted without help.
        if result and result.assisted != match.record.assisted:
            match.amend(assisted=result.assisted)
            self._library.save(match.record)

    def _yield_to_other_tab(self) -> None:
        self.shell.notify(Message("shell.play.other_tab"))
        self.shell.go(f"/{self.theme}", replace=True)

    @property
    def state(self) -> PageState:
        if self._director.finished and not self._playback.settling:
            return "over"
        return "ready" if self._director.waits_for_a_person else "busy"

    @property
    def moment(self) -> object:
        director = self._director
        asked = director.decider is not None and len(self._match.record.moves)
        return asked, director.curtained, director.finished

    def title(self) -> str:
        return self.t(f"{self.theme}.cover.title")

    def draw(self) -> Html:
        t, director, match = self.t, self._director, self._match
        scene = director.scene()
        coach = None
        if director.finished:
            ending = self._table.ending(scene, match.record)
            content = play_parts.ending(self.shell, match, ending, counted=self._counted)
        elif director.curtained:
            assert director.decider is not None
            name = seat_name(self.theme, match.seats[director.decider])
            content = play_parts.curtain(t, name)
        else:
            content = self._table.draw(scene)
            coach = self._coach()
        return h(
            ".play",
            top_bar(t, self._table.heading(scene), self._tools()),
            h("main", h("div", coach, aria_live="polite"), self._playback.around(content)),
        )

    def _coach(self) -> Html | None:
        director = self._director
        if director.seeking_hint:
            return play_parts.coach_line(self.t("shell.play.thinking"))
        if director.hint is None:
            return None
        move = self._table.describe(director.scene(), director.hint.move)
        return play_parts.coach_line(
            [h("span.sr-only", self.t(move), " "), self.t(director.hint.reason)]
        )

    def _tools(self) -> list[Html]:
        t, match, director = self.t, self._match, self._director
        tools = []
        if match.can_redo:
            tools.append(glyph_button("redo", t("shell.play.redo"), "redo"))
        if director.can_peek:
            tools.append(glyph_button("eye", t("shell.play.peek"), "peek"))
        if not match.shared:
            tools.append(
                glyph_button("undo", t("shell.play.undo"), "undo", disabled=not match.can_undo)
            )
        if self._playback.frame:
            tools.append(glyph_button("skip", t("shell.play.skip"), "skip_all"))
        elif self._hints_allowed:
            # It stays at the end too, or Undo would slide under a finger that was aiming at Skip.
            idle = not director.can_hint
            tools.append(glyph_button("hint", t("shell.play.hint"), "hint", disabled=idle))
        tools.append(glyph_button("log", t("shell.play.log"), "log"))
        tools.append(glyph_button("menu", t("shell.play.menu"), "menu"))
        return tools

    @property
    def _hints_allowed(self) -> bool:
        return self._match.record.hints or not self._match.shared

    def act(self, name: str, arguments: Sequence[str]) -> None:
        if not any(dispatch(part, name, arguments) for part in (self, self._playback, self._menu)):
            self._director.tap(name, arguments)

    def on_explain(self, *topic: str) -> None:
        self._playback.explain(self._director.scene(), topic)

    def on_lift(self) -> None:
        if not self._playback.settling:
            self._director.lift_curtain()

    def on_peek(self) -> None:
        self._director.peek()

    def on_hint(self) -> None:
        director, record = self._director, self._match.record
        if not (self._hints_allowed and director.can_hint):
            return
        if record.assisted:
            director.seek_hint()
        else:
            self.shell.ask(before_help("hint", record, director.seek_hint))

    def on_undo(self) -> None:
        match = self._match
        if not match.can_undo:
            return
        if match.undo_would_assist(self._is_forced):
            why = "undo_end" if match.over else "undo"
            self.shell.ask(before_help(why, match.record, self._undo))
        else:
            self._undo()

    def _undo(self) -> None:
        self._match.undo(self._is_forced)
        self._changed()

    def _is_forced(self, view: object) -> bool:
        return self._table.forced(view) is not None

    def on_redo(self) -> None:
        if self._match.can_redo:
            self._match.redo()
            self._changed()

    def on_seat(self, seat: str, level: str) -> None:
        self._match.seat_a_bot(int(seat), "" if level == "person" else level)
        if self._save():
            self._director.resume()

    def on_resign(self) -> None:
        if not self._match.over:
            self._match.amend(resigned=True)
        self._changed()

    def on_restart(self) -> None:
        if self._match.over:
            self.shell.start_again(replace(self._match.record, moves=()))
        else:
            self._match.restart()
            self._changed()

    def _changed(self) -> None:
        self.shell.close_sheet()
        if self._save():
            self._director.resume()

    def on_rematch(self) -> None:
        old = self._match.record
        deal = self._presenter.next_deal(old, self.shell)
        self.shell.start(
            Record(old.game, old.rules, old.seats, old.deck, deal=deal, hints=old.hints)
        )

    def on_share(self) -> None:
        match = self._match
        if line := self._presenter.share_line(match.record, match.view(TABLE), self.shell):
            self.shell.share(line)

    def on_solution(self) -> None:
        if self._match.over and (solution := self._presenter.solution(self._match.record)):
            self.shell.review(solution)
