"""How large a draft's numbers are, beside those of draft 14."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygames.terror.bots.odds import WAYS, outcomes
from pygames.terror.bots.weights import ONE
from pygames.terror.options import HERO, Rules
from pygames.terror.rules.scoring import martyr_bonus

#: Learnt weights know seven grades of number, which in draft 14 are the numbers, and Hero Time.
TOP_NUMBER_TIER = 6
CARD_TIERS = (*map(str, range(TOP_NUMBER_TIER + 1)), "H")


class DraftScale(NamedTuple):
    """The first four are ONE under draft 14."""

    #: What an incident card is worth.
    prizes: int
    #: What the dice add, against the spread of a hand.
    dice: int
    #: How near to falling a throw brings a detective.
    danger: int
    #: What a set pays, and how easily it is made.
    sets: int
    #: By action card: its index in GRADES.
    tiers: tuple[int, ...]
    #: From this power on a detective is likely to lead.
    leading_power: int


@lru_cache(maxsize=16)
def scale_of(rules: Rules) -> DraftScale:
    numbers = [card for card in rules.action_cards if card != HERO]
    low, spread = numbers[0], max(numbers[-1] - numbers[0], 1)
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
    """For the best card short of a mastermind, late in a season. It is 8 under draft 14."""
    return martyr_bonus(rules, rules.suit_values[-2], 2, 4, seats)
