"""Chooses the first cards by learnt values, with noise so that rivals cannot predict them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product

from pygames.core.luck import Rng
from pygames.terror.bots import likings
from pygames.terror.bots.characters import PLAIN, Character
from pygames.terror.bots.draft_scale import CARD_TIERS
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.rival_model import centred
from pygames.terror.bots.weights import ONE, UNIT, Features, weigh
from pygames.terror.options import HAND_SIZE, INCIDENTS, SEASONS
from pygames.terror.rules import contest

#: What a face-down incident card is worth under draft 14.
_FACE_DOWN_WORTH = 4 * POINT
_WIDER_NOISE = (60, 100, 200, 400, 800)
#: The pairs of cards that may swap. The first five indices are incidents, and the rest the hand.
_SWAPS = [(a, b) for a, b in combinations(range(HAND_SIZE), 2) if a < INCIDENTS]


def features(forecast: Forecast) -> list[Features]:
    """The features of each incident less their means, followed by those that all share."""
    view = forecast.view
    me = view.me
    last_chance = me.flipped and view.season == SEASONS
    face_down = _FACE_DOWN_WORTH * forecast.scale.prizes // ONE
    rows = []
    for column, cards in enumerate(zip(view.top, view.bottom, strict=True)):
        top, bottom = (forecast.worth(view.seat, card) if card else face_down for card in cards)
        if me.skill.chooses_prize:
            top = max(top, bottom)
        last = column == INCIDENTS - 1
        rows.append(
            {
                "top_worth": top,
                "bottom_worth": bottom,
                "lateness": ONE * column,
                "cover": ONE * useful_cover(view, view.seat, column + 1),
                "last_incident": 2 * ONE * last,
                "bonus_on_last_incident_if_unhurt": 2 * forecast.bonus * (last and not me.flipped),
                "insight": ONE * contest.insight(me.skill, column + 1),
                "late_death": forecast.bonus * column * last_chance,
            }
        )
    common = {
        "constant": ONE,
        "share": forecast.share - ONE,
        "hero_counts_in_a_clash": ONE * me.skill.hero_in_a_clash // 3,
        "wins_ties": ONE * me.skill.wins_ties,
        "hero_leads": ONE * view.rules.hero_leads,
    }
    return [{name: value // ONE for name, value in row.items()} | common for row in centred(rows)]


class FirstPlacement:
    """What each first placement is worth, up to a constant, in hundredths of a point."""

    def __init__(self, forecast: Forecast) -> None:
        weights = forecast.weights
        self._view = forecast.view
        self._tiers = forecast.scale.tiers
        self._by_column = [
            [weigh(tier, row) for tier in weights.opening] for row in features(forecast)
        ]
        self._together = [
            [row[name] * ONE // UNIT for name in CARD_TIERS] for row in weights.together
        ]

    def value(self, cards: Sequence[int]) -> int:
        tiers = [self._tiers[card] for card in cards]
        alone = sum(map(list.__getitem__, self._by_column, tiers))
        return alone + sum([self._together[a][b] for a, b in combinations(tiers, 2)])

    def value_on(self, column: int, card: int) -> int:
        """What one card is worth in one column, whatever the other four are."""
        return self._by_column[column][self._tiers[card]]

    def choose(self, noise: int, rng: Rng, character: Character = PLAIN) -> tuple[int, ...]:
        """Add up to ``noise`` to each card's value in each column, then swap while that gains."""
        alone = [[value + rng.below(noise + 1) for value in row] for row in self._by_column]
        if character != PLAIN:
            by_column = likings.for_first_cards(character, self._view)
            for column, tier in product(range(INCIDENTS), range(len(CARD_TIERS))):
                alone[column][tier] += (
                    likings.for_showing(character, tier) + by_column[column] * tier
                )
        together = self._together
        cards = rng.shuffled(self._view.rules.action_cards)
        tiers = [self._tiers[card] for card in cards]

        def gain(a: int, b: int) -> int:
            out, new = tiers[a], tiers[b]
            if b < INCIDENTS:
                return alone[a][new] - alone[a][out] + alone[b][out] - alone[b][new]
            stay = tiers[:a] + tiers[a + 1 : INCIDENTS]
            company = sum([together[new][other] - together[out][other] for other in stay])
            return alone[a][new] - alone[a][out] + company

        is_settled = False
        while not is_settled:
            is_settled = True
            for a, b in _SWAPS:
                if gain(a, b) > 0:
                    is_settled = False
                    cards[a], cards[b] = cards[b], cards[a]
                    tiers[a], tiers[b] = tiers[b], tiers[a]
        return tuple(cards[:INCIDENTS])

    def other_choices(self, rng: Rng, character: Character) -> list[tuple[int, ...]]:
        """First placements that stray further and further from the best, and some at random."""
        near = [self.choose(noise, rng, character) for noise in _WIDER_NOISE]
        hand = self._view.rules.action_cards
        return near + [tuple(rng.shuffled(hand)[:INCIDENTS]) for _ in near]
