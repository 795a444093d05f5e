"""What a game gives the shell in order to accompany a table that plays with real cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from pygames.core.game import DEALER
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Child
from pygames.kit.screen import Sheet, Shell, Tile
from pygames.kit.table import Scene, Table


@dataclass(frozen=True, slots=True)
class Entry:
    """One of a record's ``entries``. It is no seat's own move, so it counts as the dealer's."""

    text: str
    seat: ClassVar[int] = DEALER


class Followed(NamedTuple):
    """What a record's entries come to."""

    #: The record, with the moves and the unknown cards that follow from them.
    record: Record
    #: What the companion's table is drawn from.
    view: Any
    #: What the last entry led to: events, each with the game's view just after it.
    news: Sequence[tuple[object, Any]]


class CompanionTable(Table[Any, Entry]):
    """Asks for entries. Once the game is over, it is given the game's own views."""

    takes_entries = True

    @abstractmethod
    def keys_shown(self, scene: Scene[Any]) -> object:
        """Return a value that changes when other keys appear, to keep a double tap from them."""

    @abstractmethod
    def tools(self, scene: Scene[Any]) -> Child:
        """Draw the top bar's buttons for an unfinished game."""

    @abstractmethod
    def list_of_entries(self, scene: Scene[Any]) -> Sheet:
        """Draw the sheet from which any entry of an unfinished, followed game is corrected."""

    @abstractmethod
    def menu_buttons(self, scene: Scene[Any]) -> Child:
        """Draw what the table adds to an unfinished game's menu."""


class Companion(ABC):
    @abstractmethod
    def tiles(self, t: Translator) -> list[Tile]:
        """Return the ways to start a game with real cards, for the home page."""

    @abstractmethod
    def tidy_entries(self, entries: Iterable[str]) -> tuple[str, ...]:
        """Return typed entries in the letter case and the spacing that the table writes."""

    @abstractmethod
    def follow(self, record: Record) -> Followed: ...

    @abstractmethod
    def table(self, shell: Shell) -> CompanionTable: ...

    @abstractmethod
    def is_score_sheet(self, record: Record) -> bool:
        """Whether only a game's result is entered, and none of its moves."""

    @abstractmethod
    def reopened(self, finished: Record) -> Record:
        """Return a finished game as it was before its final count, so that it can be corrected."""

    @abstractmethod
    def rematch(self, record: Record) -> Record:
        """Return a new game with the same players, rules and tool."""

    @abstractmethod
    def new_route(self, record: Record) -> str:
        """Return the route of the set-up of another game like this one."""
