"""What happens, told at the moment when the state shows it."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import ClosedCase
from pygames.noir.rules.steps import Area, Cause, Ending


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: int


@dataclass(frozen=True, slots=True)
class VictimFound:
    victim: Card
    cause: Cause


@dataclass(frozen=True, slots=True)
class Drawn:
    card: Card
    #: The leads or, during set-up, the hand.
    to: Area


@dataclass(frozen=True, slots=True)
class CheckCalled:
    """A sanity check is due, for an effect or for a long case."""

    long_case: bool


@dataclass(frozen=True, slots=True)
class Checked:
    """A sanity check drew this card. If ``mad`` it is in the madness area, else discarded."""

    card: Card
    mad: bool


@dataclass(frozen=True, slots=True)
class Taken:
    """A card came into the hand."""

    card: Card
    source: Area


@dataclass(frozen=True, slots=True)
class Played:
    card: Card
    victim: Card
    source: Area
    #: Whether the expert opened its lock.
    expert: bool


@dataclass(frozen=True, slots=True)
class Discarded:
    card: Card
    source: Area
    #: The discard pile or the time area.
    to: Area


@dataclass(frozen=True, slots=True)
class Closed:
    case: ClosedCase


@dataclass(frozen=True, slots=True)
class Swapped:
    """``card`` left the hand for ``area``, and ``other`` came from there."""

    card: Card
    other: Card
    area: Area


@dataclass(frozen=True, slots=True)
class Shuffled:
    """``count`` cards of ``source`` went into the deck. After a search the source is the deck."""

    source: Area
    count: int


@dataclass(frozen=True, slots=True)
class TimeCleared:
    """Time ran out and brought its victim; now its cards have gone to the discard pile."""

    count: int


@dataclass(frozen=True, slots=True)
class Declined:
    step: str


@dataclass(frozen=True, slots=True)
class Ended:
    result: Ending


Event = (
    TurnBegan
    | VictimFound
    | Drawn
    | CheckCalled
    | Checked
    | Taken
    | Played
    | Discarded
    | Closed
    | Swapped
    | Shuffled
    | TimeCleared
    | Declined
    | Ended
)
