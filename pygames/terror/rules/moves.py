"""The moves. ``notation`` turns them into text and back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from pygames.core.game import DEALER
from pygames.terror.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Deal:
    top: tuple[Card, ...]
    bottom: tuple[Card, ...]
    seat: ClassVar[int] = DEALER


@dataclass(frozen=True, slots=True)
class Roll:
    faces: tuple[int, ...]
    seat: ClassVar[int] = DEALER


@dataclass(frozen=True, slots=True)
class Placement:
    seat: int
    #: One action card for each incident.
    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Challenge:
    seat: int
    #: A key of CHALLENGES, of which "pass" is one.
    dice: str


@dataclass(frozen=True, slots=True)
class Take:
    seat: int
    #: TOP or BOTTOM.
    row: int


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Stand:
    seat: int
    #: These go to Stand, and the other unset cards to Coop. Their order means nothing.
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards, key=str)))


Decision = Placement | Challenge | Take | Discard | Stand
Move = Deal | Roll | Decision
