"""All that the rest of the program knows of a game. Each piece is imported when it is asked for.

The catalogue ``<id>.cover`` holds the game's ``title``, ``short``, ``subtitle``, ``blurb`` and
``credit``.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygames.core.bots import BOT_LEVELS
from pygames.kit.optional_parts import (
    Decks,
    PlayingStyles,
    Progress,
    RuleNames,
    Sharing,
    StoredData,
)

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Translator
    from pygames.core.options import Value
    from pygames.core.record import Record
    from pygames.kit.companion import Companion
    from pygames.kit.html import Html
    from pygames.kit.lobby import Lobby
    from pygames.kit.measures import Metrics
    from pygames.kit.playtesting import Playtesting
    from pygames.kit.print_kit import PrintKit
    from pygames.kit.screen import Screen, Shell, Tile
    from pygames.kit.table import Lesson, Table


class Manifest(ABC):
    id: str
    #: The links in the game's credit, each a label and an address.
    links: Sequence[tuple[str, str]] = ()
    #: The name of the field that holds a seat's role in a record. A solitaire has none.
    role_field = ""
    #: Goes up whenever any bot would move differently, so that the lab never pools two kinds.
    bots_version = 1
    #: The rows of the statistics, in order, each with the key of its name.
    levels: Mapping[str, str] = {
        **{level: f"kit.common.level_{level}" for level in BOT_LEVELS},
        "people": "shell.statistics.level_people",
    }
    #: The route of the editor of rule sets, if the game has one.
    editor_route = ""
    #: The route of a print kit that has a rulebook. The rules page links to it.
    print_route = ""
    #: Where a newcomer goes after the tutorial, under the game's own address.
    after_tutorial = "new"
    #: Arguments for a command's ``--help`` to show, by command.
    examples: Mapping[str, str] = {}

    # The core, which every game has.

    @abstractmethod
    def game(self) -> AnyGame: ...

    @abstractmethod
    def bot(self, level: str) -> Bot:
        """Return the bot of one of LEVELS. The hard one also gives the page's hints."""

    @abstractmethod
    def coach(self) -> Coach: ...

    @abstractmethod
    def metrics(self) -> Metrics: ...

    @abstractmethod
    def cover(self) -> Html:
        """Draw the game's picture for the home page."""

    @abstractmethod
    def table(self) -> Table[Any, Any]: ...

    @abstractmethod
    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        """Return the screen at ``#/<id>/<path...>``. Every game has ``new``, its set-up."""

    @abstractmethod
    def rulebook(self, t: Translator, rules: Mapping[str, Value]) -> Html: ...

    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """Return the games of the tutorial, in order."""

    def level_of(self, record: Record) -> str:
        """Say which of ``levels`` a game counts under. By default it is the strongest bot's."""
        contenders = record.seats[: self.game().contenders(record.rules, len(record.seats))]
        bots = [seat.bot for seat in contenders if seat.bot]
        return max(bots, key=BOT_LEVELS.index, default="people")

    # The optional parts. These defaults offer nothing.

    stored_data = StoredData()
    progress = Progress()
    sharing = Sharing()
    styles = PlayingStyles()
    decks: Decks | None = None
    rule_names: RuleNames | None = None
    companion: Companion | None = None
    playtesting: Playtesting | None = None
    #: Whether ``lobby`` returns one. The home page asks this, to save importing the lobby.
    has_lobby = False

    def is_mixed_level(self, level: str) -> bool:
        """Whether one of ``levels`` counts games under different rules together."""
        return self.rule_names is not None and level in self.rule_names.mixed_levels

    def editors(self, t: Translator) -> list[Tile]:
        """Return the game's tools for designers, which the home page lists beside the lab."""
        return []

    def lobby(self) -> Lobby | None:
        """Return the game's lobby, if it can be played with a phone each at ``#/<id>/host``."""
        return None

    def print_kit(self, shell: Shell, path: Sequence[str]) -> PrintKit | None:
        """Return the kit at ``#/<id>/print/<path...>``, if the game can be printed."""
        return None
