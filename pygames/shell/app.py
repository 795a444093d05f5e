"""The app: it routes addresses to screens, passes taps on, and draws the page after each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Message, Translator
from pygames.core.record import Record
from pygames.kit.device import Cue, Device, Page, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Arrival, Dialog, NamedRules, Needs, Screen, Sheet
from pygames.match.playback import PACE
from pygames.match.timing import Timer
from pygames.shell import popups
from pygames.shell.routes import path_of, screen_for
from pygames.shell.storage.game_storage import PerGameStorage
from pygames.shell.storage.library import Library
from pygames.shell.storage.settings import parse_setting

if TYPE_CHECKING:
    from pygames.core.game import Outcome
    from pygames.core.options import Value
    from pygames.kit.trials import RunningTrials, Trials
    from pygames.shell.game_starter import GameStarter

_NOTICE_MILLISECONDS = 7000
#: One for each language, so that what a table caches by translator outlasts a tap.
_TRANSLATORS = {language: Translator(language) for language in LANGUAGES}


class _Picture(NamedTuple):
    """A solo game as it was last drawn, without any sheet, notice or banner."""

    record: Record
    language: str
    theme: str
    content: Html


class App:
    """The ``Application`` that the device calls, and the ``Shell`` that screens call."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._screen: Screen | None = None
        #: A shared table that stays open while its player reads the rules or a review.
        self._behind: Screen | None = None
        self._route_behind = ""
        self._sheet: Callable[[], Sheet] | None = None
        self._dialog: Dialog | None = None
        self._notice: Message | None = None
        #: An error or a warning stays until the player does something else.
        self._notice_stays = False
        self._notice_timer = Timer(device)
        self._stand_in_timer = Timer(device)
        self._closed_banners: set[str] = set()
        self._autosaves_in_use: set[str] = set()
        self._needs_drawing = False
        #: True while another tab's write is being answered.
        self._is_answering_other_tab = False
        self._version = 0
        self._version_key: object = None
        #: The signals that the browser has sent so far.
        self.signals: set[Signal] = set()
        self._browser_language = _first_known(device.languages())
        self._announced: Message | None = None
        self._unkept_picture: _Picture | None = None
        #: The address at which the page was last drawn.
        self._drawn_route = ""
        self.previous_route = ""
        self.library = Library(device, self.notify)

    # What the device calls.

    def navigate(self, route: str) -> None:
        self._notice = None
        self.handle_event(lambda: self._open(route))

    def tap(self, action: str, version: int, value: str | None = None) -> None:
        if version != self._version or self._screen is None:
            return
        screen = self._screen
        name, *arguments = action.split()
        if value is not None:
            arguments.append(value)
        if self._notice_stays:
            self._notice = None

        def answer() -> None:
            if own := self.actions().get(name):
                own(*arguments)
            else:
                screen.act(name, arguments)

        self.handle_event(answer)

    def signal(self, signal: Signal) -> None:
        def hear() -> None:
            self.signals.add(signal)
            if signal == "offline_lost":
                self.signals.discard("offline_ready")
            if signal == "back":
                self.close_sheet()
            if signal == "storage":
                self.library.storage_changed()
            for screen in filter(None, (self._behind, self._screen)):
                screen.signal(signal)

        self._is_answering_other_tab = signal == "storage"
        self.handle_event(hear)
        self._is_answering_other_tab = False
        if signal == "hidden":
            self.idle()

    def idle(self) -> None:
        """Keep the last picture of a solo game, and drop the pictures that are out of date."""
        pictures = self.library.pictures
        if picture := self._unkept_picture:
            self._unkept_picture = None
            html = _frame(picture.theme, 0, h(".screen", picture.content))
            pictures.keep(picture.record, picture.language, html)
        pictures.drop_outdated(self.t.language)

    def handle_event(self, callback: Callable[[], None], *, draw: bool = True) -> None:
        """Run the callback for a tap, a timer or a packet, empty the table's queue, and draw."""
        self._needs_drawing |= draw
        try:
            self._run_showing_errors(callback)
            while self._screen and self._screen.has_messages:
                self._run_showing_errors(self._screen.handle_message)
            if self._needs_drawing:
                self._draw()
        except Exception as error:
            from pygames.shell.screens.crash import CrashScreen

            self._leave_screen_behind()
            self._switch_to(CrashScreen(self, self.library, error))
            # An autosave may be the cause, and would bring the error back at every visit.
            for name in self._autosaves_in_use:
                self.library.autosaves.keep(name, None)
            self._draw()

    def _run_showing_errors(self, work: Callable[[], None]) -> None:
        try:
            work()
        except PygamesError as error:
            self.notify(error.message, stays=True)

    def _open(self, route: str) -> None:
        path = path_of(route)
        self._put_screen_behind(path)
        self._switch_to(None)
        self._autosaves_in_use.clear()
        self.previous_route = self._drawn_route
        if self._behind and path == path_of(self._route_behind):
            self._bring_screen_back()
            return
        if self._behind and not self._behind.route_behind(path):
            self._leave_screen_behind()
        arrival: Arrival = (
            "other_tab" if self._is_answering_other_tab else "player" if self._version else "load"
        )
        try:
            screen = screen_for(self, self.library, route, self.signals, arrival=arrival)
        except PygamesError:
            self.go("/", replace=True)
            raise
        if screen is None:
            self.notify(Message("shell.app.no_such_page"))
            self.go("/", replace=True)
        else:
            self._switch_to(screen)

    def _put_screen_behind(self, path: list[str]) -> None:
        if self._screen and (route := self._screen.route_behind(path)):
            self._route_behind = route
            self._behind = self._screen
            self._behind.is_behind = True
            self._screen = None

    def _bring_screen_back(self) -> None:
        assert self._behind
        self._screen = self._behind
        self._screen.is_behind = False
        self._behind = None

    def _leave_screen_behind(self) -> None:
        if behind := self._behind:
            self._behind = None
            behind.leave()

    def _switch_to(self, screen: Screen | None) -> None:
        previous = self._screen
        self._screen = screen
        self.close_sheet()
        self._stand_in_timer.cancel()
        self._needs_drawing = True
        if previous:
            previous.leave()
        if screen:
            screen.enter()

    def _draw(self) -> None:
        self._needs_drawing = False
        screen = self._screen
        t = self.t
        if screen is None:
            return
        self._drawn_route = self.device.route()
        showing = (screen, self._sheet or screen.version_key)
        if showing != self._version_key:
            self._version_key = showing
            self._version = self._version + 1
        if self._notice and self._notice is not self._announced:
            self._announced = self._notice
            self.device.announce(t(self._notice))
        still = self.device.prefers_reduced_motion()
        content = screen.draw()  # First, since reading for it may turn up trouble for a banner.
        if record := screen.solo_game:
            self._unkept_picture = _Picture(record, t.language, screen.theme, content)
        html = _frame(
            screen.theme,
            0 if still else PACE[self.library.settings.speed],
            h(".screen", self._banners(), content, inert=self.has_sheet),
            self._sheet and popups.sheet(t, self._sheet()),
            self._notice is not None and popups.notice(t, self._notice),
        )
        self.device.show(
            Page(html, screen.state, t.language, screen.title(), self._version, self.has_sheet)
        )

    def _banners(self) -> list[str]:
        banners: list[str] = []
        if self._behind and (reminder := self._behind.reminder()):
            banners.append(reminder)
        told = "storage" in self._closed_banners or self.path() == ["history"]
        if not told and self.library.needs_attention:
            banners.append(popups.storage_banner(self.t))
        if "update_ready" in self.signals and "update" not in self._closed_banners:
            banners.append(popups.update_banner(self.t))
        return banners

    # Taps that work on every screen.

    def actions(self) -> Actions:
        return {
            "close_sheet": self.on_close_sheet,
            "answer": self.on_answer,
            "close_notice": self.on_close_notice,
            "close_banner": self.on_close_banner,
            "update": self.on_update,
            "setting": self.on_setting,
        }

    def on_close_sheet(self) -> None:
        self.close_sheet()

    def on_answer(self, index: str) -> None:
        if dialog := self._dialog:
            self.close_sheet()
            dialog.answers[int(index)].then()

    def on_close_notice(self) -> None:
        self._notice = None
        self.refresh()

    def on_close_banner(self, name: str) -> None:
        self._closed_banners.add(name)

    def on_update(self) -> None:
        self.device.reload()

    def on_setting(self, name: str, value: str = "") -> None:
        self.library.change_settings(**parse_setting(name, value))

    # What screens call.

    @property
    def t(self) -> Translator:
        return _TRANSLATORS[self.library.settings.language or self._browser_language]

    def go(self, route: str, *, replace: bool = False) -> None:
        self.device.set_route(route, replace=replace)
        self._open(route)

    def path(self) -> list[str]:
        return path_of(self.device.route())

    def refresh(self) -> None:
        self._needs_drawing = True

    def notify(self, message: Message, *, stays: bool = False) -> None:
        self._notice = message
        self._notice_stays = stays
        if stays:
            self._notice_timer.cancel()
        else:
            self._notice_timer.after(_NOTICE_MILLISECONDS, self.on_close_notice)
        self.refresh()

    def open_sheet(self, draw: Callable[[], Sheet]) -> None:
        self._sheet = draw
        self._dialog = None

    def ask(self, dialog: Dialog) -> None:
        if self._screen and self._screen.only_redirects:
            self.go("/", replace=True)
        self.open_sheet(lambda: popups.dialog(self.t, dialog))
        self._dialog = dialog

    @property
    def has_sheet(self) -> bool:
        return self._sheet is not None

    def close_sheet(self) -> None:
        self._sheet = self._dialog = None

    def cue(self, cue: Cue) -> None:
        if self.library.settings.sound:
            self.device.play_sound(cue)
        if self.library.settings.vibration:
            self.device.vibrate(cue)

    def share(self, text: str) -> None:
        def copied(worked: bool) -> None:
            if worked:
                self.notify(Message("shell.app.copied"))
            else:
                self.open_sheet(lambda: popups.text_to_copy(self.t, text))

        self.device.copy(text, copied)

    @cached_property
    def starter(self) -> GameStarter:
        from pygames.shell.game_starter import GameStarter

        return GameStarter(self, self.library)

    def start(self, record: Record) -> None:
        self.starter.start(record)

    def start_again(self, record: Record) -> None:
        self.starter.start_again(record)

    def open_imported(self, record: Record, *, keep: bool) -> None:
        self.starter.open_imported(record, keep=keep)

    def resume(self, game_id: str) -> None:
        self.starter.resume(game_id)

    def review(self, record: Record, *, at_moves: bool = False) -> None:
        """Open a game's review. If it is not stored, the address holds it for a reload."""
        from pygames.match.links import pack
        from pygames.shell.screens.reviewed_game import MOVES

        name = record.id if self.library.find(record.id) == record else pack(record)
        route = f"/review/{name}/{MOVES}" if at_moves else f"/review/{name}"
        self.go(route, replace=self._screen is not None and self._screen.only_redirects)

    def play_for_person(
        self, start: Record, level: str, then: Callable[[Record, Outcome], None]
    ) -> None:
        from pygames.match.stand_in import play_for_person

        self._stand_in_timer.think(
            play_for_person(start, level),
            lambda match: then(match.record, match.game.outcome(match.state)),
        )

    def compare(self, game: str, rule_sets: Sequence[NamedRules]) -> None:
        from pygames.lab.link import route_of
        from pygames.lab.study import comparison

        self.go(f"{route_of(comparison(game, rule_sets))}/run")

    def time_to_compare(self, game: str, rule_sets: Sequence[NamedRules]) -> Message:
        from pygames.lab.study import comparison
        from pygames.lab.ui.device_speed import time_to_ask

        return time_to_ask(self, comparison(game, rule_sets))

    def count_needs(
        self,
        game: str,
        rules: Mapping[str, Value],
        games: int,
        then: Callable[[Needs | None], None],
    ) -> Callable[[], None]:
        from pygames.lab.ui.needs import count_needs, largest_table

        return count_needs(self, largest_table(game, rules, games), then)

    def play_trials(
        self, game: str, trials: Trials, on_end: Callable[[str | None], None]
    ) -> RunningTrials:
        from pygames.lab.ui.trials import TrialsInWorkers

        return TrialsInWorkers(self.device, game, trials, on_end)

    def playtest_link(self, game: str, draft: NamedRules, *, if_unnamed: str) -> str:
        from pygames.playtests.request_form import RequestForm

        return self.device.link(RequestForm(self, game, draft).request(if_unnamed=if_unnamed).route)

    def storage(self, game: str) -> PerGameStorage:
        return PerGameStorage(self.library, game)

    def autosaved(self, name: str) -> dict[str, Any] | None:
        self._autosaves_in_use.add(name)
        return self.library.autosaves.get(name)

    def autosave(self, name: str, data: dict[str, Any] | None) -> None:
        self.library.autosaves.keep(name, data)


def _frame(theme: str, pace: float, *layers: Child) -> Html:
    return h(".app", layers, cls=f"theme-{theme}", style=f"--pace:{pace}")


def _first_known(tags: Sequence[str]) -> str:
    languages = (tag.partition("-")[0].lower() for tag in tags)
    return next((language for language in languages if language in LANGUAGES), "en")
