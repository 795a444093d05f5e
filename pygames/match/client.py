"""The side of a match that people sit at: it holds views and a selection, and sends moves back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from pygames.core.game import AnyGame
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import Beat, Scene, Table
from pygames.match.half_move import HalfMove
from pygames.match.playback import Playback
from pygames.match.protocol import (
    Decided,
    Frame,
    Hint,
    Log,
    News,
    Request,
    Turn,
    Update,
    WantHint,
    WantLog,
)


class Client:
    #: Set by whoever connects it to an authority.
    send: Callable[[Request], None]
    #: The update whose events are being shown, or the last. An authority may be further on.
    shown: Update

    def __init__(
        self,
        shell: Shell,
        game: AnyGame,
        table: Table[Any, Any],
        playback: Playback,
        before_showing: Callable[[], bool],
    ) -> None:
        """``before_showing`` is called for each update in its turn. If False, the client stops."""
        self._shell = shell
        self._table = table
        self._playback = playback
        self._before_showing = before_showing
        self._half_move = HalfMove(shell, game.id, game, table)
        self._updates: deque[Update] = deque()
        self._on_log: Callable[[list[Beat]], None] | None = None
        self._reset()

    def _reset(self) -> None:
        self._playback.clear()
        self._table.clear()
        #: The decision that is asked for, once all events have been shown.
        self.turn: Turn | None = None
        #: Never stored, so that the curtain is down again after a reload.
        self._lifted = False
        #: The decider has asked to see their own cards before an open decision.
        self._peeking = False
        self.hint: Hint | None = None
        self.seeking_hint = self.finished = False

    def actions(self) -> Actions:
        taps = {name: partial(self._tap, name) for name in self._half_move.taps()}
        own: Actions = {"explain": self._explain, "lift": self._lift, "peek": self._peek}
        return {**taps, **self._playback.actions(), **own}

    def hear(self, news: News) -> None:
        match news:
            case Update():
                if news.frames is None:
                    self._updates.clear()
                if news.frames is None or self.turn:
                    self._reset()
                self._updates.append(news)
                if not self._playback.playing:
                    self._advance()
            case Hint() if self.turn and self.turn.id == news.turn:
                self.hint, self.seeking_hint = news, False
                self._half_move.select(self.turn, news.move)
                self._shell.refresh()
            case Log() if self._on_log:
                self._on_log(
                    [beat for f in news.frames if (beat := self._table.beat(self._scene_of(f)))]
                )

    def _advance(self) -> None:
        self._shell.refresh()
        while not self._playback.show_next(self._scene_of, self._advance):
            if not self._updates:
                self._come_to_rest()
                return
            self.shown = self._updates.popleft()
            if not self._before_showing():
                self._updates.clear()
                return
            self._playback.add(self.shown.frames or ())

    def _come_to_rest(self) -> None:
        self.turn, self.finished = self.shown.turn, self.over
        if self.turn:
            self._half_move.recover(self.turn, self.shown.seats)
        if self.turn or self.finished:
            self._playback.settle()

    @property
    def over(self) -> bool:
        return self.shown.record is not None

    @property
    def curtained(self) -> bool:
        return self._is_secret() and not self._lifted

    @property
    def waits_for_a_person(self) -> bool:
        return self.turn is not None and not self._playback.settling and not self.seeking_hint

    @property
    def takes_taps(self) -> bool:
        return self.waits_for_a_person and not self.curtained

    @property
    def can_peek(self) -> bool:
        return self.shown.shared and self.waits_for_a_person and not self._is_secret()

    def _is_secret(self) -> bool:
        return self.turn is not None and self.shown.shared and (self._peeking or self.turn.secret)

    def scene(self) -> Scene[Any]:
        if self._playback.frame:
            return self._scene_of(self._playback.frame)
        shown, turn = self.shown, None if self.curtained else self.turn
        view = turn.view if turn and self._lifted else shown.view
        return Scene(view, self._shell.t, shown.seats, turn.seat if turn else None)

    def _scene_of(self, frame: Frame) -> Scene[Any]:
        return Scene(frame.view, self._shell.t, self.shown.seats, event=frame.event)

    def _tap(self, name: str, *words: str) -> None:
        if self.turn and self.takes_taps:
            move = self._half_move.tap(self.turn, self.scene(), name, words)
            if move is not None:
                self._shell.close_sheet()
                self.send(Decided(self.turn.id, move))

    def _explain(self, *topic: str) -> None:
        self._playback.explain(self.scene(), topic)

    def _peek(self) -> None:
        if self.can_peek:
            self._peeking = True
            self._playback.settle()

    def _lift(self) -> None:
        if self.curtained and not self._playback.settling:
            self._lifted = True
            self._playback.settle()

    def drop_curtain(self) -> None:
        if self._lifted:
            self._lifted = False
            self._shell.close_sheet()

    def seek_hint(self) -> None:
        if self.turn and self.takes_taps:
            self.seeking_hint = True
            self.send(WantHint(self.turn.id))

    def seek_log(self, then: Callable[[list[Beat]], None]) -> None:
        self._on_log = then
        self.send(WantLog(self.shown.moves))
