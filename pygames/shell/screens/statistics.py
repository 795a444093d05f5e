"""The home page's statistics: a table for each game, a row for each level."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.widgets import panel
from pygames.registry import GAMES
from pygames.shell.storage.library import Library
from pygames.shell.storage.statistics import Group, Scorecard


def level_name(t: Translator, game: str, level: str) -> str:
    """A level that only a later release knows goes by its id."""
    levels = GAMES[game].levels
    return t(levels[level]) if level in levels else level


def statistics_panel(t: Translator, library: Library) -> Html:
    scorecards = library.statistics()
    tables = [
        _table(t, game, scorecards) for game in GAMES if any(g.game == game for g in scorecards)
    ]
    return panel(t("shell.statistics.title"), tables or h("p.note", t("shell.statistics.none")))


def _table(t: Translator, game: str, scorecards: Mapping[Group, Scorecard]) -> Html:
    head = (
        h("th", t(f"shell.statistics.{name}"), scope="col")
        for name in ("level", *Scorecard._fields)
    )
    groups = sorted((group for group in scorecards if group.game == game), key=_rank)
    return h(
        "table.tallies",
        h("caption", t(f"{game}.cover.title")),
        h("thead", h("tr", head)),
        h("tbody", (_row(t, group, scorecards[group]) for group in groups)),
    )


def _row(t: Translator, group: Group, scorecard: Scorecard) -> Html:
    assisted = group.assisted and h("small", t("shell.statistics.assisted"))
    cells = (h("td", "–" if figure is None else figure) for figure in scorecard)
    return h(
        "tr", h("th", level_name(t, group.game, group.level), " ", assisted, scope="row"), cells
    )


def _rank(group: Group) -> tuple[bool, int]:
    return group.assisted, (*GAMES[group.game].levels, group.level).index(group.level)
