"""Who has won how often among friends: on the latest evening, and ever."""

from __future__ import annotations

from dataclasses import dataclass, field

from pygames.core.reading import fields, required
from pygames.core.record import LeaderboardRow, Result
from pygames.kit.names import same_person
from pygames.shell.storage.json_store import Data
from pygames.shell.storage.results import read_player, read_time

#: An evening is over when no game among people has ended for this long.
EVENING_GAP_SECONDS = 6 * 3600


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
        for ladder in (self.ever, self.evening):
            for role, name, score, won in result.placings:
                new = LeaderboardRow(role, name)
                old = ladder.get(_who(new), new)
                ladder[_who(new)] = LeaderboardRow(
                    role, name, old.played + 1, old.won + won, old.points + score
                )

    def this_evening(self, now: int) -> list[LeaderboardRow]:
        """The evening's ranked rows, or none once the evening is over."""
        return ranked(self.evening) if now - self.latest <= EVENING_GAP_SECONDS else []

    def to_data(self) -> Data:
        return {
            "ever": [standing._asdict() for standing in self.ever.values()],
            "evening": [standing._asdict() for standing in self.evening.values()],
            "latest": self.latest,
        }


def _who(standing: LeaderboardRow) -> tuple[str, str]:
    """A name is one person however it is typed. Without one, a person goes by the role."""
    name = same_person(standing.name)
    return (name, "") if name else ("", standing.role)


def ranked(ladder: Leaderboard) -> list[LeaderboardRow]:
    return sorted(ladder.values(), key=lambda standing: (-standing.won, -standing.points))


def read_leaderboards(game: str, source: object) -> Leaderboards:
    data = fields(source, "standings")
    ever, evening = (_read_ladder(game, required(data, name, list)) for name in ("ever", "evening"))
    return Leaderboards(ever, evening, read_time(data, "latest"))


def _read_ladder(game: str, rows: list[object]) -> Leaderboard:
    leaderboards = (_read_standing(game, fields(row, "standings")) for row in rows)
    return {_who(standing): standing for standing in leaderboards}


def _read_standing(game: str, row: Data) -> LeaderboardRow:
    played, won, points = (required(row, name, int) for name in ("played", "won", "points"))
    return LeaderboardRow(*read_player(game, row), played, won, points)
