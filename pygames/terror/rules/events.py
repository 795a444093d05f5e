"""What happens at the table, as everybody may know it. The view just after tells the rest."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.game import distinct
from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import Throw


@distinct
class Dealt(NamedTuple):
    season: int


@distinct
class FirstCardsShown(NamedTuple):
    season: int


@distinct
class IncidentOpened(NamedTuple):
    incident: int
    barred: tuple[int, ...]


@distinct
class Declared(NamedTuple):
    seat: int
    dice: str


@distinct
class Rolled(NamedTuple):
    seat: int
    throws: tuple[Throw, ...]


@distinct
class Won(NamedTuple):
    seat: int
    #: 1 or 2.
    place: int
    card: Card


@distinct
class DeadHeat(NamedTuple):
    seats: tuple[int, ...]
    place: int


@distinct
class Unclaimed(NamedTuple):
    cards: tuple[Card, ...]


@distinct
class Discarded(NamedTuple):
    seat: int
    card: Card


@distinct
class Casualty(NamedTuple):
    seat: int


@distinct
class Martyred(NamedTuple):
    seat: int
    bonus: int


@distinct
class MastermindChecked(NamedTuple):
    seat: int
    card: Card
    arrested: bool


@distinct
class StyleShown(NamedTuple):
    seat: int
    stand: tuple[Card, ...]
    coop: tuple[Card, ...]


@distinct
class SeasonEnded(NamedTuple):
    season: int


@distinct
class GameEnded(NamedTuple):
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
