"""Leaderboards of the games among several people: for the latest evening, and for all time."""

from __future__ import annotations

from dataclasses import dataclass, field

from pygames.core.reading import json_object, required
from pygames.core.record import LeaderboardRow, Result
from pygames.kit.names import same_person
from pygames.shell.storage.json_store import Data
from pygames.shell.storage.results import read_player, read_time

#: An evening is over when no game among people has ended for this long.
EVENING_GAP_SECONDS = 6 * 3600


#: Each person's row, by ``_person``.
Leaderboard = dict[tuple[str, str], LeaderboardRow]


@dataclass
class Leaderboards:
    ever: Leaderboard = field(default_factory=dict)
    evening: Leaderboard = field(default_factory=dict)
    #: When the last game among people ended.
    latest: int = 0

    def add(self, result: Result) -> None:
        if result.finished - self.latest > EVENING_GAP_SECONDS:
            self.evening = {}
        self.latest = result.finished
        for leaderboard in (self.ever, self.evening):
            for role, name, score, won in result.placings:
                new = LeaderboardRow(role, name)
                old = leaderboard.get(_person(new), new)
                wins = old.won + 1 if won else old.won
                leaderboard[_person(new)] = LeaderboardRow(
                    role, name, old.played + 1, wins, old.points + score
                )

    def this_evening(self, now: int) -> list[LeaderboardRow]:
        """The evening's ranked rows, or none once the evening is over."""
        return ranked(self.evening) if now - self.latest <= EVENING_GAP_SECONDS else []

    def to_data(self) -> Data:
        return {
            "ever": [row._asdict() for row in self.ever.values()],
            "evening": [row._asdict() for row in self.evening.values()],
            "latest": self.latest,
        }


def _person(row: LeaderboardRow) -> tuple[str, str]:
    """Return a key for a person: the name however it is typed, or the role if there is no name."""
    name = same_person(row.name)
    return (name, "") if name else ("", row.role)


def ranked(leaderboard: Leaderboard) -> list[LeaderboardRow]:
    return sorted(leaderboard.values(), key=lambda row: (-row.won, -row.points))


def read_leaderboards(game: str, source: object) -> Leaderboards:
    data = json_object(source, "standings")
    ever = _read_leaderboard(game, required(data, "ever", list))
    evening = _read_leaderboard(game, required(data, "evening", list))
    return Leaderboards(ever, evening, read_time(data, "latest"))


def _read_leaderboard(game: str, sources: list[object]) -> Leaderboard:
    rows = (_read_row(game, json_object(source, "standings")) for source in sources)
    return {_person(row): row for row in rows}


def _read_row(game: str, row: Data) -> LeaderboardRow:
    played, won, points = (required(row, name, int) for name in ("played", "won", "points"))
    return LeaderboardRow(*read_player(game, row), played, won, points)
