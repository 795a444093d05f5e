"""What happens at the table, as everybody may know it. The view just after tells the rest."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import Throw


@dataclass(frozen=True, slots=True)
class Dealt:
    season: int


@dataclass(frozen=True, slots=True)
class FirstCardsShown:
    season: int


@dataclass(frozen=True, slots=True)
class IncidentOpened:
    incident: int
    barred: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Declared:
    seat: int
    dice: str


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    throws: tuple[Throw, ...]


@dataclass(frozen=True, slots=True)
class Won:
    seat: int
    #: 1 or 2.
    place: int
    card: Card


@dataclass(frozen=True, slots=True)
class DeadHeat:
    seats: tuple[int, ...]
    place: int


@dataclass(frozen=True, slots=True)
class Unclaimed:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Casualty:
    seat: int


@dataclass(frozen=True, slots=True)
class Martyred:
    seat: int
    bonus: int


@dataclass(frozen=True, slots=True)
class MastermindChecked:
    seat: int
    card: Card
    arrested: bool


@dataclass(frozen=True, slots=True)
class StyleShown:
    seat: int
    stand: tuple[Card, ...]
    coop: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class SeasonEnded:
    season: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    all_martyrs: bool


Event = (
    Dealt
    | FirstCardsShown
    | IncidentOpened
    | Declared
    | Rolled
    | Won
    | DeadHeat
    | Unclaimed
    | Discarded
    | Casualty
    | Martyred
    | MastermindChecked
    | StyleShown
    | SeasonEnded
    | GameEnded
)
