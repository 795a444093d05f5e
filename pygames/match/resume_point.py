"""Where the running sequence of animations began, so that a reload can show it again."""

from __future__ import annotations

from typing import NamedTuple

from pygames.kit.screen import Shell


class Mark(NamedTuple):
    #: How many of the game's last events belong to the sequence.
    events: int
    #: Whether the sequence still waits for the phone to be put on the table.
    waits: bool


class ResumePoint:
    """Keeps the mark in an autosave, where it holds for one position of one game only."""

    def __init__(self, shell: Shell, table_name: str | None, match_id: str) -> None:
        """Without a name nothing is stored, and a reload shows nothing again."""
        self._shell = shell
        self._autosave_name = table_name and f"show:{table_name}"
        self._match_id = match_id
        self._moves = 0
        self.current: Mark | None = None

    def load(self, moves: int) -> None:
        """Find the sequence that was running after so many moves, and forget any other."""
        self._moves = moves
        self.current = None
        saved = self._autosave_name and self._shell.autosaved(self._autosave_name)
        if saved and saved["at"] == [self._match_id, moves]:
            self.current = Mark(*saved["mark"])
        elif saved:
            self._store()

    def extend(self, moves: int, events: int) -> None:
        """Add a move's events to the running sequence."""
        self._moves = moves
        if self.current:
            self.mark(self.current.events + events)

    def mark(self, events: int, *, waits: bool = False) -> None:
        self.current = Mark(events, waits)
        self._store()

    def remove(self) -> None:
        if self.current:
            self.forget()

    def forget(self) -> None:
        """Remove the stored mark, even if it has not been loaded."""
        self.current = None
        self._store()

    def _store(self) -> None:
        if self._autosave_name:
            data = self.current and {"at": [self._match_id, self._moves], "mark": self.current}
            self._shell.autosave(self._autosave_name, data)
