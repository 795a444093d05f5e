"""The components: incident cards, action cards and dice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

#: An incident card is its suit and its value, as "R6".
Card = str

SUITS = "RBGYPW"
MASTERMIND = 6
INCIDENT_CARDS: tuple[Card, ...] = tuple(
    f"{suit}{value}" for suit in SUITS for value in (2, 3, 3, 4, MASTERMIND)
)
VALUE: dict[Card, int] = {card: int(card[1]) for card in INCIDENT_CARDS}

#: An action card is its number, or HERO for Hero Time.
HERO = 7
ACTION_CARDS = (0, 0, 1, 2, 3, 3, 4, 5, 6, HERO)


TOP, BOTTOM = 0, 1
FACES = 8


class Die(NamedTuple):
    name: str
    power: int
    damage: int
    #: The cover that cancels this die's damage.
    cover: int


GREEN = Die("green", power=1, damage=1, cover=1)
RED = Die("red", power=2, damage=2, cover=2)

#: What a detective may do in a challenge: the dice, in the order in which a roll lists them.
CHALLENGES: dict[str, tuple[Die, ...]] = {
    "pass": (),
    "green": (GREEN,),
    "red": (RED,),
    "both": (GREEN, RED),
}


#: More cover than this cancels nothing more.
FULL_COVER = max(GREEN.cover, RED.cover)


def suit_of(card: Card) -> str:
    return card[0]


def suits_of(cards: Iterable[Card]) -> list[str]:
    return list(map(suit_of, cards))


def is_mastermind(card: Card) -> bool:
    return VALUE[card] == MASTERMIND


def mastermind_of(suit: str) -> Card:
    return f"{suit}{MASTERMIND}"


def action_name(card: int) -> str:
    return "H" if card == HERO else str(card)


def still_held(placed: tuple[int, ...]) -> list[int]:
    """The action cards left after these are placed, in rising order."""
    held = list(ACTION_CARDS)
    for card in placed:
        held.remove(card)
    return held


def without(cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    """Take cards out, one copy each. Raises ValueError if one is not there."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
