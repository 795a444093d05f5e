"""A guest's copy of the host's leaderboard for the evening, which is shown in place of its own."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.record import LeaderboardRow
from pygames.shell.storage.leaderboards import EVENING_GAP_SECONDS, Leaderboards
from pygames.shell.storage.library import Library


def keep_host_leaderboard(library: Library, game: str, rows: Sequence[LeaderboardRow]) -> None:
    library.autosaves.keep(_name(game), {"at": library.now(), "rows": rows} if rows else None)


def evening_leaderboard(library: Library, game: str, own: Leaderboards) -> list[LeaderboardRow]:
    """The host's rows until the evening is over or a later game ends here, and then ``own``'s."""
    now = library.now()
    copy = library.autosaves.get(_name(game))
    if copy and copy["at"] >= max(own.latest, now - EVENING_GAP_SECONDS):
        return [LeaderboardRow(*row) for row in copy["rows"]]
    return own.this_evening(now)


def _name(game: str) -> str:
    return f"standings:{game}"
