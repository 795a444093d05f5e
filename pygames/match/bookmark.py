"""Where the show that is running began, kept so that a reload plays it again from there."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.screen import Shell


class Mark(NamedTuple):
    #: How many of the game's last events belong to the show.
    events: int
    #: Whether it still waits for the phone to be put on the table.
    waits: bool


class Bookmark:
    """It names a position, so an undo, a restart or another game leaves it behind."""

    def __init__(self, shell: Shell, game: str, match_id: str) -> None:
        self._shell, self._name, self._match_id = shell, f"show:{game}", match_id
        self._moves = 0
        self._mark: Mark | None = None

    def open_at(self, moves: int) -> Mark | None:
        """The game has been opened after so many moves. Returns the show that was running there."""
        self._moves, kept = moves, self._shell.autosaved(self._name)
        is_ours = kept and kept["at"] == [self._match_id, moves]
        self._mark = Mark(*kept["mark"]) if kept and is_ours else None
        if kept and not is_ours:
            self._shell.autosave(self._name, None)
        return self._mark

    def follow(self, moves: int, events: int) -> None:
        """A move has added these events to the game."""
        self._moves = moves
        if self._mark:
            self.put(self._mark.events + events)

    def put(self, events: int, *, waits: bool = False) -> None:
        self._mark = Mark(events, waits)
        self._shell.autosave(self._name, {"at": [self._match_id, self._moves], "mark": self._mark})

    def remove(self) -> None:
        if self._mark:
            self._mark = None
            self._shell.autosave(self._name, None)
