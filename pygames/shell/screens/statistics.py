"""The statistics: for each game a row for each level, and standings by name."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Translator
from pygames.core.record import Seat
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.widgets import panel
from pygames.registry import GAMES
from pygames.shell.storage.library import Library
from pygames.shell.storage.standings import Ladder, ranked
from pygames.shell.storage.statistics import Group, Scorecard


def level_name(t: Translator, game: str, level: str) -> str:
    """A level that only a later release knows goes by its id."""
    levels = GAMES[game].levels
    return t(levels[level]) if level in levels else level


def statistics_panel(t: Translator, library: Library) -> Html:
    scorecards = library.statistics()
    tables = [
        (_table(t, game, scorecards), standings_tables(t, library, game))
        for game in GAMES
        if any(group.game == game for group in scorecards)
    ]
    return panel(t("shell.statistics.title"), tables or h("p.note", t("shell.statistics.none")))


def _table(t: Translator, game: str, scorecards: Mapping[Group, Scorecard]) -> Html:
    best = "best_grade" if GAMES[game].grades else "best_score"
    head = (
        h("th", t(f"shell.statistics.{name}"), scope="col")
        for name in ("level", "played", "won", "streak", "best_streak", best)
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
    figures, grades = scorecard._asdict(), GAMES[group.game].grades
    grade = figures.pop("best_grade")
    if grades:
        figures["best_score"] = None if grade is None else grades[grade]
    if group.level.startswith("people"):  # Some person wins every such game. The standings say who.
        figures |= dict.fromkeys(("won", "streak", "best_streak"))
    cells = (h("td", "–" if figure is None else figure) for figure in figures.values())
    return h(
        "tr", h("th", level_name(t, group.game, group.level), " ", assisted, scope="row"), cells
    )


def _rank(group: Group) -> tuple[bool, int]:
    return group.assisted, (*GAMES[group.game].levels, group.level).index(group.level)


def standings_tables(t: Translator, library: Library, game: str) -> Html | None:
    if (standings := library.history.totals().standings.get(game)) is None:
        return None
    tonight = standings.tonight(library.now())
    return h(
        ".standings",
        bool(tonight) and _ladder(t, game, t("shell.statistics.tonight"), tonight),
        _ladder(t, game, t("shell.statistics.all_time"), standings.ever),
    )


def _ladder(t: Translator, game: str, title: str, ladder: Ladder) -> Html:
    head = (
        h("th", t(f"shell.statistics.{name}"), scope="col")
        for name in ("name", "played", "won", "points")
    )
    rows = (
        h(
            "tr",
            h("th", t("kit.common.text", text=seat_name(game, Seat(role, name))), scope="row"),
            (h("td", figure) for figure in figures),
        )
        for role, name, *figures in ranked(ladder)
    )
    return h("table.tallies", h("caption", title), h("thead", h("tr", head)), h("tbody", rows))
