"""Checks and keeps the games that arrive together, and counts what became of them."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.kit.screen import GameStorage
from pygames.playtests import RECEIVED, reading


class Batch:
    def __init__(self, storage: Callable[[str], GameStorage]) -> None:
        self._storage = storage
        #: The game's id and the item's name of everything that has been kept.
        self._kept: set[tuple[str, str]] = set()
        self.files = 0
        #: The games that were new or brought something new, and those that did not.
        self.added = 0
        self.known = 0
        self.problems: list[Message] = []
        self.warnings: list[Message] = []

    def add(self, source: str | Message, candidate: reading.Candidate) -> None:
        """Keep a game, or note what is wrong with it under the name of its source."""
        try:
            game = reading.check(candidate)
        except PygamesError as error:
            self.refuse(source, error.message)
            return
        name = game.key
        self._kept.add((game.record.game, name))
        if self._storage(game.record.game).merge(RECEIVED, name, game.packed()):
            self.added += 1
        else:
            self.known += 1

    def refuse(self, source: str | Message, cause: Message) -> None:
        self.problems.append(Message("kit.common.label_value", label=source, value=cause))

    def warn(self, source: str | Message, warning: Message) -> None:
        self.warnings.append(Message("kit.common.label_value", label=source, value=warning))

    def count_unsaved(self) -> int:
        """Count the games that are only in memory, because storage is full or blocked."""
        return sum(not self._storage(game).is_saved(RECEIVED, name) for game, name in self._kept)
