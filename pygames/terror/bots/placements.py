"""The ways to lay five cards on the five incidents, and two ways to choose among them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations

from pygames.core.luck import Rng
from pygames.terror.bots import likings
from pygames.terror.bots.characters import Character
from pygames.terror.bots.draft_scale import scale_of
from pygames.terror.options import HERO, INCIDENTS
from pygames.terror.view import View

#: The most that chance adds to the urge to show a card.
_WHIM = 100


@lru_cache(maxsize=256)
def orders(cards: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every different order of these cards."""
    return list(dict.fromkeys(permutations(cards)))


def totals(
    placements: Sequence[tuple[int, ...]], values: Sequence[Mapping[int, int] | Sequence[int]]
) -> list[int]:
    """Add up each placement, from the value of each card in each column."""
    one, two, three, four, five = values
    return [one[a] + two[b] + three[c] + four[d] + five[e] for a, b, c, d, e in placements]


def cards_to_show(
    view: View, urges: Sequence[int], hero_urge: int, character: Character, rng: Rng
) -> list[int]:
    """Pick five first cards, in rising order.

    ``urges`` says how much the bot wants to show each card of the hand, from the lowest up.
    """
    tiers = scale_of(view.rules).tiers
    wanted = []
    for card, urge in zip(view.rules.action_cards, urges, strict=True):
        wish = (hero_urge if card == HERO else urge) + likings.for_showing(character, tiers[card])
        wanted.append((wish + rng.below(_WHIM), card))
    return sorted([card for _, card in sorted(wanted)[-INCIDENTS:]])


def by_appeal(cards: Sequence[int], appeal: Sequence[int]) -> tuple[int, ...]:
    """Lay cards, which are in rising order, so that the higher go where the appeal is greater."""
    order = sorted(range(INCIDENTS), key=appeal.__getitem__)
    return tuple([cards[order.index(column)] for column in range(INCIDENTS)])
