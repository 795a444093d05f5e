"""How the history draws one game, data that was set aside, and the room that is left."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.core.messages import Translator
from pygames.core.record import Record, Result
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, panel
from pygames.registry import GAMES
from pygames.shell.screens import game_facts
from pygames.shell.storage.json_store import CARDS, SetAside
from pygames.shell.storage.library import MEASURED, SHORT_OF_ROOM

_ORIGINS = ("settings", "statistics", "history", "parked", "deck", "rule_set", "run")
_ICON_PATHS = {
    "export": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
}


class Row(NamedTuple):
    """A listed game. With neither ``result`` nor ``parked_at``, it is the one on its table."""

    record: Record
    result: Result | None = None
    parked_at: int | None = None
    #: Whether its id leads to another position, such as the same game after an undo.
    id_is_reused: bool = False
    #: Whether it is a finished game with real cards whose correction has not been finished yet.
    is_reopened: bool = False


def game(shell: Shell, row: Row, index: int) -> Html:
    t = shell.t
    record = row.record
    status = _status(row)
    title = t(f"{record.game}.cover.short")
    names = game_facts.players(t, record)
    facts = _facts(shell, row)

    stamp = h("span.game-row-stamp", t(f"shell.history.{status}"), cls=f"is-{status}")
    summary = (
        h("span.game-row-head", h("strong", title), " ", stamp),
        h("span.game-facts", (h("span", fact, " ") for fact in facts)),
        bool(names) and h("span.game-row-names", names),
        h("span.game-row-verb", t(_verb(row))),
    )
    return h(
        "li.game-row",
        _opener(row, index, summary),
        _icon_button(t, "export", [title, *facts], f"offer_export {index}"),
        status != "on_table" and _icon_button(t, "delete", [title, *facts], f"ask_delete {index}"),
        cls=f"of-{record.game}",
    )


def _verb(row: Row) -> str:
    if row.result is None:
        return "shell.home.resume"
    return "shell.history.review" if game_facts.has_review(row.record) else "shell.history.result"


def _icon_button(t: Translator, verb: str, subject: Sequence[str], action: str) -> Html:
    name = t(f"shell.history.{verb}")
    label = t("kit.common.label_value", label=name, value=subject)
    icon = h("svg.glyph", h("path", d=_ICON_PATHS[verb]), viewBox="0 0 24 24", aria_hidden=True)
    return h(
        "button.glyph-button", icon, type="button", title=name, aria_label=label, data_act=action
    )


def _opener(row: Row, index: int, summary: Child) -> Html:
    if row.id_is_reused or row.parked_at is not None:
        action = "review" if row.result else "resume"
        return h("button.game-row-open", summary, type="button", data_act=f"{action} {index}")
    route = f"/review/{row.record.id}" if row.result else f"/{row.record.game}"
    return h("a.game-row-open", summary, href=f"#{route}")


def _status(row: Row) -> str:
    if row.result is None:
        return "on_table" if row.parked_at is None else "parked"
    if row.record.resigned:
        return "resigned" if row.result.seat is None else "stopped"
    is_everyones = row.result.level.startswith("people") and row.result.seat is None
    if is_everyones or row.result.score is None:
        return "ended"
    return "won" if row.result.won else "lost"


def _facts(shell: Shell, row: Row) -> list[str]:
    t = shell.t
    record, result = row.record, row.result
    when = result.finished if result else row.parked_at
    found = [
        when is not None and t(game_facts.date_and_time(when)),
        *game_facts.facts(shell, record),
        result and _score_or_grade(t, result),
        result and not result.counted and t("shell.history.uncounted"),
        row.is_reopened and t("shell.history.reopened"),
    ]
    return [fact for fact in found if fact and isinstance(fact, str)]


def _score_or_grade(t: Translator, result: Result) -> str:
    if grades := GAMES[result.game].progress.grades:
        return "" if result.grade is None else t("shell.history.grade", grade=grades[result.grade])
    return "" if result.score is None else t("shell.history.score", score=result.score)


def usage(t: Translator, percent: int) -> Html:
    key = "usage" if percent > MEASURED.start else "usage_low"
    return panel(
        t("shell.history.storage"),
        h(".usage", h("span", style=f"width:{percent}%"), aria_hidden=True),
        h("p", t(f"shell.history.{key}", percent=percent)),
        percent > SHORT_OF_ROOM and h("p.caution", t("shell.storage.short_of_room")),
        h("p.note", t("shell.history.install_note")),
    )


def set_aside(t: Translator, items: Sequence[SetAside]) -> Html:
    rows = (
        h(
            "li.aside-row",
            h("span", _origin(t, item.origin)),
            button(t("shell.history.download"), f"download_aside {index}", kind="small"),
            _icon_button(t, "delete", [_origin(t, item.origin)], f"ask_delete_aside {index}"),
        )
        for index, item in enumerate(items)
    )
    note = h("p.caution", t("shell.history.aside_note"))
    return panel(t("shell.history.aside"), note, h("ul.game-list", rows))


def _origin(t: Translator, key: str) -> str:
    kind = key.partition(":")[0]
    if kind == CARDS:
        return t("shell.history.origin_deck")
    if kind in GAMES:
        return t("shell.history.origin_game", game=t(f"{kind}.cover.short"))
    return t(f"shell.history.origin_{kind if kind in _ORIGINS else 'other'}")
