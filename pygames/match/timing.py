"""Waiting and thinking without holding up the page."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pygames.core.bots import Thinking
from pygames.kit.device import Device

T = TypeVar("T")

#: The clock decides only when a bot pauses. The move that it finds does not depend on the clock.
_SLICE_SECONDS = 0.02
#: A result usually has the page drawn. After a longer slice than this, that gets a turn of its own.
_BRIEF_SECONDS = 0.005


class Timer:
    """Holds one thing to do later. Setting the timer again, or cancelling it, drops that."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._pending: object = None

    @property
    def is_set(self) -> bool:
        return self._pending is not None

    def cancel(self) -> None:
        self._pending = None

    def after(self, milliseconds: int, callback: Callable[[], None]) -> None:
        ticket = self._pending = object()

        def fire() -> None:
            if self._pending is ticket:
                self._pending = None
                callback()

        self._device.later(milliseconds, fire)

    def think(self, thinking: Thinking[T], then: Callable[[T], None]) -> None:
        """Run a long computation in short slices, and pass its result on."""

        def think_a_slice() -> None:
            began = self._device.clock()
            try:
                next(thinking)
                while self._device.clock() - began < _SLICE_SECONDS:
                    next(thinking)
            except StopIteration as done:
                result = done.value
            else:
                self.after(0, think_a_slice)
                return
            if self._device.clock() - began < _BRIEF_SECONDS:
                then(result)
            else:
                self.after(0, lambda: then(result))

        self.after(0, think_a_slice)
