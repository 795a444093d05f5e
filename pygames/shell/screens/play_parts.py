"""What the shell draws around any table: the curtain, the coach's line and the way on."""

from __future__ import annotations

from pygames import registry
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, glyph, icon, link_button
from pygames.match.match import Match


def curtain(t: Translator, name: Message | str) -> Html:
    return h(
        ".curtain",
        icon("spy"),
        h(
            "h2",
            h("span", t("shell.play.pass_to")),
            h("strong", t("shell.play.holder", name=name)),
            tabindex=-1,
            data_focus=True,
        ),
        h("p", t("shell.play.look_away")),
        button(t("shell.play.lift", name=name), "lift", kind="primary", data_play="lift"),
    )


def coach_line(text: Child, *buttons: Child) -> Html:
    return h(".coach", glyph("hint"), h("p", text), buttons)


def deal_route(record: Record) -> str | None:
    """A friend lacks a home-made deck, so such a game has no link."""
    route = registry.manifest(record.game).deal_route(record.rules)
    return route.format(deal=record.deal) if route and record.deck is None else None


def ending(shell: Shell, match: Match, result: Html, *, counted: bool) -> Html:
    t, record, game = shell.t, match.record, registry.manifest(match.record.game)
    won = match.state.over and any(match.game.outcome(match.state).shares[s] for s in record.people)
    has_solution = not won and game.solution(record) is not None
    return h(
        ".ending",
        result,
        record.assisted and h("p.note", t("shell.play.was_assisted")),
        not counted and h("p.note", t("shell.play.second_ending")),
        h(
            ".actions",
            button(t("shell.play.rematch"), "rematch", kind="primary"),
            link_button(t("shell.play.review"), f"/review/{record.id}"),
            has_solution and button(t("shell.play.solution"), "solution"),
            deal_route(record) and button(t("shell.play.share"), "share"),
            not match.shared and button(t("shell.play.restart"), "restart"),
            link_button(t("shell.play.new_game"), f"/{record.game}/new"),
        ),
    )
