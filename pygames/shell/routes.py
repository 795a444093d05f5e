"""Which screen an address shows. Each screen's code is imported only when it is visited."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from unicodedata import normalize
from urllib.parse import unquote

from pygames.kit.device import Signal
from pygames.kit.screen import Arrival, Screen, Shell
from pygames.registry import GAMES
from pygames.shell.storage.library import Library
from pygames.shell.storage.party_routes import sharing_mode

#: What chat and mail programs add to a link: a query, or the end of the sentence around it.
_ADDED = re.compile(r"[?&!~]|[^\w\x00-\x7f]")
_PUNCTUATION = " .,;:)]>*'\""


def path_of(route: str) -> list[str]:
    """Split an address into its parts, leaving out whatever a chat app has added."""
    meant = _ADDED.split(normalize("NFKC", unquote(route)))[0].rstrip(_PUNCTUATION)
    return [part for part in meant.split("/") if part]


def screen_for(
    shell: Shell, library: Library, route: str, signals: Collection[Signal], *, arrival: Arrival
) -> Screen | None:
    match path_of(route):
        case []:
            from pygames.shell.screens.home import HomeScreen

            return HomeScreen(shell, library, signals)
        case [game, *path] if game in GAMES:
            return _game_screen(shell, library, game, path, arrival=arrival)
        case ["lab", "tune", *path]:
            from pygames.lab.ui.tune_screen import TuneScreen

            return TuneScreen(shell, path)
        case ["lab", "playtests", *path]:
            from pygames.playtests.ui.screen import PlaytestsScreen

            return PlaytestsScreen(shell, path)
        case ["lab", *path]:
            from pygames.lab.ui.screen import LabScreen

            return LabScreen(shell, path)
        case ["review", *path]:
            from pygames.shell.screens.review import review_screen

            return review_screen(shell, library, path)
        case ["history", *_]:
            from pygames.shell.screens.history import HistoryScreen

            return HistoryScreen(shell, library)
        case ["settings", *_]:
            from pygames.shell.screens.settings import SettingsScreen

            return SettingsScreen(shell, library)
        case ["about", *_]:
            from pygames.shell.screens.about import AboutScreen

            return AboutScreen(shell)
        case ["import", *path]:
            from pygames.shell.screens.importing import ImportScreen

            return ImportScreen(shell, path)
    return None


def _game_screen(
    shell: Shell, library: Library, game: str, path: Sequence[str], *, arrival: Arrival
) -> Screen | None:
    match path:
        case [] if match := library.open(game):
            if match.record.real_cards and (companion := GAMES[game].companion):
                from pygames.shell.screens.companion import CompanionScreen

                return CompanionScreen(shell, library, match.record, companion)
            is_awaited = sharing_mode(library.json_store, match.record) == "phone_each"
            if is_awaited and not match.over and shell.device.has_relay():
                return _game_screen(shell, library, game, ["host"], arrival=arrival)

            from pygames.shell.screens.play import PlayScreen

            return PlayScreen(shell, library, match, arrival)
        case ["host", *packed] if lobby := GAMES[game].lobby():
            from pygames.shell.screens.party.host import HostScreen

            return HostScreen(shell, library, lobby, arrival, "".join(packed[:1]))
        case ["join", *packed] if lobby := GAMES[game].lobby():
            from pygames.shell.screens.party.guest import GuestScreen

            return GuestScreen(shell, library, lobby, arrival, "".join(packed[:1]))
        case ["ask", *packed] if GAMES[game].playtesting:
            from pygames.playtests.ui.ask import AskScreen

            return AskScreen(shell, game, "".join(packed[:1]))
        case ["playtest", request, "send"] if GAMES[game].playtesting:
            from pygames.playtests.request import Request
            from pygames.playtests.ui.send import SendScreen

            return SendScreen(shell, Request.unpacked(game, request))
        case ["playtest", *packed] if GAMES[game].playtesting:
            from pygames.playtests.request import Request
            from pygames.playtests.ui.welcome import WelcomeScreen

            return WelcomeScreen(shell, Request.unpacked(game, "".join(packed[:1])))
        case ["play"]:
            from pygames.shell.screens.way_in import WayInScreen

            return WayInScreen(shell, game, is_in_progress=bool(library.in_progress(game)))
        case ["tutorial"]:
            from pygames.shell.screens.lesson import LessonScreen

            return LessonScreen(shell, library, game)
        case ["print", *version] if kit := GAMES[game].print_kit(shell, version):
            from pygames.printing.screen import PrintScreen

            return PrintScreen(shell, game, kit)
        case ["rules"]:
            from pygames.shell.screens.rules import RulesScreen

            return RulesScreen(shell, game)
    if exercise := GAMES[game].progress.exercise(shell, path):
        from pygames.shell.screens.exercise import ExerciseScreen

        return ExerciseScreen(shell, library, exercise)
    return GAMES[game].screen(shell, path or ["new"])
