"""The cards that the phone draws for a dummy. Stored games rely on them never changing."""

from __future__ import annotations

from pygames.core.luck import mix
from pygames.terror.options import HAND_SIZE, Rules

#: Keeps these cards apart from the dice that the phone throws with the same seed.
_DUMMY_CARDS = 2


def dummy_cards(rules: Rules, seed: int, season: int, seat: int) -> tuple[int, ...]:
    """Return a dummy's five first cards of a season, and then its five second cards."""
    lots = mix(seed, _DUMMY_CARDS, season, seat)
    order = sorted(range(HAND_SIZE), key=lambda index: mix(lots, index))
    return tuple(rules.action_cards[index] for index in order)
