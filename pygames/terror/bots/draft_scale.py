"""How large a draft's numbers are, beside those of draft 14."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygames.terror.bots.odds import WAYS, outcomes
from pygames.terror.bots.weights import ONE
from pygames.terror.options import HERO, Rules
from pygames.terror.rules.scoring import martyr_bonus

#: The weights know an action card only by its tier: one of seven for the numbers, or Hero Time.
#: Under draft 14 a number is its own tier.
TOP_NUMBER_TIER = 6
CARD_TIERS = (*map(str, range(TOP_NUMBER_TIER + 1)), "H")


class DraftScale(NamedTuple):
    """The sizes of a draft's numbers. The first four are ONE under draft 14."""

    #: What an incident card is worth.
    prizes: int
    #: What the dice add, against the spread of a hand.
    dice: int
    #: How near to falling a throw brings a detective.
    danger: int
    #: What a set pays, and how easily it is made.
    sets: int
    #: The index in CARD_TIERS of each action card.
    tiers: tuple[int, ...]
    #: From this power on a detective is likely to lead.
    leading_power: int

    @property
    def number_tiers(self) -> list[int]:
        """The same as ``tiers``, but with Hero Time in the lowest, as it adds no power."""
        return [*self.tiers[:HERO], 0]


@lru_cache(maxsize=16)
def scale_of(rules: Rules) -> DraftScale:
    low, *_, high = rules.numbers
    spread = max(high - low, 1)
    tiers = [(2 * TOP_NUMBER_TIER * (card - low) + spread) // (2 * spread) for card in range(HERO)]
    results = outcomes(rules, "both", 3, 0)
    gain = sum(ways * power for ways, power, _ in results)
    damage = sum(ways * taken for ways, _, taken in results)
    return DraftScale(
        prizes=ONE * sum(rules.suit_values) // 18,
        dice=min(ONE * gain * 48 // (WAYS * 17 * spread), 3 * ONE),
        danger=min(ONE * damage * 16 // (WAYS * 9 * rules.damage_limit), 2 * ONE),
        sets=ONE * rules.set_points * 3 // rules.set_size,
        tiers=(*(min(max(tier, 0), TOP_NUMBER_TIER) for tier in tiers), TOP_NUMBER_TIER + 1),
        leading_power=2 * low + spread * 4 // 3,
    )


def usual_martyr_bonus(rules: Rules, seats: int) -> int:
    """The bonus for dying late in a season on a suit's second-best card: 8 under draft 14."""
    return martyr_bonus(rules, rules.suit_values[-2], 2, 4, seats)
