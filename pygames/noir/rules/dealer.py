"""The dealer: every draw follows from the deal number and the count of shuffles.

Saves, links and the winnable deals depend on this, so it must never change.
"""

from __future__ import annotations

from functools import lru_cache

from pygames.core.luck import mix
from pygames.noir.rules.moves import Draw, DrawVictim
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import VICTIM_STEPS

_VICTIMS, _CLUES = 0, 1


def next_card(state: State, deal: int) -> Draw | DrawVictim:
    """The dealer's move. Each shuffle ranks all cards, and the lowest left in the pile is drawn."""
    if state.step in VICTIM_STEPS:
        ranks = _ranks(deal, _VICTIMS, 0, len(state.cards.victims))
        return DrawVictim(min(state.unseen_victims, key=lambda card: ranks[card.number]))
    ranks = _ranks(deal, _CLUES, state.shuffles, len(state.cards.clues))
    return Draw(min(state.deck, key=lambda card: ranks[card.number]))


@lru_cache(maxsize=16)
def _ranks(deal: int, pile: int, shuffles: int, count: int) -> tuple[int, ...]:
    seed = mix(deal, pile, shuffles)
    return tuple(mix(seed, number) for number in range(count))
