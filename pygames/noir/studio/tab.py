"""One of the studio's tabs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from pygames.core.messages import Translator
from pygames.kit.html import Child
from pygames.kit.screen import Actions, Shell
from pygames.noir.studio.workbench import Workbench

#: Opens the editor of the card with an id. Previous and Next then go through the other ids.
EditCard = Callable[[str, Sequence[str]], None]


class Tab(ABC):
    """A tab lives as long as the deck is open, so its work goes on while another is shown."""

    def __init__(self, shell: Shell, work: Workbench, edit_card: EditCard) -> None:
        self.shell = shell
        self.work = work
        self.edit_card = edit_card

    @property
    def t(self) -> Translator:
        return self.shell.t

    @property
    def is_busy(self) -> bool:
        return False

    @abstractmethod
    def draw(self) -> Child: ...

    @abstractmethod
    def actions(self) -> Actions: ...

    def leave(self) -> None:  # noqa: B027 - an optional hook
        """Called when the deck is closed, to stop timers and workers."""
