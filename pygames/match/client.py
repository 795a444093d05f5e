"""Keeps a match moving: deals, lets bots think, saves each move, and stops for people."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pygames.core.bots import Advice
from pygames.core.game import DEALER
from pygames.kit.screen import Shell
from pygames.kit.table import Scene, Table
from pygames.match.half_move import HalfMove
from pygames.match.match import Match
from pygames.match.playback import Playback


class Director:
    def __init__(
        self,
        shell: Shell,
        match: Match,
        table: Table[Any, Any],
        playback: Playback,
        save: Callable[[], bool],
    ) -> None:
        self._shell = shell
        self._match = match
        self._table = table
        self._playback = playback
        self._save = save
        self._half_move = HalfMove(shell, match.record.game, match, table)
        #: The person who is asked, once all events have been shown.
        self.decider: int | None = None
        #: Never stored, so that the curtain is down again after a reload.
        self._lifted = False
        #: The decider has asked to see their own cards before an open decision.
        self._peeking = False
        self.hint: Advice | None = None
        self.seeking_hint = False
        self.finished = False

    @property
    def curtained(self) -> bool:
        return self.decider is not None and self._is_secret() and not self._lifted

    @property
    def waits_for_a_person(self) -> bool:
        return self.decider is not None and not self._playback.settling and not self.seeking_hint

    def _is_secret(self) -> bool:
        match = self._match
        return match.shared and (self._peeking or match.game.is_secret(match.state))

    @property
    def can_peek(self) -> bool:
        return self._match.shared and self.waits_for_a_person and not self._is_secret()

    def scene(self) -> Scene[Any]:
        match, frame = self._match, self._playback.frame
        t, seats = self._shell.t, match.seats
        if frame:
            return Scene(frame.view, t, seats, event=frame.event)
        if self.decider is None or self.curtained:
            return Scene(match.view(match.audience), t, seats)
        return Scene(
            match.view(self.decider if self._lifted else match.audience), t, seats, self.decider
        )

    def resume(self) -> None:
        """Go on from the match's position, after it was loaded or changed from outside."""
        self._reset()
        self._advance()

    def tap(self, name: str, arguments: Sequence[str]) -> None:
        """A tap on the table, which builds up the decider's move or confirms it."""
        if not self.waits_for_a_person or self.curtained:
            return
        move = self._half_move.tap(self.scene(), name, arguments)
        if move is None:
            self._shell.cue("tap")
        else:
            self._shell.close_sheet()
            self._commit(move)

    def _commit(self, move: Any) -> None:
        frames = self._match.play(move)
        self._reset()
        self._playback.add(frames)
        if self._save():
            self._advance()

    def _reset(self) -> None:
        self._playback.clear()
        self._table.clear()
        self.decider = self.hint = None
        self._lifted = self._peeking = self.seeking_hint = self.finished = False

    def _advance(self) -> None:
        match = self._match
        while not self._playback.show_next(match.seats, self._advance_and_draw):
            if match.over:
                self.finished = True
                self._playback.settle()
                return
            seat = match.next_seat()
            if seat == DEALER:
                move = match.chance()
            elif seat not in match.people:
                thinking = match.think(seat, match.record.seats[seat].bot)
                self._playback.timer.think(thinking, self._play_bot)
                return
            elif (move := self._table.forced(match.view(seat))) is None:
                self.decider = seat
                self._half_move.recover(seat)
                self._playback.settle()
                return
            if not self._play(move):
                return

    def _advance_and_draw(self) -> None:
        self._advance()
        self._shell.refresh()

    def _play_bot(self, advice: Advice) -> None:
        if self._play(advice.move):
            self._advance_and_draw()

    def _play(self, move: Any) -> bool:
        self._playback.add(self._match.play(move))
        return self._save()

    def peek(self) -> None:
        if self.can_peek:
            self._peeking = True
            self._playback.settle()

    def lift_curtain(self) -> None:
        if self.curtained:
            self._lifted = True
            self._playback.settle()

    def drop_curtain(self) -> None:
        if self._lifted:
            self._lifted = False
            self._shell.close_sheet()

    @property
    def can_hint(self) -> bool:
        return self.waits_for_a_person and not self.curtained

    def seek_hint(self) -> None:
        if self.decider is None or not self.can_hint:
            return
        self._match.amend(assisted=True)
        if self._save():
            self.seeking_hint = True
            self._playback.timer.think(self._match.think(self.decider, "hard"), self._give_hint)

    def _give_hint(self, advice: Advice) -> None:
        self.hint, self.seeking_hint = advice, False
        assert self.decider is not None
        self._half_move.select(self.decider, advice.move)
        self._shell.refresh()
