"""Waiting and thinking without holding up the page."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pygames.core.bots import Thinking
from pygames.kit.device import Device

T = TypeVar("T")

#: The clock decides only when to breathe; what is thought does not depend on it.
_SLICE_SECONDS = 0.02


class Timer:
    """One thing to do later. Setting it again, or cancelling it, drops the last."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._pending: object = None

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
        def think_a_slice() -> None:
            until = self._device.clock() + _SLICE_SECONDS
            try:
                next(thinking)
                while self._device.clock() < until:
                    next(thinking)
            except StopIteration as done:
                result = done.value
            else:
                self.after(0, think_a_slice)
                return
            then(result)

        self.after(0, think_a_slice)
