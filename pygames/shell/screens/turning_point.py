"""Finds the move at which a lost solitaire slipped, for its ending."""

from __future__ import annotations

from pygames.core.record import Record
from pygames.kit.screen import Shell
from pygames.kit.table import Mistake, TurningPoint
from pygames.match.analysis import Analysis, JudgedDecision
from pygames.match.timing import Timer


class TurningPointSearch:
    """Has the coach judge a game in short slices, and draws the page once that is done."""

    def __init__(self, shell: Shell, record: Record) -> None:
        self._shell = shell
        self._analysis = Analysis(record, record.people[0])
        self._worst: JudgedDecision | None = None
        self._timer = Timer(shell.device)
        self._timer.think(self._analysis.find_worst_mistake(), self._finish)

    def _finish(self, worst: JudgedDecision | None) -> None:
        self._worst = worst
        self._shell.refresh()

    def stop(self) -> None:
        self._timer.cancel()

    @property
    def found(self) -> TurningPoint:
        if self._worst is None:
            return "searching" if self._timer.is_set else "no_mistake"
        stop = self._analysis.stops[self._worst.stop]
        return Mistake(stop.seat_view, stop.move, self._worst.verdict)

    def play_on(self) -> None:
        """Start a game just before the mistake, if the player agrees that it is assisted."""
        if self._worst:
            self._shell.start_again(self._analysis.record_at(self._worst.stop))
