"""The statistics: for each game a row for each level, and standings by name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.messages import Translator
from pygames.core.reading import clean_name
from pygames.core.record import Seat, Standing
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.widgets import panel
from pygames.registry import GAMES
from pygames.shell.storage.library import Library
from pygames.shell.storage.standings import Standings, ranked
from pygames.shell.storage.statistics import Group, Scorecard
from pygames.shell.storage.tonight import tonight


def level_name(t: Translator, game: str, level: str) -> str:
    """A level that only a later release knows goes by its id."""
    levels = GAMES[game].levels
    return t(levels[level]) if level in levels else level


def statistics_panel(t: Translator, library: Library) -> Html:
    scorecards = library.statistics()
    tables: list[Html] = []
    for game in GAMES:
        if any(group.game == game for group in scorecards):
            tables.append(_table(t, game, scorecards))
        if GAMES[game].role_field and (standings := own_standings(t, library, game)):
            tables.append(standings)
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


def own_standings(t: Translator, library: Library, game: str) -> Html | None:
    ever = library.history.totals().standings.get(game, Standings()).ever
    return standings_tables(t, game, tonight(library, game), ranked(ever))


def standings_tables(
    t: Translator, game: str, evening: Sequence[Standing], ever: Sequence[Standing] = ()
) -> Html | None:
    if not (evening or ever):
        return None
    return h(
        ".standings",
        bool(evening) and _ladder(t, game, t("shell.statistics.tonight"), evening),
        bool(ever) and _ladder(t, game, t("shell.statistics.all_time"), ever),
    )


def _ladder(t: Translator, game: str, title: str, standings: Sequence[Standing]) -> Html:
    head = (
        h("th", t(f"shell.statistics.{name}"), scope="col")
        for name in ("name", "played", "won", "points")
    )
    rows = (
        h(
            "tr",
            h(
                "th",
                t("kit.common.text", text=seat_name(game, Seat(role, clean_name(name)))),
                scope="row",
            ),
            (h("td", figure) for figure in figures),
        )
        for role, name, *figures in standings
    )
    return h("table.tallies", h("caption", title), h("thead", h("tr", head)), h("tbody", rows))
