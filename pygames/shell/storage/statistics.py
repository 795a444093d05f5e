"""Running totals over all results, so that no screen has to read every game of the history."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygames import registry
from pygames.core.options import Value
from pygames.core.reading import json_object, optional, required
from pygames.core.record import Result
from pygames.kit.manifest import Manifest
from pygames.records import read_rules_name
from pygames.registry import GAMES
from pygames.shell.storage.json_store import Data
from pygames.shell.storage.leaderboards import Leaderboards, read_leaderboards
from pygames.shell.storage.results import matching, precedence, read_grade, read_rules


class StatsGroup(NamedTuple):
    """The games that are counted together, in one row of the statistics."""

    game: str
    level: str
    assisted: bool = False


class PlayedRules(NamedTuple):
    """Rules under which some games of a row were played. They are empty if not known."""

    rules: Mapping[str, Value]
    rules_name: str


class LevelStats(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    best_grade: int | None = None

    def after(self, result: Result) -> LevelStats:
        streak = self.streak + 1 if result.won else 0
        return LevelStats(
            played=self.played + 1,
            won=self.won + 1 if result.won else self.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best_score=_best(self.best_score, result.score),
            best_grade=_best(self.best_grade, result.grade),
        )

    def with_streak(self, least: int) -> LevelStats:
        streak = max(self.streak, least)
        return self._replace(streak=streak, best_streak=max(self.best_streak, streak))


def group_of(result: Result) -> StatsGroup:
    return StatsGroup(result.game, result.level, result.assisted)


def chronological(result: Result) -> tuple[int, int, str]:
    return result.finished, result.serial, result.ending


def _single_try(result: Result) -> str:
    """Name the challenge, such as a day's deal, at which only one unassisted result counts."""
    if result.counted and not result.assisted:
        return registry.manifest(result.game).progress.single_try(result)
    return ""


def _best(*figures: int | None) -> int | None:
    return max((figure for figure in figures if figure is not None), default=None)


def checksum(keys: Iterable[str]) -> int:
    """Return a checksum of a set of keys. It is a sum, so a key can be added to it later."""
    return sum(crc32(key.encode(errors="replace")) for key in keys)


@dataclass
class Totals:
    level_stats: dict[StatsGroup, LevelStats] = field(default_factory=dict)
    #: The rules that were played in each row of a mixed level, the latest first.
    played_rules: dict[StatsGroup, list[PlayedRules]] = field(default_factory=dict)
    #: What each game counts for itself, by the names of ``Manifest.lists``.
    lists: dict[str, set[str]] = field(default_factory=lambda: {name: set() for name in _owners()})
    #: By game.
    leaderboards: dict[str, Leaderboards] = field(default_factory=dict)
    results: int = 0
    #: The characters of storage that the history takes.
    size: int = 0
    #: The checksum of the keys counted. The totals are valid only while it matches the history.
    checksum: int = 0
    #: When the last result was finished. An earlier one cannot be added, as streaks have an order.
    latest: int = 0
    #: The id of the result that counts, for each challenge that may be tried only once.
    tries: dict[str, str] = field(default_factory=dict)

    @classmethod
    def for_results(cls, results: Iterable[Result]) -> Totals:
        """Return empty totals for these results, which know the best try at each challenge."""
        best_last = sorted(results, key=precedence)
        return cls(tries={name: result.id for result in best_last if (name := _single_try(result))})

    def leaderboards_of(self, game: str) -> Leaderboards:
        return self.leaderboards.get(game, Leaderboards())

    def counts(self, result: Result) -> bool:
        return result.counted and self.tries.get(_single_try(result), result.id) == result.id

    def can_add(self, result: Result) -> bool:
        """Whether the result can be added without counting the earlier ones again."""
        return result.finished >= self.latest and _single_try(result) not in self.tries

    def add(self, key: str, result: Result, size: int) -> None:
        self.results += 1
        self.size += size
        self.checksum += checksum([key])
        self.latest = result.finished
        group = group_of(result)
        if self.counts(result):
            self.level_stats[group] = self.level_stats.get(group, LevelStats()).after(result)
            self._add_rules(group, PlayedRules(result.rules, result.rules_name))
            if name := _single_try(result):
                self.tries[name] = result.id
        if result.streak and group in self.level_stats:
            self.level_stats[group] = self.level_stats[group].with_streak(result.streak)
        # At a shared table the others' placings count, even if this device's result does not.
        if result.placings and (result.counted or result.seat is not None):
            self.leaderboards.setdefault(result.game, Leaderboards()).add(result)
        registry.manifest(result.game).progress.count(self.lists, result)

    def _add_rules(self, group: StatsGroup, played: PlayedRules) -> None:
        if GAMES[group.game].is_mixed_level(group.level):
            others = (each for each in self.played_rules.get(group, ()) if each != played)
            self.played_rules[group] = [played, *others]

    def to_data(self) -> Data:
        return {
            "tallies": [
                group._asdict() | stats._asdict() for group, stats in self.level_stats.items()
            ],
            "played_rules": [
                group._asdict() | played._asdict()
                for group, rule_sets in self.played_rules.items()
                for played in rule_sets
            ],
            **{name: self._list_data(name, GAMES[game]) for name, game in _owners().items()},
            "standings": {game: kept.to_data() for game, kept in self.leaderboards.items()},
            "results": self.results,
            "size": self.size,
            "checksum": self.checksum,
            "latest": self.latest,
            "tries": self.tries,
        }

    def _list_data(self, name: str, game: Manifest) -> dict[str, str]:
        has_any = any(self.lists[other] for other in game.progress.lists)
        return {game.id: " ".join(sorted(self.lists[name]))} if has_any else {}


def read_totals(data: Data) -> Totals | None:
    """Read stored totals. Return None if a part is missing, so that they are counted again."""
    if not data.keys() >= {"checksum", "standings", "tries", "played_rules", *_owners()}:
        return None
    kept = json_object(data["standings"], "standings")
    tries = json_object(data["tries"], "tries")
    return Totals(
        level_stats=dict(map(_read_level_stats, required(data, "tallies", list))),
        played_rules=_read_played_rules(required(data, "played_rules", list)),
        lists={name: _read_list(data, name, game) for name, game in _owners().items()},
        leaderboards={game: read_leaderboards(game, kept[game]) for game in GAMES.keys() & kept},
        results=required(data, "results", int),
        size=required(data, "size", int),
        checksum=required(data, "checksum", int),
        latest=required(data, "latest", int),
        tries={name: required(tries, name, str) for name in tries},
    )


def _read_group(row: Data) -> StatsGroup:
    game = matching(row, "game", "|".join(GAMES))
    return StatsGroup(game, required(row, "level", str), required(row, "assisted", bool))


def _read_played_rules(rows: list[object]) -> dict[StatsGroup, list[PlayedRules]]:
    found: dict[StatsGroup, list[PlayedRules]] = {}
    for source in rows:
        row = json_object(source, "played_rules")
        group = _read_group(row)
        played = PlayedRules(read_rules(row, group.game), read_rules_name(row))
        found.setdefault(group, []).append(played)
    return found


def _read_level_stats(source: object) -> tuple[StatsGroup, LevelStats]:
    row = json_object(source, "tallies")
    group = _read_group(row)
    return group, LevelStats(
        played=required(row, "played", int),
        won=required(row, "won", int),
        streak=required(row, "streak", int),
        best_streak=required(row, "best_streak", int),
        best_score=optional(row, "best_score", int),
        best_grade=read_grade(row, "best_grade", group.game),
    )


def _owners() -> dict[str, str]:
    """Return the id of the game that each progress list belongs to, by the list's name."""
    return {name: game.id for game in GAMES.values() for name in game.progress.lists}


def _read_list(data: Data, name: str, game: str) -> set[str]:
    words = {game: ""} | json_object(data[name], name)
    return set(matching(words, game, f"(({GAMES[game].progress.lists[name]}) ?)*+").split())
