"""The types that store a game and its result. ``pygames.records`` reads and writes a record."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.options import Value
from pygames.core.reading import MEGABYTE, clean_name, clean_text, json_object, normalise, optional

MAX_BYTES = MEGABYTE
#: Deal numbers and seeds stay exact in JavaScript and in spreadsheets.
MAX_NUMBER = 10**15 - 1
LONGEST_RULES_NAME = 40

DeckRows = tuple[dict[str, str], ...]
#: A player's own cards, or the id of a built-in deck. None means the game's first deck.
DeckChoice = DeckRows | str | None


class Seat(NamedTuple):
    role: str
    name: str = ""
    #: A bot's level. It is empty for a person.
    bot: str = ""
    #: Whether that bot plays for a person. It is not stored: ``shown_seats`` works it out.
    stands_in: bool = False
    #: That bot's playing style, if it has one. Players learn it when the game is over.
    style: str = ""

    @property
    def styled_bot(self) -> str:
        """The bot as ``level`` or as ``style:level``."""
        return f"{self.style}:{self.bot}" if self.style else self.bot


class Handover(NamedTuple):
    """The player who held a seat until it changed hands in the middle of a game."""

    seat: int
    #: How many of the game's moves had been made.
    moves: int
    name: str
    bot: str


class UnknownCards(NamedTuple):
    """The cards of a move that nobody at a real table saw. The move holds a guess at them."""

    #: The move's number, and the positions of the cards in it. Both are counted from 1.
    move: int
    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    rules: dict[str, Value] = field(default_factory=dict)
    #: Empty for a solitaire.
    seats: tuple[Seat, ...] = ()
    deck: DeckChoice = None
    #: The title, the texts and the cover of a player's own deck. They are only labels.
    story: dict[str, str] = field(default_factory=dict, kw_only=True)
    #: Every decision and every chance outcome, in the game's notation.
    moves: tuple[str, ...] = ()
    #: The seed of all the dealer's moves. It is never shown to a bot.
    deal: int | None = None
    bot_seed: int | None = None
    #: Identifies this game in the history and in backups.
    id: str = ""
    #: The game's own extra fields, under the names that its manifest declares.
    notes: dict[str, str] = field(default_factory=dict)
    assisted: bool = False
    #: Whether a table of several people has switched hints on.
    hints: bool = False
    resigned: bool = False
    #: Several people have sat here, so the curtain stays even if bots now hold their seats.
    hot_seat: bool = False
    #: The seats' earlier players, oldest first. ``seats`` has the present ones.
    handovers: tuple[Handover, ...] = ()
    #: A preset's id, or the name that a player gave the rules. It is only a label.
    rules_name: str = ""
    #: Whether the game was played on a table with real cards, and only entered here.
    real_cards: bool = False
    #: All that was tapped in at that table, corrections included. The moves follow from it.
    entries: tuple[str, ...] = ()
    unknown: tuple[UnknownCards, ...] = ()

    @property
    def people(self) -> list[int]:
        """The seats that people hold. A solitaire lists no seats, and has one player."""
        if not self.seats:
            return [0]
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def shared(self) -> bool:
        """Whether several people play this game, or did earlier."""
        return self.hot_seat or len(self.people) > 1


def deal_number(text: str) -> int:
    """Read a deal number as typed or pasted, perhaps with a # or with its digits in groups."""
    number = normalise(text).removeprefix("#").strip()
    digits = re.sub("[ ,]", "", number)
    # "4,5" is no way to write 45: a group has three digits.
    is_number = re.fullmatch("[0-9]+|[0-9]{1,3}([ ,][0-9]{3})+", number)
    if not is_number or len(digits) > len(str(MAX_NUMBER)):
        raise RecordError("core.errors.bad_deal_number", text=quote(text), most=MAX_NUMBER)
    return int(digits)


def clean_rules_name(text: str) -> str:
    """Clean the name of a set of rules, and cut it short if a record cannot hold it."""
    name = clean_name(text)
    return name if len(name) <= LONGEST_RULES_NAME else f"{name[: LONGEST_RULES_NAME - 1]}…"


def read_rows(source: list[object]) -> DeckRows:
    rows = (json_object(row, "deck") for row in source)
    return tuple(
        {clean_text(name): clean_text(optional(row, name, str) or "") for name in row}
        for row in rows
    )


class Placing(NamedTuple):
    """One person's score in a game among several people."""

    role: str
    #: The name as it was shown. It is empty if none was given.
    name: str
    score: int
    won: bool


class LeaderboardRow(NamedTuple):
    """One person's totals over several games."""

    #: The role, and the spelling of the name, are those of the latest game.
    role: str
    name: str
    played: int = 0
    won: int = 0
    points: int = 0


class OwnSeat(NamedTuple):
    """The seat of the person at this device, in a game with a phone each."""

    seat: int
    #: False if the seat's result is somebody else's or a bot's, or if the host ended the game.
    counts: bool = True


class Result(NamedTuple):
    """The outcome of a finished game. The statistics keep it even if the record is deleted."""

    id: str
    game: str
    #: Seconds since 1970.
    finished: int
    #: Orders the games that finished within one second.
    serial: int
    #: A fingerprint that tells apart endings of the same game, which an undo makes possible.
    ending: str
    level: str
    won: bool
    #: The best score of any person. It is None if the game was resigned.
    score: int | None
    assisted: bool
    #: The record's notes, unless others may have played the game.
    notes: dict[str, str]
    #: False for a second ending, and for a game whose result is not this device's player's.
    counted: bool
    #: Each person's score, if several people played the game to its end.
    placings: tuple[Placing, ...] = ()
    #: This device's seat in a game with a phone each. ``won`` and ``score`` are then that seat's.
    seat: int | None = None
    #: An index of ``Progress.grades``.
    grade: int | None = None
    #: What the player achieved, in words that the game's ``count`` understands.
    achievements: tuple[str, ...] = ()
    #: The winning streak that this game reached, if a restored loss has since broken that streak.
    streak: int = 0
    #: The rules and their name, at one of ``RuleNames.mixed_levels``. They are empty if not known.
    rules: Mapping[str, Value] = {}
    rules_name: str = ""
