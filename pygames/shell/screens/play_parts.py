"""What the screens of a game share: the coach's line, tools, sheets, and the link to a deal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pygames import registry
from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet, Shell
from pygames.kit.table import AnimationStep, Table
from pygames.kit.widgets import glyph, glyph_button

if TYPE_CHECKING:
    from pygames.match.client import Client
    from pygames.match.playback import Playback


def coach_line(text: Child, *buttons: Child) -> Html:
    return h(".coach", glyph("hint"), h("p", text), buttons)


def hint_line(t: Translator, table: Table[Any, Any], client: Client) -> Html | None:
    if client.seeking_hint:
        return coach_line(t("shell.play.thinking"))
    if client.hint is None:
        return None
    move = table.describe(client.scene(), client.hint.move)
    return coach_line([h("span.sr-only", t(move), " "), t(client.hint.reason)])


def usual_tools(t: Translator, client: Client, playback: Playback, *, hints: bool) -> list[Html]:
    tools = []
    if playback.showing:
        tools.append(glyph_button("skip", t("shell.play.skip"), "skip_all"))
    elif hints:
        # It stays at the end too, or Undo would slide under a finger that was aiming at Skip.
        idle = not client.takes_taps
        tools.append(glyph_button("hint", t("shell.play.hint"), "hint", disabled=idle))
    tools.append(glyph_button("log", t("shell.play.log"), "log"))
    return [*tools, glyph_button("menu", t("shell.play.menu"), "menu")]


def rules_in_force(t: Translator, game: str, rules: Mapping[str, Value]) -> Html | None:
    if not (changes := changes_in_words(t, registry.game(game), rules)):
        return None
    return h(".panel", h("h3", t("shell.play.in_force")), h("ul", (h("li", c) for c in changes)))


def show_rules(shell: Shell, game: str, rules: Mapping[str, Value]) -> None:
    def sheet() -> Sheet:
        t = shell.t
        rulebook = registry.manifest(game).rulebook(t, rules)
        return Sheet(t("kit.common.rules"), h(".stack", rules_in_force(t, game, rules), rulebook))

    shell.open_sheet(sheet)


def show_log(shell: Shell, steps: list[AnimationStep]) -> None:
    def log() -> Sheet:
        t = shell.t
        sections: list[list[Html]] = [[]]
        for step in steps:
            if step.heading:
                sections.append([])
            sections[-1].append(h("h3" if step.heading else "p", t(step.text)))
        newest_first = (h("section", lines) for lines in reversed(sections) if lines)
        return Sheet(t("shell.play.log"), h(".log", newest_first))

    shell.open_sheet(log)
    shell.refresh()


def deal_route(record: Record) -> str | None:
    return registry.manifest(record.game).deal_route(record)
