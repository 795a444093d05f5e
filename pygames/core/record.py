"""The record: all that is stored of a game. ``pygames.records`` reads and writes its format."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from pygames.core.options import Value
from pygames.core.reading import MEGABYTE, clean_text, fields, optional

MAX_BYTES = MEGABYTE
#: Deal numbers and seeds stay exact in JavaScript and in spreadsheets.
MAX_NUMBER = 10**15 - 1

DeckRows = tuple[dict[str, str], ...]
#: A player's own cards, or the id of a deck that ships. None is the game's first.
DeckChoice = DeckRows | str | None


class Seat(NamedTuple):
    role: str
    name: str = ""
    #: A bot's level, or nothing for a person.
    bot: str = ""
    #: Whether that bot plays for a person. It is not stored: ``shown_seats`` works it out.
    stands_in: bool = False


class Handover(NamedTuple):
    """A seat has changed hands in the middle of a game. This is who had it until then."""

    seat: int
    #: How many of the game's moves had been made.
    moves: int
    name: str
    bot: str


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    rules: dict[str, Value] = field(default_factory=dict)
    #: Empty for a solitaire.
    seats: tuple[Seat, ...] = ()
    deck: DeckChoice = None
    #: Every decision and every chance outcome, in the game's notation.
    moves: tuple[str, ...] = ()
    #: The dealer's number. Never shown to a bot.
    deal: int | None = None
    bot_seed: int | None = None
    #: Tells this game from all others in the history and in backups.
    id: str = ""
    #: What the game itself notes, under the names that its manifest declares.
    notes: dict[str, str] = field(default_factory=dict)
    assisted: bool = False
    #: Whether a table of several people has switched hints on.
    hints: bool = False
    resigned: bool = False
    #: Several people have sat here, so the curtain stays even if bots now hold their seats.
    hot_seat: bool = False
    #: In order. ``seats`` says who has each seat since.
    handovers: tuple[Handover, ...] = ()

    @property
    def people(self) -> list[int]:
        """The seats that people hold. A solitaire lists no seats, and has one player."""
        if not self.seats:
            return [0]
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def shared(self) -> bool:
        """Whether several people sit here, or have."""
        return self.hot_seat or len(self.people) > 1


def read_rows(source: list[object]) -> DeckRows:
    rows = (fields(row, "deck") for row in source)
    return tuple(
        {clean_text(name): clean_text(optional(row, name, str) or "") for name in row}
        for row in rows
    )


class Placing(NamedTuple):
    """How one of several people did."""

    role: str
    #: As it was shown. Empty if none was given.
    name: str
    score: int
    won: bool


class LeaderboardRow(NamedTuple):
    """How one person has done over several games."""

    #: The role and the spelling of the latest game.
    role: str
    name: str
    played: int = 0
    won: int = 0
    points: int = 0


class OwnSeat(NamedTuple):
    """Where the person at this device sat, in a game with a phone each."""

    seat: int
    #: False if the seat's result is somebody else's or a bot's, or if the host ended the game.
    counts: bool = True


class Result(NamedTuple):
    """How a game came out. It outlives the record, so deleting one leaves the statistics true."""

    id: str
    game: str
    #: Seconds since 1970.
    finished: int
    #: Orders the games that finished within one second.
    serial: int
    #: Tells this ending from another of the same game, reached after an undo.
    ending: str
    level: str
    won: bool
    #: The best person's. None if the game was resigned.
    score: int | None
    assisted: bool
    #: The record's, unless others may have played it.
    notes: dict[str, str]
    #: False for a second ending, and for a game whose result is not this device's player's.
    counted: bool
    #: Of a game that several people sat at and played out.
    placings: tuple[Placing, ...] = ()
    #: This device's, where each had one. Then ``won`` and ``score`` are that seat's.
    seat: int | None = None
    #: An index of ``Progress.grades``.
    grade: int | None = None
    #: What it achieved, in words that the game's ``count`` understands.
    achievements: tuple[str, ...] = ()
    #: The winning streak that it made, where a restore has since put a loss in the middle of that.
    streak: int = 0
