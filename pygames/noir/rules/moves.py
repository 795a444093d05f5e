"""The moves. A case is named by its victim."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.noir.rules.cards import Card


@dataclass(frozen=True, slots=True)
class DrawVictim:
    victim: Card


@dataclass(frozen=True, slots=True)
class Draw:
    card: Card


@dataclass(frozen=True, slots=True)
class Take:
    """Put the lead in the hand."""


@dataclass(frozen=True, slots=True)
class Play:
    victim: Card
    #: A hand card, for which the lead is discarded. None plays the lead itself.
    card: Card | None = None
    #: Whether the expert opens its lock.
    key: bool = False


@dataclass(frozen=True, slots=True)
class Close:
    victim: Card
    #: The puzzles that go to the big picture. Their order means nothing, so they get sorted.
    puzzles: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "puzzles", tuple(sorted(self.puzzles)))


@dataclass(frozen=True, slots=True)
class Pass:
    """Discard the lead."""


@dataclass(frozen=True, slots=True)
class Swap:
    """The expert lets a hand card and a clue elsewhere take each other's places."""

    card: Card
    other: Card


@dataclass(frozen=True, slots=True)
class Choose:
    card: Card


@dataclass(frozen=True, slots=True)
class Accept:
    """Agree to shuffle the discard pile or the time area into the deck."""


@dataclass(frozen=True, slots=True)
class Decline:
    """Refuse what is optional."""


Move = DrawVictim | Draw | Take | Play | Close | Pass | Swap | Choose | Accept | Decline
