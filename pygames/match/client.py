"""The side of a match that people sit at: it holds views and a selection, and sends moves back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygames.core.game import AnyGame
from pygames.kit.device import PageState
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import OWN_CARDS, AnimationStep, Scene, Table
from pygames.match.bookmark import Bookmark, Mark
from pygames.match.pending_move import PendingMove
from pygames.match.phone import Phone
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

#: A show that is more events than this behind another person's jumps ahead.
_LONGEST_LAG = 15


class Client:
    #: Set by whoever connects it to an authority.
    send: Callable[[Request], None]
    #: The update whose events are being shown, or the last. An authority may be further on.
    shown: Update

    def __init__(
        self,
        shell: Shell,
        game: AnyGame,
        match_id: str,
        table: Table[Any, Any],
        playback: Playback,
        before_showing: Callable[[], bool] = lambda: True,
        *,
        party: str = "",
    ) -> None:
        """``before_showing`` is called for each update in its turn. If False, the client stops.

        Where others play at other devices, ``party`` keeps this one's drafts apart.
        """
        name = ":".join(filter(None, (party, game.id)))
        self._apart = bool(party)
        self._shell = shell
        self._table = table
        self._playback = playback
        self._bookmark = Bookmark(shell, name, match_id)
        playback.on_opening = self._bookmark.put
        self._before_showing = before_showing
        self._pending_move = PendingMove(shell, name, match_id, game, table, remote=self._apart)
        self._updates: deque[Update] = deque()
        self._on_log: Callable[[tuple[Frame, ...]], None] | None = None
        self._latest: Update | None = None
        self.phone = Phone()
        self._reset()

    def _reset(self) -> None:
        self._playback.clear()
        self._table.clear()
        #: The decision that is asked for, once all events have been shown.
        self.turn: Turn | None = None
        self.phone.cover()
        #: A reveal waits for the phone to be put where all can see it.
        self.asks_for_the_table = False
        #: A move is on its way to another device.
        self.has_decided = False
        self._awaits_log = self._peeking = False
        self.hint: Hint | None = None
        self.seeking_hint = self.finished = False

    def actions(self) -> Actions:
        taps = {name: partial(self._tap, name) for name in self._pending_move.taps()}
        own: Actions = {"explain": self._explain, "lift": self._lift, "put_down": self._put_down}
        return {**taps, **self._playback.actions(), **own}

    def hear(self, news: News) -> None:
        match news:
            case Update():
                self._hear_update(news)
            case Hint() if self.turn and self.turn.id == news.turn:
                self.hint, self.seeking_hint = news, False
                self._table.show_plan(self.turn.view, (news.move, *news.follow_ups))
                self._pending_move.select(self.turn, news.move, news.reason)
                self._shell.refresh()
            case Log() if self._on_log:
                self._on_log(news.frames)

    def _hear_update(self, update: Update) -> None:
        if self._only_repeats(update):
            update = update._replace(frames=())
        self._latest = update
        if update.frames == () and self._keeps_turn(update):
            self._bookmark.follow(update.moves, 0)
            self.shown, self.turn = update, update.turn
            self._shell.refresh()
            return
        if update.frames is None or (update.chosen and self._lag() > _LONGEST_LAG):
            self._updates.clear()
            if update.chosen:
                self._bookmark.remove()
            self._reset()
        elif self.turn:
            self._reset()
        self._updates.append(update)
        if not (self._playback.playing or self.asks_for_the_table or self._awaits_log):
            self._advance()

    def _only_repeats(self, update: Update) -> bool:
        """Whether a connection that was made anew has missed nothing, not even an answer."""
        last, awaits = self._latest, self.has_decided or self.seeking_hint or self._awaits_log
        is_same = last is not None and (last.moves, last.view) == (update.moves, update.view)
        return self._apart and update.frames is None and is_same and not awaits

    def _keeps_turn(self, update: Update) -> bool:
        """Others decide meanwhile, which must not disturb a half-made move."""
        return self._apart and bool(self.turn and update.turn and self.turn.id == update.turn.id)

    def _lag(self) -> int:
        waiting = sum(len(update.frames or ()) for update in self._updates)
        return waiting + self._playback.unshown if self._apart else 0

    def _advance(self) -> None:
        self._shell.refresh()
        while self._updates or self._playback.has_more:
            if self._playback.has_more:
                if self._playback.show_next(self.shown.seats, self._advance):
                    return
            elif self._lingers() or not self._take_up(self._updates.popleft()):
                return
        self._come_to_rest()

    def _lingers(self) -> bool:
        return self._updates[0].reveals and self._playback.linger(self._advance)

    def _take_up(self, update: Update) -> bool:
        """Queue what an update has to show. False if the show cannot go on by itself."""
        self.shown = update
        if not self._before_showing():
            self._updates.clear()
            return False
        if update.frames is None:
            mark = self._bookmark.open_at(update.moves)
            if mark and not (update.record and update.record.resigned):
                self._awaits_log = True
                self._ask_for_log(partial(self._show_again, mark))
                return False
            return True
        self._bookmark.follow(update.moves, len(update.frames))
        self._playback.add(update.frames)
        if update.frames and self.phone.holder is not None:
            self._ask_for_the_table()
        return not self.asks_for_the_table

    def _show_again(self, mark: Mark, frames: tuple[Frame, ...]) -> None:
        if not self._awaits_log:  # The game has moved on since.
            return
        self._awaits_log = False
        self._playback.add(frames[-mark.events :])
        if mark.waits:
            self._ask_for_the_table()
        else:
            self._advance()

    def _ask_for_the_table(self) -> None:
        self.asks_for_the_table = True
        self._bookmark.put(self._playback.unshown, waits=True)
        self._playback.pause()

    def _put_down(self) -> None:
        if self.asks_for_the_table and not self._playback.settling:
            self.asks_for_the_table = False
            self.phone.put_down()
            self._bookmark.put(self._playback.unshown)
            self._playback.ignore_a_double_tap()
            self._advance()

    def _come_to_rest(self) -> None:
        turn = self.turn = self.shown.turn
        self.finished = self.over
        if self.finished or (turn and turn.secret):
            self._bookmark.remove()
        if turn:
            self.hint = self._pending_move.recover(turn, self.shown.seats)
            has_nothing_to_hide = not (turn.private or self._pending_move.has_begun(turn))
            if turn.secret and self.phone.on_table and has_nothing_to_hide:
                self.phone.pick_up(turn.seat)
        if turn or self.finished:
            self._playback.settle()
        elif self._apart:  # A person may take minutes, and the last beat must not hide who.
            self._playback.rest(self._shell.refresh)

    @property
    def over(self) -> bool:
        return self.shown.record is not None

    @property
    def curtained(self) -> bool:
        return self._is_secret() and not self.phone.uncovered

    @property
    def waits_for_a_person(self) -> bool:
        asks = self.turn is not None or self.asks_for_the_table
        return asks and not (self._playback.settling or self.seeking_hint or self.has_decided)

    @property
    def state(self) -> PageState:
        if self.finished and not self._playback.settling:
            return "over"
        return "ready" if self.waits_for_a_person else "busy"

    @property
    def takes_taps(self) -> bool:
        return self.turn is not None and self.waits_for_a_person and not self.curtained

    @property
    def can_peek(self) -> bool:
        return self.shown.shared and self.takes_taps and not self._is_secret()

    def _is_secret(self) -> bool:
        return self.turn is not None and self.shown.shared and self.turn.secret

    def scene(self) -> Scene[Any]:
        shown, turn = self.shown, None if self.curtained else self.turn
        view = turn.view if turn and self.phone.uncovered else shown.view
        decider = turn.seat if turn else None
        at_rest = Scene(view, self._shell.t, shown.seats, decider, is_remote=self._apart)
        return self._playback.scene() or at_rest

    def _tap(self, name: str, *words: str) -> None:
        if self.turn and self.takes_taps:
            scene = self.scene()
            move = self._pending_move.tap(self.turn, scene, name, words)
            if move is not None:
                self._shell.close_sheet()
                self._playback.begin_grace()
                self.has_decided = self._apart
                self.send(Decided(self.turn.id, move, self._table.follow_ups(scene)))

    def _explain(self, *topic: str) -> None:
        self._playback.explain(self.scene(), topic)

    def _lift(self) -> None:
        """Before an open decision it shows the decider's own cards in a sheet, and nowhere else."""
        if self.turn and self.can_peek:
            self._peeking = True
            self._playback.explain(replace(self.scene(), view=self.turn.view), [OWN_CARDS])
        elif self.turn and self.curtained and not self._playback.settling:
            self.phone.take(self.turn.seat)
            self._playback.settle()

    def drop_curtain(self) -> None:
        if self.phone.uncovered or self._peeking:
            self.phone.cover()
            self._peeking = False
            self._shell.close_sheet()

    def lay_out(self, undone: Any) -> None:
        """Put a move that was undone back on the table, if it would be much work to build again."""
        if self.turn and self._table.has_many_parts(undone):
            self._pending_move.select(self.turn, undone)

    def seek_hint(self) -> None:
        if self.turn and self.takes_taps:
            self.seeking_hint = True
            self.send(WantHint(self.turn.id))

    def seek_log(self, then: Callable[[list[AnimationStep]], None]) -> None:
        """The log goes no further than the show."""

        def tell(frames: tuple[Frame, ...]) -> None:
            t, seats = self._shell.t, self.shown.seats
            shown = frames[: len(frames) - self._playback.unshown]
            scenes = (Scene(view, t, seats, event=event) for event, view in shown)
            then([step for scene in scenes for step in self._table.animation_steps(scene)])

        if not self._awaits_log:
            self._ask_for_log(tell)

    def _ask_for_log(self, then: Callable[[tuple[Frame, ...]], None]) -> None:
        self._on_log = then
        self.send(WantLog(self.shown.moves))
