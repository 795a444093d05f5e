"""Draws the statistics: each game's table of levels, and its leaderboards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pygames.core.messages import Translator
from pygames.core.reading import clean_name
from pygames.core.record import LeaderboardRow, Seat
from pygames.kit.html import Html, h
from pygames.kit.names import seat_name
from pygames.kit.screen import Shell
from pygames.kit.widgets import panel
from pygames.registry import GAMES
from pygames.shell.storage.host_leaderboard import evening_leaderboard
from pygames.shell.storage.leaderboards import ranked
from pygames.shell.storage.library import Library
from pygames.shell.storage.statistics import StatsGroup, Totals

#: How many sets of rules one row names.
_MOST_NAMED = 3


def level_name(t: Translator, game: str, level: str) -> str:
    """Return a level's name, or its id if this release does not know the level."""
    levels = GAMES[game].levels
    return t(levels[level]) if level in levels else level


def statistics_panel(shell: Shell, library: Library) -> Html | None:
    t = shell.t
    totals = library.history.totals()
    tables: list[Html] = []
    for game in GAMES:
        if any(group.game == game for group in totals.level_stats):
            tables.append(_levels_table(shell, game, totals))
        if GAMES[game].role_field and (leaderboards := own_leaderboards(t, library, game, totals)):
            tables.append(leaderboards)
    return panel(t("shell.statistics.title"), tables) if tables else None


def _table(title: str, headings: Iterable[str], rows: Iterable[Html]) -> Html:
    head = (h("th", heading, scope="col") for heading in headings)
    return h("table.stats-table", h("caption", title), h("thead", h("tr", head)), h("tbody", rows))


def _levels_table(shell: Shell, game: str, totals: Totals) -> Html:
    t = shell.t
    best = "best_grade" if GAMES[game].progress.grades else "best_score"
    groups = sorted((group for group in totals.level_stats if group.game == game), key=_rank)
    rows = (_row(shell, group, totals) for group in groups)
    headings = (
        t(f"shell.statistics.{name}")
        for name in ("level", "played", "won", "streak", "best_streak", best)
    )
    return _table(t(f"{game}.cover.title"), headings, rows)


def _row(shell: Shell, group: StatsGroup, totals: Totals) -> Html:
    t = shell.t
    notes = _rules_played(shell, group, totals)
    if group.assisted:
        notes.append(t("shell.statistics.assisted"))
    figures = totals.level_stats[group]._asdict()
    grade = figures.pop("best_grade")
    if grades := GAMES[group.game].progress.grades:
        figures["best_score"] = None if grade is None else grades[grade]
    if group.level.startswith("people"):  # A person always wins these. The leaderboard says who.
        figures |= dict.fromkeys(("won", "streak", "best_streak"))
    cells = (h("td", "–" if figure is None else figure) for figure in figures.values())
    lines = ((" ", h("small", note)) for note in notes)
    return h("tr", h("th", level_name(t, group.game, group.level), lines, scope="row"), cells)


def _rules_played(shell: Shell, group: StatsGroup, totals: Totals) -> list[str]:
    """Name the rules of a row's latest games, and say so if it has games under others too."""
    rule_names = GAMES[group.game].rule_names
    if rule_names is None:
        return []
    if group.level not in rule_names.mixed_levels:
        return [rule_names.name(shell, {}, "")]
    played = totals.played_rules.get(group, [])
    known = [each for each in played if each.rules]
    names = list(dict.fromkeys(rule_names.name(shell, *each) for each in known))
    if not names:
        return [shell.t("kit.common.house_rules")]
    if known == played and len(names) <= _MOST_NAMED:
        return names
    return [*names[:_MOST_NAMED], shell.t("shell.statistics.and_others")]


def _rank(group: StatsGroup) -> tuple[bool, int]:
    return group.assisted, (*GAMES[group.game].levels, group.level).index(group.level)


def own_leaderboards(
    t: Translator, library: Library, game: str, totals: Totals | None = None
) -> Html | None:
    """Draw this device's leaderboards. Passing the ``totals`` spares reading them again."""
    own = (totals or library.history.totals()).leaderboards_of(game)
    return leaderboard_tables(t, game, evening_leaderboard(library, game, own), ranked(own.ever))


def leaderboard_tables(
    t: Translator, game: str, evening: Sequence[LeaderboardRow], ever: Sequence[LeaderboardRow] = ()
) -> Html | None:
    if not (evening or ever):
        return None
    return h(
        ".leaderboards",
        bool(evening) and _leaderboard(t, game, t("shell.statistics.tonight"), evening),
        bool(ever) and _leaderboard(t, game, t("shell.statistics.all_time"), ever),
    )


def _leaderboard(t: Translator, game: str, title: str, people: Sequence[LeaderboardRow]) -> Html:
    rows = []
    for role, name, *figures in people:
        label = t("kit.common.text", text=seat_name(game, Seat(role, clean_name(name))))
        rows.append(h("tr", h("th", label, scope="row"), (h("td", figure) for figure in figures)))
    headings = (t(f"shell.statistics.{name}") for name in ("name", "played", "won", "points"))
    return _table(title, headings, rows)
