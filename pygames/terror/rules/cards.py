"""The cards: incident cards and action cards."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.terror.options import ACTION_NAMES, HIGHEST, Rules

#: An incident card is its suit and its value, as "R6".
Card = str

SUITS = "RBGYPW"
#: The value of every incident card that a draft can have.
VALUE: dict[Card, int] = {f"{suit}{n}": n for suit in SUITS for n in range(1, HIGHEST + 1)}

TOP, BOTTOM = 0, 1


def incident_cards(rules: Rules) -> tuple[Card, ...]:
    return tuple(f"{suit}{value}" for suit in SUITS for value in rules.suit_values)


def suit_of(card: Card) -> str:
    return card[0]


def suits_of(cards: Iterable[Card]) -> list[str]:
    return [card[0] for card in cards]


def is_mastermind(rules: Rules, card: Card) -> bool:
    return VALUE[card] == rules.mastermind


def mastermind_of(rules: Rules, suit: str) -> Card:
    return f"{suit}{rules.mastermind}"


def action_name(card: int) -> str:
    return ACTION_NAMES[card]


def still_held(rules: Rules, placed: Iterable[int | None]) -> list[int]:
    """The action cards left after these are placed, in rising order. None is face down."""
    held = list(rules.action_cards)
    for card in placed:
        if card is not None:
            held.remove(card)
    return held


def without(cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    """Take cards out, one copy each. Raises ValueError if one is not there."""
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)
