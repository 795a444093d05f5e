"""Tonight's standings. A guest at a shared table has the host's, and not a count of their own."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.record import Standing
from pygames.shell.storage.library import Library
from pygames.shell.storage.standings import EVENING_GAP_SECONDS, Standings, ranked


def keep_hosts_standings(library: Library, game: str, rows: Sequence[Standing]) -> None:
    library.autosaves.keep(_name(game), {"at": library.now(), "rows": rows} if rows else None)


def tonight(library: Library, game: str) -> list[Standing]:
    """The host's hold until the evening is over, or another game among people ends here."""
    own, now = library.history.totals().standings.get(game, Standings()), library.now()
    hosts = library.autosaves.get(_name(game))
    if hosts and hosts["at"] >= max(own.latest, now - EVENING_GAP_SECONDS):
        return [Standing(*row) for row in hosts["rows"]]
    return ranked(own.tonight(now))


def _name(game: str) -> str:
    return f"standings:{game}"
