"""What cards are worth by the score sheet alone."""

from __future__ import annotations

from itertools import combinations

from pygames.terror.rules import contest
from pygames.terror.rules.cards import VALUE, Card
from pygames.terror.view import View


def will_escape(view: View, seat: int, card: Card) -> bool:
    """Whether this card, won now, would be lost at the mastermind check."""
    return view.rules.checks_masterminds(view.season) and contest.escapes(
        card, view.detectives[seat].stand
    )


def points(view: View, seat: int, card: Card) -> int:
    """What this card, won now, scores in the end, sets aside."""
    return view.rules.assist_value if will_escape(view, seat, card) else VALUE[card]


def stand_choices(unset: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """Every different choice of cards for Stand, the smaller ones first."""
    cards = sorted(unset)
    choices = (c for size in range(len(cards) + 1) for c in combinations(cards, size))
    return list(dict.fromkeys(choices))
