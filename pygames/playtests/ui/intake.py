"""The panel through which games come into the lab."""

from __future__ import annotations

from collections.abc import Callable

from pygames.kit.html import Child
from pygames.kit.screen import Actions, Shell


class Intake:
    is_busy = False

    def __init__(self, shell: Shell, on_change: Callable[[], None]) -> None: ...
    def add_text(self, text: str) -> None: ...
    def leave(self) -> None: ...

    def actions(self) -> Actions:
        return {}

    def draw(self) -> Child:
        return None
