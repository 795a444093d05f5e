"""Shows a match's events one by one, so that no result appears while its dice still tumble."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.table import Scene, Table
from pygames.match.protocol import Frame
from pygames.match.timing import Timer

#: A new decision takes no taps for this long, so that a double tap cannot reach it.
SETTLE_MILLISECONDS = 300
#: How long things take at each speed, against normal.
PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.45}


class Playback:
    def __init__(self, shell: Shell, table: Table[Any, Any], speed: Callable[[], str]) -> None:
        self._shell = shell
        self._table = table
        self._speed = speed
        self._queue: deque[Frame] = deque()
        self._resume: Callable[[], None] | None = None
        self._skips_count_from = 0.0
        self._hurrying = False
        self._timer = Timer(shell.host)
        #: The frame on the screen. It stays while bots think, so that nothing flickers.
        self.frame: Frame | None = None
        self.settling = False

    def actions(self) -> Actions:
        return {
            "skip": partial(self._skip, everything=False),
            "skip_all": partial(self._skip, everything=True),
        }

    @property
    def playing(self) -> bool:
        return self._resume is not None

    def add(self, frames: Iterable[Frame]) -> None:
        self._queue.extend(frames)

    def show_next(self, scene_of: Callable[[Frame], Scene[Any]], then: Callable[[], None]) -> bool:
        """Show the next event worth a pause and call back after it, if there is one."""
        while self._queue:
            frame = self._queue.popleft()
            beat = self._table.beat(scene_of(frame))
            if beat is None:
                continue
            self._shell.host.announce(self._shell.t(beat.text))
            if self._hurrying:
                continue
            if beat.cue:
                self._shell.cue(beat.cue)
            if beat.milliseconds:
                self.frame, self._resume = frame, then
                self._timer.after(int(beat.milliseconds * PACE[self._speed()]), self._go_on)
                return True
        return False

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
        if self.frame and self._shell.host.clock() >= self._skips_count_from:
            self._hurrying = everything
            self._go_on()

    def clear(self) -> None:
        """Stop whatever is playing. A tap has just been made: its twin must not skip anything."""
        self._timer.cancel()
        self._queue.clear()
        self.frame = self._resume = None
        self._hurrying = self.settling = False
        self._skips_count_from = self._shell.host.clock() + SETTLE_MILLISECONDS / 1000

    def settle(self) -> None:
        """The events are over, and a person is about to be asked."""
        self.clear()
        self.settling = True
        self._timer.after(SETTLE_MILLISECONDS, self.stop_settling)

    def stop_settling(self) -> None:
        self.settling = False
        self._shell.refresh()

    def around(self, content: Html) -> Html:
        """The table's frame: a tap on it skips an event, and it is deaf while it settles."""
        return h(".stage", content, data_act="skip" if self.frame else None, inert=self.settling)
