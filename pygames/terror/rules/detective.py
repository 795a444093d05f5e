"""One detective's place at the table."""

from __future__ import annotations

from dataclasses import dataclass, fields
from operator import attrgetter

from pygames.terror.rules.cards import Card
from pygames.terror.rules.contest import Throw


@dataclass(slots=True)
class Detective:
    """Every field is immutable, so that a shallow copy is independent."""

    role: str
    registration: int
    #: The role while skills apply, and otherwise nothing.
    skill: str = ""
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

    def trade_for_assist(self, card: Card) -> None:
        self.unset = without(self.unset, (card,))
        self.unset_assists += 1

    def set_cards(self, stand: tuple[Card, ...]) -> None:
        """Send these unset cards to Stand, and all the others and the assists to Coop."""
        self.stand += stand
        self.coop += without(self.unset, stand) if stand else self.unset
        self.coop_assists += self.unset_assists
        self.unset, self.unset_assists, self.chosen = (), 0, None


_all_fields = attrgetter(*(field.name for field in fields(Detective)))


def without(cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    """Take cards out, one copy each. Raises ValueError if one is not there."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
