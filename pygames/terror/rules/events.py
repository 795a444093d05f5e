"""The public events of a game. Any further details are in the view just after each."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.game import compared_by_class
from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import Throw


@compared_by_class
class Dealt(NamedTuple):
    season: int


@compared_by_class
class FirstCardsShown(NamedTuple):
    season: int


@compared_by_class
class IncidentOpened(NamedTuple):
    incident: int
    barred: tuple[int, ...]


@compared_by_class
class Declared(NamedTuple):
    seat: int
    dice: str


@compared_by_class
class Rolled(NamedTuple):
    seat: int
    throws: tuple[Throw, ...]


@compared_by_class
class Won(NamedTuple):
    seat: int
    #: 1 or 2.
    place: int
    card: Card


@compared_by_class
class DeadHeat(NamedTuple):
    seats: tuple[int, ...]
    place: int


@compared_by_class
class Unclaimed(NamedTuple):
    cards: tuple[Card, ...]


@compared_by_class
class Discarded(NamedTuple):
    seat: int
    card: Card


@compared_by_class
class Casualty(NamedTuple):
    seat: int


@compared_by_class
class Martyred(NamedTuple):
    seat: int
    bonus: int


@compared_by_class
class MastermindChecked(NamedTuple):
    seat: int
    card: Card
    arrested: bool


@compared_by_class
class StyleShown(NamedTuple):
    seat: int
    stand: tuple[Card, ...]
    coop: tuple[Card, ...]


@compared_by_class
class SeasonEnded(NamedTuple):
    season: int


@compared_by_class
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
