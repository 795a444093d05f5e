"""Running totals over all results, so that no screen has to read the whole history."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from pygames.core import registry
from pygames.core.reading import fields, optional, required
from pygames.shell.storage.documents import Data
from pygames.shell.storage.results import Result, matching


class Group(NamedTuple):
    game: str
    level: str
    assisted: bool = False


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None

    def after(self, result: Result) -> Tally:
        streak = self.streak + 1 if result.won else 0
        scores = [score for score in (self.best_score, result.score) if score is not None]
        return Tally(
            played=self.played + 1,
            won=self.won + result.won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            best_score=max(scores, default=None),
        )


@dataclass
class Totals:
    tallies: dict[Group, Tally] = field(default_factory=dict)
    #: For each game, the dates whose daily deal was won without help.
    daily_wins: dict[str, set[str]] = field(default_factory=dict)
    results: int = 0
    #: The characters of storage that the history takes.
    size: int = 0

    def add(self, result: Result) -> None:
        self.results += 1
        if not result.counted:
            return
        group = Group(result.game, result.level, result.assisted)
        self.tallies[group] = self.tallies.get(group, Tally()).after(result)
        if result.daily and result.won and not result.assisted:
            self.daily_wins.setdefault(result.game, set()).add(result.daily)

    def to_data(self) -> Data:
        return {
            "tallies": [group._asdict() | tally._asdict() for group, tally in self.tallies.items()],
            "daily_wins": {game: " ".join(sorted(days)) for game, days in self.daily_wins.items()},
            "results": self.results,
            "size": self.size,
        }


def read_totals(data: Data) -> Totals:
    wins = fields(data.get("daily_wins"), "daily_wins")
    dates = r"([0-9]{4}-[0-9]{2}-[0-9]{2} ?)*+"
    return Totals(
        tallies=dict(map(_read_tally, required(data, "tallies", list))),
        daily_wins={game: set(matching(wins, game, dates).split()) for game in wins},
        results=required(data, "results", int),
        size=required(data, "size", int),
    )


def _read_tally(source: object) -> tuple[Group, Tally]:
    row = fields(source, "tallies")
    game = matching(row, "game", "|".join(registry.GAMES))
    return Group(game, required(row, "level", str), required(row, "assisted", bool)), Tally(
        played=required(row, "played", int),
        won=required(row, "won", int),
        streak=required(row, "streak", int),
        best_streak=required(row, "best_streak", int),
        best_score=optional(row, "best_score", int),
    )
