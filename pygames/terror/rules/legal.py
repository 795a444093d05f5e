"""A detective's legal moves: listed, or picked at random."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from pygames.core.luck import Rng
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import BOTTOM, TOP, Card, still_held
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase, Position


@lru_cache(maxsize=1024)
def stand_choices(unset: tuple[Card, ...]) -> Sequence[tuple[Card, ...]]:
    """Every different choice of cards for Stand, the smaller ones first."""
    cards = sorted(unset)
    choices = (c for size in range(len(cards) + 1) for c in combinations(cards, size))
    return list(dict.fromkeys(choices))


def random_move(position: Position, seat: int, rng: Rng) -> Decision:
    detective = position.detectives[seat]
    match position.phase:
        case Phase.CHALLENGE:
            return Challenge(seat, rng.choice(tuple(CHALLENGES)))
        case Phase.FIRST | Phase.SECOND:
            held = still_held(position.rules, detective.first)
            return Placement(seat, tuple(rng.shuffled(held)[:INCIDENTS]))
        case Phase.TAKE:
            return Take(seat, rng.choice((TOP, BOTTOM)))
        case Phase.DISCARD:
            return Discard(seat, rng.choice(detective.unset))
    return Stand(seat, tuple(card for card in sorted(detective.unset) if rng.below(2)))
