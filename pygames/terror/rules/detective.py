"""One detective's cards and condition: as they are, and as a seat may see them."""

from __future__ import annotations

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import NamedTuple

from pygames.terror.rules.cards import Card, without
from pygames.terror.rules.dice import Throw
from pygames.terror.rules.skills import NO_SKILL, Skill

DUMMY = "dummy"


@dataclass(slots=True)
class Detective:
    """One detective's cards and condition. Fields are immutable, so a shallow copy is enough."""

    role: str
    registration: int
    #: The damage that makes a casualty or a martyr, this season.
    damage_limit: int
    #: A dummy places cards and takes up a rank, and does nothing else.
    dummy: bool = False
    #: The skill in force this season, and how many more throws from the lead it allows.
    skill: Skill = NO_SKILL
    leads_left: int = 0
    #: The action cards placed this season, by incident.
    first: tuple[int, ...] = ()
    second: tuple[int, ...] = ()
    #: Power after dice, on each incident of this season at which the detective was present.
    powers: tuple[int, ...] = ()
    #: The number of the first card on the open incident, and the dice thrown on it.
    opening: int = 0
    throws: tuple[Throw, ...] = ()
    damage: int = 0
    flipped: bool = False
    present: bool = True
    martyr: bool = False
    martyr_bonus: int = 0
    unset: tuple[Card, ...] = ()
    unset_assists: int = 0
    #: The secret choice of cards for Stand, until all have chosen.
    chosen: tuple[Card, ...] | None = None
    stand: tuple[Card, ...] = ()
    coop: tuple[Card, ...] = ()
    coop_assists: int = 0

    def copy(self) -> Detective:
        return Detective(*_all_fields(self))

    def set_cards(self, stand: tuple[Card, ...]) -> None:
        """Send these unset cards to Stand, and all the others and the assists to Coop."""
        self.stand += stand
        self.coop += without(self.unset, stand) if stand else self.unset
        self.coop_assists += self.unset_assists
        self.unset = ()
        self.unset_assists = 0
        self.chosen = None


_all_fields = attrgetter(*(field.name for field in fields(Detective)))


class DetectiveView(NamedTuple):
    """A ``Detective`` as a seat sees him. Face-down cards and a rival's choice are None."""

    role: str
    registration: int
    damage_limit: int
    dummy: bool
    skill: Skill
    leads_left: int
    first: tuple[int | None, ...]
    second: tuple[int | None, ...]
    powers: tuple[int, ...]
    opening: int
    throws: tuple[Throw, ...]
    damage: int
    flipped: bool
    present: bool
    martyr: bool
    martyr_bonus: int
    unset: tuple[Card, ...]
    unset_assists: int
    chosen: tuple[Card, ...] | None
    stand: tuple[Card, ...]
    coop: tuple[Card, ...]
    coop_assists: int

    @property
    def persona(self) -> str:
        """The character who is drawn in this seat: the role, or DUMMY for a dummy."""
        return DUMMY if self.dummy else self.role

    def cards_on(self, incident: int) -> list[int | None]:
        """The action cards placed on an incident so far."""
        return [row[incident - 1] for row in (self.first, self.second) if row]


AnyDetective = Detective | DetectiveView


def endurance(detective: AnyDetective) -> int:
    """The further damage at which the detective falls, as a casualty or a martyr."""
    return detective.damage_limit - detective.damage


def falls(detective: AnyDetective) -> bool:
    return endurance(detective) <= 0
