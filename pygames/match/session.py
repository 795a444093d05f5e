"""The side of a table that people sit at. One session runs every kind of table.

Taps, timers and the authority's news wait in a queue. The app has the session handle one message
to its end before the next, and draws the page once the queue is empty.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple, assert_never

from pygames import registry
from pygames.core.game import DEALER
from pygames.core.messages import Message
from pygames.kit.device import PageState
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import OWN_CARDS, AnimationStep, Scene, Table
from pygames.match.pending_move import PendingMove
from pygames.match.phone import Phone
from pygames.match.playback import PACE, Playback, PlaybackSettings
from pygames.match.protocol import (
    Decided,
    Frame,
    Hint,
    Log,
    Refused,
    Request,
    Turn,
    Update,
    WantHint,
    WantLog,
)
from pygames.match.resume_point import ResumePoint
from pygames.match.session_messages import Command, Select, SessionMessage, Tap
from pygames.match.timing import Timer

#: A new decision takes no taps for this long, so that a double tap cannot reach it.
INPUT_LOCK_MILLISECONDS = 300
#: How long a decision with an obvious move is offered, at normal speed.
OFFER_MILLISECONDS = 1500
#: A session that is more events than this behind another person's move jumps ahead.
_LONGEST_LAG = 15


class SessionState(Enum):
    #: No update has come yet, so there is nothing to draw.
    DEALING = auto()
    #: A reload has cut a sequence short, and its events have been asked for.
    RESUMING = auto()
    ANIMATING = auto()
    #: A reveal waits until the shared phone lies where all can see it.
    PUT_DOWN = auto()
    CURTAIN = auto()
    DECIDING = auto()
    #: A solo player may decide, but the obvious move is about to be made for them.
    OFFERING = auto()
    #: A move has been sent, and the authority has not answered.
    SENT = auto()
    SEEKING_HINT = auto()
    #: Bots or people at other devices are to move.
    WAITING = auto()
    OVER = auto()
    #: The screen was left, or the game could not be saved.
    CLOSED = auto()


class TableSetup(NamedTuple):
    """What a session needs to know about its kind of table."""

    game: str
    match_id: str
    #: Keeps this table's autosaves apart from those of the game's other tables.
    name: str
    #: Takes a request to the authority, here or across the relay.
    send: Callable[[Request], None]
    #: Stores the game up to an update, before that is shown. False closes the session.
    save: Callable[[Update], bool] = lambda update: True
    #: Whether other people decide meanwhile, at other devices.
    is_remote: bool = False
    #: A lesson or a puzzle has no undo window, and shows nothing again after a reload.
    is_practice: bool = False


class TableSession:
    #: The update whose events are being shown, or the last one. The authority may be further on.
    shown: Update

    def __init__(
        self,
        shell: Shell,
        setup: TableSetup,
        settings: Callable[[], PlaybackSettings],
        table: Table[Any, Any] | None = None,
    ) -> None:
        """``table`` is drawn in place of the game's own."""
        manifest = registry.manifest(setup.game)
        self._shell = shell
        self._setup = setup
        self._settings = settings
        self.table = table or manifest.table()
        self.state = SessionState.DEALING
        #: The state that lifting the curtain leads back to.
        self._state_behind_curtain = SessionState.DECIDING
        self.queue: deque[SessionMessage] = deque()
        #: The decision that is asked for, once all events have been shown.
        self.turn: Turn | None = None
        self.hint: Hint | None = None
        #: Why the last move was refused, until the game goes on or a hint is given.
        self.refusal: Message | None = None
        self.is_input_locked = False
        self.phone = Phone()
        resume_name = None if setup.is_practice or self.table.takes_entries else setup.name
        self._resume_point = ResumePoint(shell, resume_name, setup.match_id)
        self.playback = Playback(shell, self.table, settings, self._resume_point)
        self._pending_move = PendingMove(
            shell, setup.name, setup.match_id, manifest.game(), self.table, setup.is_remote
        )
        self._unshown: deque[Update] = deque()
        self._timer = Timer(shell.device)
        self._take_log: Callable[[Sequence[Frame]], None] | None = None
        self._ignores_skips_until = 0.0
        self._undo_window_ends = 0.0
        #: The update that an undo has gone back to. The player wants to decide there.
        self._undone_to: Update | None = None

    # The queue

    def post(self, message: SessionMessage) -> None:
        self.queue.append(message)

    def actions(self) -> Actions:
        def tap(name: str, *words: str) -> None:
            self.post(Tap(name, words))

        return {
            **{name: partial(tap, name) for name in (*self.table.actions(), "confirm")},
            "skip": partial(self.post, Command.SKIP_STEP),
            "skip_all": partial(self.post, Command.SKIP_ALL),
            "catch_up": partial(self.post, Command.CATCH_UP),
            "lift": partial(self.post, Command.LIFT_CURTAIN),
            "put_down": partial(self.post, Command.PUT_PHONE_DOWN),
            "explain": lambda *topic: self._explain(self.scene(), topic),
        }

    def handle_message(self) -> None:
        """Handle the oldest message in the queue."""
        match message := self.queue.popleft():
            case _ if self.state is SessionState.CLOSED:
                pass
            case Tap():
                self._handle_tap(message)
            case Update():
                self._handle_update(message)
            case Refused():
                self._handle_refusal(message)
            case Hint():
                self._handle_hint(message)
            case Log():
                self._handle_log(message)
            case Select(move):
                if self.turn:
                    self._pending_move.select(self.turn, move)
            case Command():
                self._handle_command(message)
            case _:
                assert_never(message)

    def _handle_command(self, command: Command) -> None:
        match command:
            case Command.TIME_UP:
                self._handle_time_up()
            case Command.SKIP_STEP | Command.SKIP_ALL:
                self._skip(everything=command is Command.SKIP_ALL)
            case Command.CATCH_UP:
                self._catch_up()
            case Command.UNLOCK_INPUT if self.state is SessionState.RESUMING and self.queue:
                self.post(command)  # The log that is waiting may lock the input again.
            case Command.UNLOCK_INPUT:
                self._unlock_input()
            case Command.LIFT_CURTAIN:
                self._lift_curtain()
            case Command.DROP_CURTAIN:
                self._drop_curtain()
            case Command.PUT_PHONE_DOWN:
                self._put_phone_down()
            case Command.ASK_FOR_HINT:
                self._ask_for_hint()
            case _:
                assert_never(command)

    def forget_running_sequence(self) -> None:
        """Open without showing again the sequence that was running. Call it before any update."""
        self._resume_point.forget()

    def close(self) -> None:
        self._timer.cancel()
        self.state = SessionState.CLOSED

    # What a screen draws

    def scene(self) -> Scene[Any]:
        if animated := self.playback.scene():
            return animated
        turn = None if self.state is SessionState.CURTAIN else self.turn
        view = turn.view if turn and self.phone.shows_holders_view else self.shown.view
        decider = turn.seat if turn and turn.seat != DEALER else None
        return Scene(
            view,
            self._shell.t,
            self.shown.seats,
            decider,
            is_remote=self._setup.is_remote,
            is_offer=self.state is SessionState.OFFERING,
            is_over=self.state is SessionState.OVER,
        )

    @property
    def page_state(self) -> PageState:
        if self.is_input_locked:
            return "busy"
        if self.state in (SessionState.PUT_DOWN, SessionState.CURTAIN, SessionState.DECIDING):
            return "ready"
        return "over" if self.state is SessionState.OVER else "busy"

    @property
    def version_key(self) -> object:
        """Changes when a tap that was meant for the last picture must not reach the next."""
        covers = (SessionState.PUT_DOWN, SessionState.CURTAIN, SessionState.OVER)
        return self.turn and self.turn.id, self.state if self.state in covers else None

    @property
    def takes_taps(self) -> bool:
        is_asking = self.state in (SessionState.DECIDING, SessionState.OFFERING)
        return is_asking and not self.is_input_locked

    @property
    def can_peek(self) -> bool:
        return self.takes_taps and self.shown.shared and not self._needs_curtain()

    def _needs_curtain(self) -> bool:
        return self.turn is not None and self.turn.secret and self.shown.shared

    # Deciding

    def _handle_tap(self, tap: Tap) -> None:
        """Add a tap to the pending move, and send the move once it is confirmed."""
        if not (self.turn and self.takes_taps and self._is_made_on_table(self.turn)):
            return
        scene = self.scene()
        move = self._pending_move.tap(self.turn, scene, tap.name, tap.words)
        if move is not None:
            self._send_move(self.turn, scene, move)

    def _is_made_on_table(self, turn: Turn) -> bool:
        """Whether taps on the table make this decision. A lesson's dealer waits for Next."""
        return turn.seat != DEALER or self.table.takes_entries

    def _send_move(self, turn: Turn, scene: Scene[Any], move: Any) -> None:
        self._shell.close_sheet()
        if not self._setup.is_practice:
            self._undo_window_ends = self._time_after(self.table.undo_window_milliseconds)
        self.state = SessionState.SENT
        self._setup.send(Decided(turn.id, move, self.table.follow_ups(scene)))

    def _handle_refusal(self, refused: Refused) -> None:
        self.refusal = refused.reason
        self._shell.refresh()
        if not self.turn:  # A follow-up move was refused, and the first move is being shown.
            return
        if refused.instead is None:
            self.table.clear()
            self._come_to_rest()
        else:
            self.state = SessionState.DECIDING
            self._shell.device.announce(self._shell.t(refused.reason))
            self._pending_move.select(self.turn, refused.instead)

    def _ask_for_hint(self) -> None:
        if self.turn and self.takes_taps:
            self.state = SessionState.SEEKING_HINT
            self._setup.send(WantHint(self.turn.id))
            self._save()  # The game now counts as assisted.

    def _handle_hint(self, hint: Hint) -> None:
        if not self.turn or self.turn.id != hint.turn:
            return
        if self.state is SessionState.SEEKING_HINT:
            self.state = SessionState.DECIDING
        self._state_behind_curtain = SessionState.DECIDING
        self.hint = hint
        self.refusal = None
        if hint.plan:
            self.table.show_plan(self.turn.view, hint.plan)
        if hint.move is not None:
            self._pending_move.select(self.turn, hint.move, hint.reason)
        self._shell.refresh()

    # Showing what has happened

    def _handle_update(self, update: Update) -> None:
        """Queue an update for showing, and start on it unless something else is being shown."""
        if self._is_a_repeat(update):
            update = update._replace(frames=())
        if self._leaves_turn_open(update):
            self._resume_point.extend(update.moves, 0)
            self.shown = update
            self.turn = update.turn
            self._shell.refresh()
            return
        jumps_ahead = update.chosen and self._lag() > _LONGEST_LAG
        if jumps_ahead:
            self._resume_point.remove()
        if update.frames is None and self.state is not SessionState.DEALING:
            self._undone_to = update
        if update.frames is None or jumps_ahead or self.turn:
            self._reset()
        self._unshown.append(update)
        if self.state not in (SessionState.ANIMATING, SessionState.PUT_DOWN, SessionState.RESUMING):
            self._show_next()

    def _is_a_repeat(self, update: Update) -> bool:
        """Whether an update after a reconnection holds nothing new, and no answer is awaited."""
        owed_an_answer = (SessionState.SENT, SessionState.SEEKING_HINT, SessionState.RESUMING)
        if not self._setup.is_remote or self.state in (SessionState.DEALING, *owed_an_answer):
            return False
        last = self._unshown[-1] if self._unshown else self.shown
        return update.frames is None and (last.moves, last.view) == (update.moves, update.view)

    def _leaves_turn_open(self, update: Update) -> bool:
        """Whether only others have decided, which must not disturb the move being made here."""
        is_same_turn = bool(self.turn and update.turn and self.turn.id == update.turn.id)
        return self._setup.is_remote and update.frames == () and is_same_turn

    def _lag(self) -> int:
        """Count the events that a remote table has received and not yet shown."""
        if not self._setup.is_remote:
            return 0
        return self.playback.events_left + sum(len(each.frames or ()) for each in self._unshown)

    def _reset(self) -> None:
        """Drop the decision that was asked for, and all that was still to be shown."""
        self._unshown.clear()
        self.playback.clear()
        self.table.clear()
        self._timer.cancel()
        self._ignore_double_tap()
        self.is_input_locked = False
        self.phone.exposure = None
        self.turn = self.hint = self.refusal = None
        self.state = SessionState.WAITING

    def _show_next(self, *, skip_routine: bool = False) -> None:
        """Save and show the waiting updates, up to the first step that takes time."""
        self._timer.cancel()
        self._shell.refresh()
        self.state = SessionState.ANIMATING
        while self.state is SessionState.ANIMATING:
            if self.playback.has_more:
                wait = self.playback.start_next_step(skip_routine=skip_routine)
            elif not self._unshown:
                self._come_to_rest()
                return
            elif not (wait := self._wait_for_undo_window()):
                self.shown = self._unshown.popleft()
                if self._save():
                    self._load_frames()
            if wait:
                self._set_timer(wait)
                return

    def _wait_for_undo_window(self) -> int:
        """Return how many milliseconds the next update must wait, if it reveals something."""
        if not self._unshown[0].reveals:
            return 0
        left = round(1000 * (self._undo_window_ends - self._shell.device.clock()))
        self._undo_window_ends = 0.0
        self.playback.is_routine = True
        return max(left, 0)

    def _save(self) -> bool:
        """Save the game as far as it is shown, which is where a reload or an undo starts from."""
        is_saved = self._setup.save(self.shown)
        if not is_saved:
            self.close()
        return is_saved

    def _load_frames(self) -> None:
        """Hand the update's events to the playback, or ask for those that a reload cut short."""
        frames = self.shown.frames
        moves = self.shown.moves
        record = self.shown.record
        if frames is None:
            self._resume_point.load(moves)
            if self._resume_point.current and not (record and record.resigned):
                self.state = SessionState.RESUMING
                self._take_log = None
                self._setup.send(WantLog(moves))
            return
        self._resume_point.extend(moves, len(frames))
        self.playback.add(frames, self.shown.seats)
        if frames and self.phone.holder is not None:
            self._ask_to_put_down()

    def _come_to_rest(self) -> None:
        """Enter the state that the last update asks for, now that all of it has been shown."""
        turn = self.turn = self.shown.turn
        if self.shown.is_over or (turn and turn.secret):
            self._resume_point.remove()
        if self.shown.is_over:
            self._present(SessionState.OVER)
        elif turn:
            self._begin_turn(turn)
        else:
            self.state = SessionState.WAITING
            if self._setup.is_remote:  # Hide the last step soon, to show who is being waited for.
                self._set_timer(INPUT_LOCK_MILLISECONDS)

    def _begin_turn(self, turn: Turn) -> None:
        if self._is_made_on_table(turn):
            self.hint = self._pending_move.restore(turn, self.shown.seats)
        if turn.secret and self.phone.on_table:
            has_something_to_hide = turn.private or self._pending_move.has_begun(turn)
            if not has_something_to_hide:
                self.phone.take(turn.seat, "picked_up")
        self._state_behind_curtain = SessionState.DECIDING
        is_covered = self._needs_curtain() and not self.phone.shows_holders_view
        if self.table.takes_entries:  # Entries come in quick runs, so the input is not locked.
            self.state = SessionState.DECIDING
        elif is_covered:
            self._present(SessionState.CURTAIN)
        elif (move := self._obvious_move(turn)) is None:
            self._present(SessionState.DECIDING)
        elif self.playback.skips_all:
            self._send_move(turn, self.scene(), move)
        else:
            self._present(SessionState.OFFERING)

    def _obvious_move(self, turn: Turn) -> Any:
        """Return the move that may be made for the player unasked, or None."""
        is_solo = not (self._setup.is_practice or self._setup.is_remote or self.shown.shared)
        wants_to_decide = self.hint is not None or self.shown is self._undone_to
        if not is_solo or wants_to_decide or not self._settings().auto_pass:
            return None
        return self.table.obvious_move(turn.view)

    def _present(self, state: SessionState) -> None:
        """Put something new before a person, with the input locked for a moment."""
        self.state = state
        self.playback.hide()
        self.is_input_locked = True
        self._ignore_double_tap()
        self._set_timer(INPUT_LOCK_MILLISECONDS)

    # Time

    def _set_timer(self, milliseconds: int) -> None:
        self._timer.after(milliseconds, partial(self.post, Command.TIME_UP))

    def _time_after(self, milliseconds: int) -> float:
        return self._shell.device.clock() + milliseconds / 1000

    def _ignore_double_tap(self) -> None:
        """Keep the second half of a double tap from skipping the next step."""
        self._ignores_skips_until = self._time_after(INPUT_LOCK_MILLISECONDS)

    def _handle_time_up(self) -> None:
        if self.state is SessionState.ANIMATING:
            self._show_next()
            return
        if self.turn and self.state is SessionState.OFFERING and not self.is_input_locked:
            self._end_offer(self.turn)
        self.playback.hide()
        self._unlock_input()
        self._shell.refresh()

    def _unlock_input(self) -> None:
        """Take taps again. An offer's time runs from here."""
        if self.is_input_locked and self.state is SessionState.OFFERING:
            self._set_timer(int(OFFER_MILLISECONDS * PACE[self._settings().speed]))
        self.is_input_locked = False

    def _end_offer(self, turn: Turn) -> None:
        """Make the obvious move, unless the player is looking something up."""
        if self._shell.has_sheet or (move := self._obvious_move(turn)) is None:
            self.state = SessionState.DECIDING
        else:
            self._send_move(turn, self.scene(), move)

    def _skip(self, *, everything: bool) -> None:
        if self.playback.is_showing and self._shell.device.clock() >= self._ignores_skips_until:
            self.playback.skips_all = everything
            self._undo_window_ends = 0.0
            if self.state is SessionState.ANIMATING:
                self._show_next()

    def _catch_up(self) -> None:
        """Skip routine steps and unlock the input. A drag is never half of a double tap."""
        self._undo_window_ends = 0.0
        if self.state is SessionState.ANIMATING and self.playback.is_routine:
            self._show_next(skip_routine=True)
        if self.state is SessionState.OFFERING:
            self.state = SessionState.DECIDING
        self.is_input_locked = False

    # Several people at one phone

    def _ask_to_put_down(self) -> None:
        self._resume_point.mark(self.playback.events_left, waits=True)
        self._present(SessionState.PUT_DOWN)

    def _put_phone_down(self) -> None:
        if self.state is SessionState.PUT_DOWN and not self.is_input_locked:
            self.phone.put_down()
            self._resume_point.mark(self.playback.events_left)
            self._ignore_double_tap()
            self._show_next()

    def _lift_curtain(self) -> None:
        """Show the decider's own cards: on the table, or in a sheet if the decision is open."""
        if self.turn and self.can_peek:
            self.phone.exposure = "peeked"
            self._explain(replace(self.scene(), view=self.turn.view), (OWN_CARDS,))
        elif self.turn and self.state is SessionState.CURTAIN and not self.is_input_locked:
            self.phone.take(self.turn.seat, "lifted")
            self._present(self._state_behind_curtain)

    def _drop_curtain(self) -> None:
        if self.phone.exposure:
            self.phone.exposure = None
            self._shell.close_sheet()
            if self._needs_curtain():
                self._state_behind_curtain = self.state
                self.state = SessionState.CURTAIN

    # Sheets

    def _explain(self, scene: Scene[Any], topic: tuple[str, ...]) -> None:
        """Open a sheet that keeps this scene while the game goes on behind it."""
        shell = self._shell

        def add_past(frames: Sequence[Frame]) -> None:
            nonlocal scene
            scene = replace(scene, past=frames)
            shell.refresh()

        shell.open_sheet(lambda: self.table.explain(replace(scene, t=shell.t), topic))
        if self.table.needs_past(topic):
            self._ask_for_shown_frames(add_past)

    def ask_for_log(self, show: Callable[[list[AnimationStep]], None]) -> None:
        """Ask the authority for all that has been shown so far."""

        def show_steps(frames: Sequence[Frame]) -> None:
            t = self._shell.t
            scenes = (Scene(view, t, self.shown.seats, event=event) for event, view in frames)
            show([step for scene in scenes for step in self.table.animation_steps(scene)])

        self._ask_for_shown_frames(show_steps)

    def _ask_for_shown_frames(self, then: Callable[[Sequence[Frame]], None]) -> None:
        """Ask for the events up to the one on the screen. More may be shown before the answer."""
        mark = self._resume_point.current
        if self.state is SessionState.RESUMING and mark:
            unshown = mark.events  # The log has been asked for already.
        else:
            unshown = self.playback.events_left
            self._setup.send(WantLog(self.shown.moves))
        self._take_log = lambda frames: then(frames[: max(len(frames) - unshown, 0)])

    def _handle_log(self, log: Log) -> None:
        mark = self._resume_point.current
        if self.state is SessionState.RESUMING and mark:
            self.playback.add(log.frames[-mark.events :], self.shown.seats)
            if mark.waits:
                self._ask_to_put_down()
                self._shell.refresh()
            else:
                self._show_next()
        if self._take_log:
            self._take_log(log.frames)
