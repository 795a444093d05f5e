"""The score, at the end or at any time before."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules.cards import SUITS, VALUE, Card

if TYPE_CHECKING:
    from pygames.terror.rules.detective import Detective
    from pygames.terror.view import DetectiveView

SET_SIZE = 3


class Score(NamedTuple):
    cards: int
    assists: int
    sets: int
    martyr: int
    wolf: int

    @property
    def total(self) -> int:
        return sum(self)


def set_bonus(coop: Sequence[Card], assists: int) -> int:
    """A point for each Coop card in a suit of three or more, with the assists placed at best."""
    suits = [card[0] for card in coop]
    # Once there is a set every assist scores, so they go first where most cards lack fewest.
    spare, in_sets, any_set = assists, 0, False
    for count in sorted(map(suits.count, SUITS), reverse=True):
        spare -= max(SET_SIZE - count, 0)
        if spare < 0:
            break
        in_sets += count
        any_set = True
    return in_sets + assists if any_set else 0


def score(rules: Rules, detective: Detective | DetectiveView) -> Score:
    held = detective.unset + detective.stand + detective.coop
    return Score(
        cards=sum(VALUE[card] for card in held),
        assists=rules.assist_value * (detective.unset_assists + detective.coop_assists),
        sets=set_bonus(detective.coop, detective.coop_assists),
        martyr=detective.martyr_bonus,
        wolf=len(detective.stand) if detective.martyr and detective.skill == "wolf" else 0,
    )


def winners(totals: Sequence[int]) -> list[int]:
    """The seats with the highest score."""
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
