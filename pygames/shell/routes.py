"""Which screen an address shows. Each screen's code is imported only when it is visited."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING
from unicodedata import normalize
from urllib.parse import unquote

from pygames.kit.screen import Screen
from pygames.kit.table import presenter
from pygames.registry import GAMES

if TYPE_CHECKING:
    from pygames.shell.app import App

#: Each takes the shell, the library and the rest of the path.
_SCREENS = {
    "history": ("history", "HistoryScreen"),
    "settings": ("settings", "SettingsScreen"),
    "about": ("about", "AboutScreen"),
    "import": ("importing", "ImportScreen"),
}
#: What chat and mail programs add to a link: a query, or the end of the sentence around it.
_ADDED = re.compile(r"[?&!~]|[^\w\x00-\x7f]")
_PUNCTUATION = " .,;:)]>*'\""


def path_of(route: str) -> list[str]:
    """The parts of an address as it was meant."""
    meant = _ADDED.split(normalize("NFKC", unquote(route)))[0].rstrip(_PUNCTUATION)
    return [part for part in meant.split("/") if part]


def screen_for(app: App, route: str) -> Screen | None:
    match path_of(route):
        case []:
            from pygames.shell.screens.home import HomeScreen

            return HomeScreen(app, app.library, app.news)
        case [game, *path] if game in GAMES:
            return _game_screen(app, game, path)
        case ["lab", *path]:
            from pygames.lab.ui.screen import LabScreen

            return LabScreen(app, path)
        case ["review", *path]:
            from pygames.shell.screens.review import review_screen

            return review_screen(app, app.library, "".join(path[:1]))
        case [name, *path] if name in _SCREENS:
            module, class_name = _SCREENS[name]
            screen_class = getattr(import_module(f"pygames.shell.screens.{module}"), class_name)
            screen: Screen = screen_class(app, app.library, path)
            return screen
    return None


def _game_screen(app: App, game: str, path: Sequence[str]) -> Screen | None:
    match path:
        case [] if record := app.library.current(game):
            from pygames.shell.screens.play import PlayScreen

            numbered = app.numbered(record)
            if numbered != record:
                app.library.save(numbered)
            return PlayScreen(app, app.library, numbered, first_screen=not app.has_drawn)
        case ["tutorial"]:
            from pygames.shell.screens.lesson import LessonScreen

            return LessonScreen(app, app.library, game)
        case ["rules"]:
            from pygames.shell.screens.rules import RulesScreen

            return RulesScreen(app, game)
    return presenter(game).screen(app, path or ["new"])
