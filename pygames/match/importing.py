"""Imports code one module at a time, so that the page can answer a tap in between.

An import cannot pause. So it is given up at the first of our modules that is not loaded yet, and
tried again once that one is. Little is lost, because a module's imports stand at its top.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TypeVar

from pygames.core.bots import Thinking

T = TypeVar("T")


class _NotLoaded(BaseException):
    """Stops an import. It is no Exception, so that the importing code cannot catch it as one."""

    def __init__(self, module: str) -> None:
        self.module = module


class _Gate:
    """A finder for ``sys.meta_path`` that stops the import of our modules, except those named."""

    def __init__(self, allowed: tuple[str, ...]) -> None:
        self._allowed = allowed

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name.startswith("pygames.") and name not in self._allowed:
            raise _NotLoaded(name)


def import_in_steps(load: Callable[[], T], importing: tuple[str, ...] = ()) -> Thinking[T]:
    """Return what ``load`` returns, and pause around each module that it has to import.

    ``load`` may be called many times. ``importing`` names the modules that are waiting for it.
    """
    gate = _Gate(importing)
    while True:
        sys.meta_path.insert(0, gate)
        try:
            return load()
        except _NotLoaded as stop:
            module = stop.module
        finally:
            sys.meta_path.remove(gate)
        yield
        yield from import_in_steps(partial(import_module, module), (*importing, module))
        yield
