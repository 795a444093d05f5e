"""The components: incident cards, action cards, detectives and dice."""

from __future__ import annotations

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
#: What each action card adds to power.
NUMBERS = (0, 1, 2, 3, 4, 5, 6, 0)
SCOTCH_IN_A_CLASH = (0, 1, 2, 3, 4, 5, 6, 3)

#: In the order of their registration numbers.
DETECTIVES = ("scotch", "wolf", "hibachi", "lloyd", "dokaben")

SEASONS = 3
INCIDENTS = 5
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


def action_name(card: int) -> str:
    return "H" if card == HERO else str(card)


def still_held(placed: tuple[int, ...]) -> list[int]:
    """The action cards left after these are placed, in rising order."""
    held = list(ACTION_CARDS)
    for card in placed:
        held.remove(card)
    return held
