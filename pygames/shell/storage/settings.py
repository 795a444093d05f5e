"""The player's settings, which apply to every game."""

from __future__ import annotations

from typing import Any, NamedTuple

from pygames.core.messages import LANGUAGES
from pygames.core.options import Option, Options

SPEEDS = ("slow", "normal", "fast")
OPTIONS = Options(
    Option("language", "", ("", *LANGUAGES)),
    Option("speed", "normal", SPEEDS),
    Option("sound", True, (True, False)),
    Option("vibration", True, (True, False)),
    Option("voices", True, (True, False)),
    Option("auto_pass", True, (True, False)),
    Option("reactions", True, (True, False)),
)


class Settings(NamedTuple):
    #: Empty means the browser's language.
    language: str = ""
    speed: str = "normal"
    sound: bool = True
    vibration: bool = True
    #: Whether characters speak their lines.
    voices: bool = True
    #: Whether a solo player passes unasked, where there is nothing to decide.
    auto_pass: bool = True
    #: Whether people's reactions are shown at a table with a phone each.
    reactions: bool = True


def read_settings(data: dict[str, Any]) -> Settings:
    """Read stored settings. A missing one has its default, and an unknown one is ignored."""
    known: dict[str, Any] = OPTIONS.check({k: v for k, v in data.items() if k in Settings._fields})
    return Settings(**known)


def parse_setting(name: str, value: str = "") -> dict[str, Any]:
    """The change that the action ``setting <name> <value>`` asks for."""
    option = OPTIONS.named(name)
    return {option.name: option.parse(value)}
