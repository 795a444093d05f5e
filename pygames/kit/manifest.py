"""All that the rest of the program knows of a game. Each part is imported when it is asked for.

The catalogue ``<id>.cover`` holds the game's ``title``, ``short``, ``subtitle``, ``blurb`` and
``credit``.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from pygames.core.bots import BOT_LEVELS
from pygames.core.errors import RecordError, quote
from pygames.core.reading import fold

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Message, Translator
    from pygames.core.options import Value
    from pygames.core.record import Record, Result
    from pygames.kit.decks import DeckReading
    from pygames.kit.exercise import Exercise
    from pygames.kit.html import Html
    from pygames.kit.lobby import Lobby
    from pygames.kit.measures import Metrics
    from pygames.kit.screen import Screen, Shell, Tile
    from pygames.kit.table import Lesson, Table

#: Taking help, giving up, or undoing the last move of a game that has ended.
Stake = Literal["help", "resign", "undo_end"]


class Manifest(ABC):
    id: str
    #: For the credits: each a label and an address.
    links: Sequence[tuple[str, str]] = ()
    #: Under which name a record holds a seat's role. A solitaire has none.
    role_field = ""
    #: The game's own fields of a record, each with the pattern of its text.
    notes: Mapping[str, str] = {}
    #: The kinds of item that players keep for this game.
    shelves: Sequence[str] = ()
    #: Where a game with the shelf of rule sets has their editor.
    editor_route = ""
    #: Goes up whenever any bot would move differently, so that the lab never pools two kinds.
    bots_version = 1
    #: The sets of words that ``count`` keeps, each with a word's pattern. No two games share one.
    lists: Mapping[str, str] = {}
    #: The rows of the statistics, in order, each with the key of its name.
    levels: Mapping[str, str] = {
        **{level: f"kit.common.level_{level}" for level in BOT_LEVELS},
        "people": "shell.statistics.level_people",
    }
    #: What ``pygames deck`` shows of each card. Empty unless the game reads deck files.
    deck_columns: Sequence[str] = ()
    #: The newest that its records and items can have. Each is written in the oldest that holds it.
    newest_format = 1
    #: The decks that ship, each with the key of its name. A record that names none means the first.
    decks: Mapping[str, str] = {}
    #: From the worst to the best. A game that has them shows them in place of its score.
    grades: Sequence[str] = ()
    #: Where a newcomer goes after the tutorial, under the game's own address.
    after_tutorial = "new"
    #: By command, arguments for its ``--help`` to show.
    examples: Mapping[str, str] = {}

    @abstractmethod
    def game(self) -> AnyGame: ...

    @abstractmethod
    def bot(self, level: str) -> Bot:
        """For each of LEVELS. The hard one gives the page's hints."""

    @abstractmethod
    def coach(self) -> Coach: ...

    @abstractmethod
    def metrics(self) -> Metrics: ...

    @abstractmethod
    def cover(self) -> Html:
        """The picture on the home page."""

    @abstractmethod
    def table(self) -> Table[Any, Any]: ...

    @abstractmethod
    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        """The screen at ``#/<id>/<path...>``. Every game has ``new``, the way to start."""

    @abstractmethod
    def rulebook(self, t: Translator, rules: Mapping[str, Value]) -> Html: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    def lobby(self) -> Lobby | None:
        """With one, the game has ``#/<id>/host``."""
        return None

    def level_of(self, record: Record) -> str:
        """Which of ``levels`` a game counts under."""
        contenders = record.seats[: self.game().contenders(record.rules, len(record.seats))]
        bots = [seat.bot for seat in contenders if seat.bot]
        return max(bots, key=BOT_LEVELS.index, default="people")

    def format_of(self, record: Record) -> int:
        """The oldest format whose readers understand all of it."""
        return 1

    def format_of_item(self, kind: str, item: Any) -> int:
        return 1

    def deck_named(self, name: str) -> str | None:
        """One of ``decks`` as a record holds it. Raises RecordError."""
        if not self.decks:
            raise RecordError("core.errors.no_decks", game=self.id)
        if fold(name) not in self.decks:
            raise RecordError("core.errors.unknown_deck", name=quote(name), choices=[*self.decks])
        return None if fold(name) == next(iter(self.decks)) else fold(name)

    def grade(self, finished: Record, state: Any) -> int | None:
        """An index of ``grades``."""
        return None

    def achievements(self, finished: Record, state: Any) -> tuple[str, ...]:
        """What its result must keep for ``count``: each a word of letters and digits."""
        return ()

    def is_repeatable(self, record: Record) -> bool:
        """Whether it is meant to be tried again and again, which then does not make it assisted."""
        return False

    def briefing(self, record: Record, shell: Shell) -> Html | None:
        """What this game asks beyond winning, for the top of its menu."""
        return None

    def next_link(self, finished: Record, shell: Shell) -> Tile | None:
        """What the ending of a repeatable game leads to, in place of a rematch."""
        return None

    def home_tiles(self, t: Translator, shell: Shell | None) -> list[Tile]:
        """What there is to do today. Without a shell it is for the page's first paint."""
        return []

    def exercise(self, shell: Shell, path: Sequence[str]) -> Exercise | None:
        """The one at ``#/<id>/<path...>``, which is asked for before a screen."""
        return None

    def count(self, lists: dict[str, set[str]], result: Result) -> None:  # noqa: B027 - optional
        """Bring ``lists`` up to date with the next result. They are counted again at need."""

    def single_try(self, result: Result) -> str:
        """A name for what was played, if only one try at that counts in the statistics."""
        return ""

    def stakes(self, notes: Mapping[str, str], act: Stake) -> list[Message]:
        """What else this would change in an unassisted game, to be said first."""
        return []

    def read_item(self, kind: str, data: dict[str, Any]) -> object:
        """Check a stored item, which ``data`` holds under its kind. Raises RecordError."""
        return data.get(kind)

    def read_deck(self, data: bytes, encoding: str | None = None) -> list[DeckReading]:
        """Each way in which a deck file can be read, the likeliest first. Raises RecordError."""
        raise RecordError("core.errors.no_decks", game=self.id)

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        """The deal for playing again, if it is to be of the last one's kind and not any at all."""
        return None

    def deal_route(self, record: Record) -> str | None:
        """The route that lets a friend play its deal."""
        return None

    def share_line(self, t: Translator, finished: Record, view: Any, link: str) -> str:
        """What goes out with the link to a finished game's deal. It spoils nothing."""
        return link

    def standing(self, finished: Record, shell: Shell) -> str:
        """For the ending: where this game leaves what ``count`` keeps, if it bears on that."""
        return ""

    def solution(self, finished: Record) -> Record | None:
        """A known win of this deal."""
        return None
