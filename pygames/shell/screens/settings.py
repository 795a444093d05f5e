"""``#/settings``, and the same controls for a game's menu. The app answers their taps."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Translator
from pygames.core.options import format_value
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import choices, field, link_button, page, panel, select
from pygames.shell.storage.library import Library
from pygames.shell.storage.settings import SPEEDS, Settings

_SWITCH = ("true", "false")


def settings_form(t: Translator, settings: Settings) -> Html:
    def choice(name: str, values: Sequence[str], note: str | None = None) -> Html:
        label = t(f"shell.settings.{name}")
        options = [(value, t(f"shell.settings.{value}")) for value in values]
        chosen = format_value(getattr(settings, name))
        return field(label, choices(label, f"setting {name}", options, chosen), note)

    language = t("shell.settings.language")
    languages = [("", t("shell.settings.browser_language")), ("en", "English"), ("ja", "日本語")]
    return h(
        ".settings-form",
        field(language, select(language, "setting language", languages, settings.language)),
        choice("speed", SPEEDS, t("shell.settings.speed_note")),
        choice("sound", _SWITCH),
        choice("vibration", _SWITCH),
        choice("voices", _SWITCH),
        choice("auto_pass", _SWITCH, t("shell.settings.auto_pass_note")),
    )


class SettingsScreen(Screen):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self._library = library

    def title(self) -> str:
        return self.t("shell.home.settings")

    def draw(self) -> Html:
        t = self.t
        still = self.shell.device.prefers_reduced_motion()
        return page(
            t,
            self.title(),
            panel(
                t("shell.settings.at_the_table"),
                settings_form(t, self._library.settings),
                still and h("p.note", t("shell.settings.reduced_motion")),
            ),
            panel(
                t("shell.settings.your_data"),
                h("p", t("shell.settings.data_note")),
                link_button(t("shell.home.history"), "/history"),
            ),
        )
