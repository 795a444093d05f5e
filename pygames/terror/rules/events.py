"""What happens at the table, as everybody may know it. The view just after tells the rest."""

from __future__ import annotations

from typing import NamedTuple

from pygames.terror.rules.cards import Card
from pygames.terror.rules.contest import Throw


class Dealt(NamedTuple):
    season: int


class FirstCardsShown(NamedTuple):
    season: int


class IncidentOpened(NamedTuple):
    incident: int
    barred: tuple[int, ...]


class Declared(NamedTuple):
    seat: int
    dice: str


class Rolled(NamedTuple):
    seat: int
    throws: tuple[Throw, ...]


class Won(NamedTuple):
    seat: int
    #: 1 or 2.
    place: int
    card: Card


class DeadHeat(NamedTuple):
    seats: tuple[int, ...]
    place: int


class Unclaimed(NamedTuple):
    cards: tuple[Card, ...]


class Discarded(NamedTuple):
    seat: int
    card: Card


class Casualty(NamedTuple):
    seat: int


class Martyred(NamedTuple):
    seat: int
    bonus: int


class MastermindChecked(NamedTuple):
    seat: int
    card: Card
    arrested: bool


class StyleShown(NamedTuple):
    seat: int
    stand: tuple[Card, ...]
    coop: tuple[Card, ...]


class SeasonEnded(NamedTuple):
    season: int


class GameEnded(NamedTuple):
    all_martyrs: bool
