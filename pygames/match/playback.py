"""Turns a table's events into animation steps, and goes through them one at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Protocol

from pygames.core.record import Seat
from pygames.kit.screen import Shell
from pygames.kit.table import AnimationStep, Scene, Table
from pygames.match.protocol import Frame
from pygames.match.resume_point import ResumePoint

#: How long things take at each speed, compared with the normal speed.
PACE = {"slow": 1.6, "normal": 1.0, "fast": 0.45}


class PlaybackSettings(Protocol):
    """The player's settings that change how events are shown."""

    @property
    def speed(self) -> str: ...

    @property
    def voices(self) -> bool: ...

    @property
    def auto_pass(self) -> bool: ...


class Playback:
    """Holds the events that are still to be shown. The session decides when to go on."""

    def __init__(
        self,
        shell: Shell,
        table: Table[Any, Any],
        settings: Callable[[], PlaybackSettings],
        resume_point: ResumePoint,
    ) -> None:
        self._shell = shell
        self._table = table
        self._settings = settings
        self._resume_point = resume_point
        self._frames: deque[Frame] = deque()
        self._seats: tuple[Seat, ...] = ()
        self._steps: deque[tuple[Scene[Any], AnimationStep]] = deque()
        #: The step on the screen. It stays while bots think, so that nothing flickers.
        self._scene: Scene[Any] | None = None
        #: Whether the player would miss nothing if the present wait were cut short.
        self.is_routine = False
        #: Whether the player has asked to skip everything up to the next decision.
        self.skips_all = False

    @property
    def is_showing(self) -> bool:
        return self._scene is not None

    @property
    def has_more(self) -> bool:
        return bool(self._steps or self._frames)

    @property
    def events_left(self) -> int:
        return len(self._frames)

    def scene(self) -> Scene[Any] | None:
        """Return the step on the screen, under the settings as they are now."""
        return self._scene and replace(self._scene, t=self._shell.t, voices=self._settings().voices)

    def add(self, frames: Iterable[Frame], seats: tuple[Seat, ...]) -> None:
        self._seats = seats
        self._frames.extend(frames)

    def start_next_step(self, *, skip_routine: bool) -> int:
        """Put the next step on the screen and return its milliseconds, or 0 if none is left.

        A step that is skipped or takes no time is only read out.
        """
        while self._load_steps():
            scene, step = self._steps.popleft()
            if step.starts_sequence:
                self._resume_point.mark(1 + self.events_left)
            for words in filter(None, (step.text, step.line)):
                self._shell.device.announce(self._shell.t(words))
            if self.skips_all or (skip_routine and step.routine):
                continue
            if step.cue:
                self._shell.cue(step.cue)
            if step.milliseconds:
                self._scene = scene
                self.is_routine = step.routine
                return int(step.milliseconds * PACE[self._settings().speed])
        return 0

    def _load_steps(self) -> bool:
        """Work out the next event's steps when they are needed. Return whether there is a step."""
        while self._frames and not self._steps:
            event, view = self._frames.popleft()
            voices = self._settings().voices
            scene = Scene(view, self._shell.t, self._seats, event=event, voices=voices)
            for index, step in enumerate(self._table.animation_steps(scene)):
                self._steps.append((replace(scene, step_index=index), step))
        return bool(self._steps)

    def hide(self) -> None:
        """Take the last step off the screen."""
        self._scene = None
        self.skips_all = False

    def clear(self) -> None:
        """Hide the last step, and drop all that was still to come."""
        self._frames.clear()
        self._steps.clear()
        self.hide()
