"""Measures the time that a game takes, from the gaps between its moves."""

from __future__ import annotations

#: A longer gap is a break, and counts as only this many seconds.
LONGEST_GAP = 600


def in_minutes(seconds: int) -> int:
    return max(round(seconds / 60), 1)


class Stopwatch:
    def __init__(self) -> None:
        #: The number of moves that was last seen. It is None at first, and once the game is over.
        self._moves: int | None = None
        self._since = 0.0
        self._fraction = 0.0

    def seconds_to_add(self, now: float, moves: int, *, is_over: bool) -> int:
        """Note how a game stands. If it has gone on, return the whole seconds that this took."""
        if moves == self._moves and not is_over:
            return 0
        # The device's clock may have been put back.
        gap = 0 if self._moves is None else min(max(now - self._since, 0), LONGEST_GAP)
        self._moves = None if is_over else moves
        self._since = now
        seconds, self._fraction = divmod(self._fraction + gap, 1)
        return int(seconds)
