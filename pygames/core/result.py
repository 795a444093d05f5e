"""How a finished game came out for the people who played it."""

from __future__ import annotations

from typing import NamedTuple


class Result(NamedTuple):
    """It outlives its game's moves, so that deleting a game leaves the statistics true."""

    id: str
    game: str
    #: Seconds since 1970.
    finished: int
    #: Orders the games that finished within one second.
    serial: int
    #: Tells this ending from another of the same game, reached after an undo.
    ending: str
    level: str
    won: bool
    #: The best person's. None if the game was resigned.
    score: int | None
    assisted: bool
    #: The record's, unless others may have played it.
    notes: dict[str, str]
    #: False for a second ending, and for a game of bots alone.
    counted: bool
