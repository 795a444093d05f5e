"""Shows a match's events one by one, so that no result appears while its dice still tumble."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from pygames.core.record import Seat
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import AnimationStep, Scene, Table
from pygames.match.protocol import Frame
from pygames.match.timing import Timer

#: A new decision takes no taps for this long, so that a double tap cannot reach it.
SETTLE_MILLISECONDS = 300
#: How long things take at each speed, against normal.
PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.45}


class PlaybackSettings(Protocol):
    """The settings that change a show."""

    @property
    def speed(self) -> str: ...

    @property
    def voices(self) -> bool: ...


class Playback:
    def __init__(
        self, shell: Shell, table: Table[Any, Any], tastes: Callable[[], PlaybackSettings]
    ) -> None:
        self._shell = shell
        self._table = table
        self._tastes = tastes
        self._queue: deque[Frame] = deque()
        self._steps: deque[tuple[Scene[Any], AnimationStep]] = deque()
        #: It stays while bots think, so that nothing flickers.
        self._scene: Scene[Any] | None = None
        self._resume: Callable[[], None] | None = None
        self._skips_count_from = self._grace_ends = 0.0
        self._hurrying = self._catching_up = self._is_routine = False
        self._timer = Timer(shell.device)
        self.settling = False
        #: Hears of a beat that opens a show, with the number of events from there on.
        self.on_opening: Callable[[int], None] = lambda events: None

    def actions(self) -> Actions:
        return {
            "skip": partial(self._skip, everything=False),
            "skip_all": partial(self._skip, everything=True),
            "catch_up": self._catch_up,
        }

    @property
    def playing(self) -> bool:
        return self._resume is not None

    @property
    def showing(self) -> bool:
        return self._scene is not None

    @property
    def has_more(self) -> bool:
        return bool(self._steps or self._queue)

    @property
    def unshown(self) -> int:
        """How many events have not yet begun."""
        return len(self._queue)

    def scene(self) -> Scene[Any] | None:
        """The beat on the screen, under the settings as they are now."""
        return self._scene and replace(self._scene, t=self._shell.t, voices=self._tastes().voices)

    def add(self, frames: Iterable[Frame]) -> None:
        self._queue.extend(frames)

    def show_next(self, seats: tuple[Seat, ...], then: Callable[[], None]) -> bool:
        """Show the next beat worth a pause and call back after it, if there is one."""
        while self._has_a_beat(seats):
            scene, step = self._steps.popleft()
            if step.starts_sequence:
                self.on_opening(1 + self.unshown)
            for words in filter(None, (step.text, step.line)):
                self._shell.device.announce(self._shell.t(words))
            if self._hurrying or (self._catching_up and step.routine):
                continue
            if step.cue:
                self._shell.cue(step.cue)
            if step.milliseconds:
                self._scene, self._resume, self._is_routine = scene, then, step.routine
                self._timer.after(int(step.milliseconds * PACE[self._tastes().speed]), self._go_on)
                return True
        return False

    def _has_a_beat(self, seats: tuple[Seat, ...]) -> bool:
        while self._queue and not self._steps:
            event, view = self._queue.popleft()
            scene = Scene(view, self._shell.t, seats, event=event, voices=self._tastes().voices)
            steps = enumerate(self._table.animation_steps(scene))
            self._steps.extend(
                (replace(scene, step_index=step_index), step) for step_index, step in steps
            )
        return bool(self._steps)

    def begin_grace(self) -> None:
        self._grace_ends = self._shell.device.clock() + self._table.undo_window_milliseconds / 1000

    def linger(self, then: Callable[[], None]) -> bool:
        """Wait out what is left of the grace and call back after it, if any is left."""
        left = round(1000 * (self._grace_ends - self._shell.device.clock()))
        self._grace_ends = 0.0
        if left > 0:
            self._resume, self._is_routine = then, True
            self._timer.after(left, self._go_on)
        return left > 0

    def _go_on(self) -> None:
        resume, self._resume = self._resume, None
        if resume:
            self._timer.cancel()
            resume()

    def explain(self, scene: Scene[Any], topic: Sequence[str]) -> None:
        """The sheet keeps this scene while the game goes on behind it."""
        shell = self._shell
        shell.open_sheet(lambda: self._table.explain(replace(scene, t=shell.t), topic))

    def _skip(self, *, everything: bool) -> None:
        if self.showing and self._shell.device.clock() >= self._skips_count_from:
            self._hurrying, self._grace_ends = everything, 0.0
            self._go_on()

    def _catch_up(self) -> None:
        """A drag has begun. Unlike a tap, that is never the last gesture's twin."""
        self._grace_ends = 0.0
        if self.playing and self._is_routine:
            self._catching_up = True
            self._go_on()
            self._catching_up = False
        self.stop_settling()

    def clear(self) -> None:
        """Stop whatever is playing."""
        self._timer.cancel()
        self._queue.clear()
        self._steps.clear()
        self._scene = self._resume = None
        self._hurrying = self.settling = False
        self.ignore_a_double_tap()

    def rest(self, then: Callable[[], None]) -> None:
        """Take the last beat off the screen, unless another follows soon."""

        def take_off() -> None:
            self._scene, self._hurrying = None, False
            then()

        self._timer.after(SETTLE_MILLISECONDS, take_off)

    def ignore_a_double_tap(self) -> None:
        """A tap has just been made: its twin must not skip anything."""
        self._skips_count_from = self._shell.device.clock() + SETTLE_MILLISECONDS / 1000

    def settle(self) -> None:
        """The events are over, and a person is about to be asked."""
        self.clear()
        self.settling = True
        self._timer.after(SETTLE_MILLISECONDS, self.stop_settling)

    def pause(self) -> None:
        """Keep the events that are to come, and show none until asked."""
        coming = list(self._queue)
        self.settle()
        self.add(coming)

    def stop_settling(self) -> None:
        self.settling = False
        self._shell.refresh()

    def around(self, content: Html) -> Html:
        """The table's frame: a tap on it skips a beat, and it is deaf while it settles."""
        return h(".stage", content, data_act="skip" if self.showing else None, inert=self.settling)
