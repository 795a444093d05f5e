"""Running totals over all results, so that no screen has to read every game of the history."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygames import registry
from pygames.core.reading import fields, optional, required
from pygames.kit.screen import Daily
from pygames.shell.storage.documents import Data
from pygames.shell.storage.results import Result, matching

#: From best to worst, with the name of the field that lists such days.
_DAILY_FIELDS: dict[Daily, str] = {"won": "wins", "helped": "helped", "lost": "losses"}


class Group(NamedTuple):
    game: str
    level: str
    assisted: bool = False


class Scorecard(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None

    def after(self, result: Result) -> Scorecard:
        streak = self.streak + 1 if result.won else 0
        scores = [score for score in (self.best_score, result.score) if score is not None]
        return Scorecard(
            played=self.played + 1,
            won=self.won + result.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best_score=max(scores, default=None),
        )


def checksum(keys: Iterable[str]) -> int:
    """Of a set of keys. It adds up, so one more game can be counted without listing the rest."""
    return sum(crc32(key.encode(errors="replace")) for key in keys)


@dataclass
class Totals:
    scorecards: dict[Group, Scorecard] = field(default_factory=dict)
    #: By game and date: the best that became of each daily deal that was finished.
    dailies: dict[str, dict[str, Daily]] = field(default_factory=dict)
    results: int = 0
    #: The characters of storage that the history takes.
    size: int = 0
    #: Of the keys that were counted. The totals are right only while the history's is the same.
    checksum: int = 0
    #: When the last result was finished. An earlier one cannot be added, as streaks have an order.
    latest: int = 0

    def add(self, key: str, result: Result, size: int) -> None:
        self.results += 1
        self.size += size
        self.checksum += checksum([key])
        self.latest = result.finished
        if result.counted:
            group = Group(result.game, result.level, result.assisted)
            self.scorecards[group] = self.scorecards.get(group, Scorecard()).after(result)
        if result.daily:
            self._add_daily(result)

    def _add_daily(self, result: Result) -> None:
        days = self.dailies.get(result.game, {})
        # A second ending is not counted, but it does solve a case that the first left unsolved.
        if result.counted or (result.assisted and result.daily in days):
            outcome: Daily = "lost" if not result.won else "helped" if result.assisted else "won"
            days[result.daily] = min(
                days.get(result.daily, outcome), outcome, key=list(_DAILY_FIELDS).index
            )
            self.dailies[result.game] = days

    def to_data(self) -> Data:
        return {
            "tallies": [
                group._asdict() | scorecard._asdict()
                for group, scorecard in self.scorecards.items()
            ],
            **{f"daily_{name}": self._dates(outcome) for outcome, name in _DAILY_FIELDS.items()},
            "results": self.results,
            "size": self.size,
            "checksum": self.checksum,
            "latest": self.latest,
        }

    def _dates(self, outcome: Daily) -> dict[str, str]:
        return {
            game: " ".join(sorted(day for day in days if days[day] == outcome))
            for game, days in self.dailies.items()
        }


def read_totals(data: Data) -> Totals | None:
    """None for totals without a checksum, which nothing shows to be right."""
    if "checksum" not in data:
        return None
    dailies: dict[str, dict[str, Daily]] = {}
    for outcome, name in _DAILY_FIELDS.items():
        dates = fields(data.get(f"daily_{name}"), f"daily_{name}")
        for game in dates:
            days = matching(dates, game, r"([0-9]{4}-[0-9]{2}-[0-9]{2} ?)*+").split()
            dailies.setdefault(game, {}).update(dict.fromkeys(days, outcome))
    return Totals(
        scorecards=dict(map(_read_scorecard, required(data, "tallies", list))),
        dailies=dailies,
        results=required(data, "results", int),
        size=required(data, "size", int),
        checksum=required(data, "checksum", int),
        latest=required(data, "latest", int),
    )


def _read_scorecard(source: object) -> tuple[Group, Scorecard]:
    row = fields(source, "tallies")
    game = matching(row, "game", "|".join(registry.GAMES))
    return Group(game, required(row, "level", str), required(row, "assisted", bool)), Scorecard(
        played=required(row, "played", int),
        won=required(row, "won", int),
        streak=required(row, "streak", int),
        best_streak=required(row, "best_streak", int),
        best_score=optional(row, "best_score", int),
    )
