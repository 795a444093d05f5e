"""The statistics: for each game a row for each level, and standings by name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.messages import Translator
from pygames.core.reading import clean_name
from pygames.core.record import LeaderboardRow, Seat
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.widgets import panel
from pygames.registry import GAMES
from pygames.shell.storage.host_leaderboard import evening_leaderboard
from pygames.shell.storage.leaderboards import ranked
from pygames.shell.storage.library import Library
from pygames.shell.storage.statistics import LevelStats, StatsGroup, Totals


def level_name(t: Translator, game: str, level: str) -> str:
    """A level that only a later release knows goes by its id."""
    levels = GAMES[game].levels
    return t(levels[level]) if level in levels else level


def statistics_panel(t: Translator, library: Library) -> Html:
    totals = library.history.totals()
    tables: list[Html] = []
    for game in GAMES:
        if any(group.game == game for group in totals.level_stats):
            tables.append(_table(t, game, totals.level_stats))
        if GAMES[game].role_field and (leaderboards := own_leaderboards(t, library, game, totals)):
            tables.append(leaderboards)
    return panel(t("shell.statistics.title"), tables or h("p.note", t("shell.statistics.none")))


def _table(t: Translator, game: str, level_stats: Mapping[StatsGroup, LevelStats]) -> Html:
    best = "best_grade" if GAMES[game].progress.grades else "best_score"
    head = (
        h("th", t(f"shell.statistics.{name}"), scope="col")
        for name in ("level", "played", "won", "streak", "best_streak", best)
    )
    groups = sorted((group for group in level_stats if group.game == game), key=_rank)
    return h(
        "table.stats-table",
        h("caption", t(f"{game}.cover.title")),
        h("thead", h("tr", head)),
        h("tbody", (_row(t, group, level_stats[group]) for group in groups)),
    )


def _row(t: Translator, group: StatsGroup, stats: LevelStats) -> Html:
    assisted = group.assisted and h("small", t("shell.statistics.assisted"))
    figures, grades = stats._asdict(), GAMES[group.game].progress.grades
    grade = figures.pop("best_grade")
    if grades:
        figures["best_score"] = None if grade is None else grades[grade]
    if group.level.startswith("people"):  # Some person wins every such game. The standings say who.
        figures |= dict.fromkeys(("won", "streak", "best_streak"))
    cells = (h("td", "–" if figure is None else figure) for figure in figures.values())
    return h(
        "tr", h("th", level_name(t, group.game, group.level), " ", assisted, scope="row"), cells
    )


def _rank(group: StatsGroup) -> tuple[bool, int]:
    return group.assisted, (*GAMES[group.game].levels, group.level).index(group.level)


def own_leaderboards(
    t: Translator, library: Library, game: str, totals: Totals | None = None
) -> Html | None:
    """This device's leaderboards. A caller that has the ``totals`` spares a second reading."""
    own = (totals or library.history.totals()).leaderboards_of(game)
    return leaderboard_tables(t, game, evening_leaderboard(library, game, own), ranked(own.ever))


def leaderboard_tables(
    t: Translator, game: str, evening: Sequence[LeaderboardRow], ever: Sequence[LeaderboardRow] = ()
) -> Html | None:
    if not (evening or ever):
        return None
    return h(
        ".standings",
        bool(evening) and _ladder(t, game, t("shell.statistics.tonight"), evening),
        bool(ever) and _ladder(t, game, t("shell.statistics.all_time"), ever),
    )


def _ladder(t: Translator, game: str, title: str, leaderboards: Sequence[LeaderboardRow]) -> Html:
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
        for role, name, *figures in leaderboards
    )
    return h("table.stats-table", h("caption", title), h("thead", h("tr", head)), h("tbody", rows))
