"""What the screens of a game share: the coach's line, tools, sheets, and the link to a deal."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pygames import registry
from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet, Shell
from pygames.kit.table import AnimationStep
from pygames.kit.widgets import glyph, glyph_button
from pygames.match.session import SessionState, TableSession


def stage(session: TableSession, content: Html) -> Html:
    """Frame a table. A tap on the frame skips a step, and it is inert while input is locked."""
    action = "skip" if session.playback.is_showing else None
    return h(".stage", content, data_act=action, inert=session.is_input_locked)


def coach_line(text: Child, *buttons: Child) -> Html:
    return h(".coach", glyph("hint"), h("p", text), buttons)


def hint_line(t: Translator, session: TableSession) -> Html | None:
    if session.state is SessionState.SEEKING_HINT:
        return coach_line(t("shell.play.thinking"))
    if session.hint is None:
        return coach_line(t(session.refusal)) if session.refusal else None
    move = session.table.describe(session.scene(), session.hint.move)
    return coach_line([h("span.sr-only", t(move), " "), t(session.hint.reason)])


def skip_or_hint(t: Translator, session: TableSession, *, hints: bool) -> Html | None:
    if session.playback.is_showing:
        return glyph_button("skip", t("shell.play.skip"), "skip_all")
    if not hints:
        return None
    # It stays at the end too, or Undo would slide under a finger that was aiming at Skip.
    return glyph_button("hint", t("shell.play.hint"), "hint", disabled=not session.takes_taps)


def usual_tools(t: Translator, session: TableSession, *, hints: bool) -> list[Html | None]:
    log = glyph_button("log", t("shell.play.log"), "log")
    menu = glyph_button("menu", t("shell.play.menu"), "menu")
    return [skip_or_hint(t, session, hints=hints), log, menu]


def rules_line(shell: Shell, game: str, rules: Mapping[str, Value], given: str) -> Html | None:
    """Say by which rules a game is played, if that game's rules have names."""
    if not (names := registry.manifest(game).rule_names):
        return None
    name = names.name(shell, rules, given)
    label = shell.t("kit.common.rules")
    return h("p.rules-line", shell.t("kit.common.label_value", label=label, value=name))


def rules_in_force(t: Translator, game: str, rules: Mapping[str, Value]) -> Html | None:
    if not (changes := changes_in_words(t, registry.game(game), rules)):
        return None
    return h(".panel", h("h3", t("shell.play.in_force")), h("ul", (h("li", c) for c in changes)))


def show_rules(
    shell: Shell,
    game: str,
    rules: Mapping[str, Value],
    draw_primer: Callable[[Mapping[str, Value]], Html] | None = None,
) -> None:
    def sheet() -> Sheet:
        t = shell.t
        rulebook = registry.manifest(game).rulebook(t, rules)
        primer = draw_primer(rules) if draw_primer else None
        body = h(".stack", primer, rules_in_force(t, game, rules), rulebook)
        return Sheet(t("kit.common.rules"), body)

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
    return registry.manifest(record.game).sharing.deal_route(record)
