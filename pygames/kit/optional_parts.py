"""The parts of a manifest that a game may leave out. It subclasses those that it wants."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from pygames.core.errors import RecordError, quote
from pygames.core.reading import MEGABYTE, normalise

if TYPE_CHECKING:
    from pygames.core.bots import Bot
    from pygames.core.messages import Message, Translator
    from pygames.core.options import Value
    from pygames.core.record import Record, Result
    from pygames.kit.decks import DeckReading, NamedDeck
    from pygames.kit.exercise import Exercise
    from pygames.kit.html import Html
    from pygames.kit.screen import Shell, Tile

#: What a player is about to do: take help, give up, or undo the last move of a finished game.
CostlyAct = Literal["help", "resign", "undo_end"]


class StoredData:
    """What a game stores besides plain records."""

    #: The game's own fields of a record, each with the pattern of its text.
    notes: Mapping[str, str] = {}
    #: The notes that every stored result has, even empty and in another game, for older releases.
    notes_of_every_result: Sequence[str] = ()
    #: The kinds of item that players save for this game, such as decks.
    item_kinds: Sequence[str] = ()
    #: The newest format that the game's records can have, and a newer one if its items can.
    newest_format = 1
    newest_item_format = 1

    def format_of(self, record: Record) -> int:
        """Return the oldest format whose readers understand all of a record."""
        return 1

    def format_of_item(self, kind: str, item: Any) -> int:
        return 1

    def read_item(self, kind: str, data: dict[str, Any]) -> object:
        """Check and return a stored item, which ``data`` holds under its kind."""
        return data.get(kind)


class RuleNames(ABC):
    """The names of a game's sets of rules, if its players can make their own."""

    #: The levels of the statistics at which games under any changed rules are counted together.
    mixed_levels: Container[str]

    @abstractmethod
    def name(self, shell: Shell, rules: Mapping[str, Value], given: str) -> str:
        """Name these rules in a few words. ``given`` is a record's ``rules_name``, if any."""


class PlayingStyles:
    """The ways to play that a bot of any of LEVELS can have. ``<id>.styles`` names each."""

    #: The styles of the rivals whom players meet.
    characters: Sequence[str] = ()
    #: The styles that only serve a study.
    scripts: Sequence[str] = ()

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.characters, *self.scripts)

    def bot(self, style: str, level: str) -> Bot:
        raise NotImplementedError

    def dealt_again(self, rematch: Record, shell: Shell) -> Record:
        """Deal new styles to a rematch's rivals, since the last game's ending gave theirs away."""
        return rematch


class Decks(ABC):
    """The decks that ship with a game, and the deck files that it reads."""

    #: Each deck's id, with the key of its name. A record that names none means the first.
    built_in: Mapping[str, str]
    #: The columns that ``pygames deck`` shows.
    columns: Sequence[str]
    #: No deck file of any kind is larger than this.
    max_file_bytes = 10 * MEGABYTE

    def named(self, name: str) -> str | None:
        """Return a built-in deck's id as a record holds it, which is None for the first."""
        if normalise(name) not in self.built_in:
            choices = list(self.built_in)
            raise RecordError("core.errors.unknown_deck", name=quote(name), choices=choices)
        return None if normalise(name) == next(iter(self.built_in)) else normalise(name)

    @abstractmethod
    def read_file(self, data: bytes, encoding: str | None = None) -> list[DeckReading]:
        """Return each way in which a deck file can be read, the likeliest first."""

    @abstractmethod
    def read_story(self, data: Mapping[str, object]) -> dict[str, str]:
        """Return a record's ``story``, without whatever the game does not know."""

    @abstractmethod
    def saved(self, shell: Shell) -> list[NamedDeck]:
        """List the player's own decks that can be played."""


class Progress:
    """What a player earns over many games, and the special games in which it is earned."""

    #: The sets of words that ``count`` fills, each with a word's pattern. No two games share one.
    lists: Mapping[str, str] = {}
    #: The grades from the worst to the best. A game that has them shows them in place of a score.
    grades: Sequence[str] = ()

    def grade(self, finished: Record, state: Any) -> int | None:
        """Return a finished game's index in ``grades``."""
        return None

    def achievements(self, finished: Record, state: Any) -> tuple[str, ...]:
        """Return what a game's result must remember for ``count``, as words of a-z and digits."""
        return ()

    def count(self, lists: dict[str, set[str]], result: Result) -> None:
        """Add one more result to the lists. They can always be counted again from the results."""

    def single_try(self, result: Result) -> str:
        """Return a key for a challenge at which only one try counts, such as a day's deal.

        No two games share a key.
        """
        return ""

    def costs(self, notes: Mapping[str, str], act: CostlyAct) -> list[Message]:
        """Say what progress the player would lose by this act in an unassisted game."""
        return []

    def is_repeatable(self, record: Record) -> bool:
        """Whether a game is meant to be tried again and again, without becoming assisted."""
        return False

    def way_back(self, record: Record) -> str:
        """Return the route to which the arrow on a game's table leads."""
        return "/"

    def briefing(self, record: Record, shell: Shell) -> Html | None:
        """Draw what a game asks for besides winning, for the top of its menu."""
        return None

    def hint_bot(self, record: Record) -> Bot | None:
        """Return the bot that gives a game's hints, if that game asks for more than a win."""
        return None

    def warning(self, record: Record) -> Message | None:
        """Return what the player must be told whenever this unfinished game's table opens."""
        return None

    def summary_after(self, finished: Record, view: Any, shell: Shell) -> Html | None:
        """Draw how the player's progress stands, to lead the ending of a game that bears on it."""
        return None

    def next_link(self, finished: Record, shell: Shell) -> Tile | None:
        """Return where the ending of a repeatable game leads, in place of a rematch."""
        return None

    def next_to_play(self, shell: Shell) -> Tile | None:
        """Return where the game's cover leads after the tutorial, in place of a new game."""
        return None

    def home_tiles(self, shell: Shell) -> list[Tile]:
        """Return today's things to play, once the player has a reason to see them."""
        return []

    def exercise(self, shell: Shell, path: Sequence[str]) -> Exercise | None:
        """Return the puzzle at ``#/<id>/<path...>``, if there is one."""
        return None


class Sharing:
    """Deals that can be passed on, played again and shown solved."""

    def deal_route(self, record: Record) -> str | None:
        """Return the route at which a friend can play this game's deal."""
        return None

    def share_line(self, t: Translator, finished: Record, view: Any, link: str) -> str:
        """Write the text that goes with the link to a finished game's deal. It spoils nothing."""
        return link

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        """Pick the deal for a rematch, if it should be of the same kind as the last one."""
        return None

    def solution(self, finished: Record, shell: Shell) -> Record | None:
        """Return a known win of this game's deal."""
        return None
