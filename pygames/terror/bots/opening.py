"""The first placement: learnt values for each card on each incident, blurred so as to mix."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from pygames.core.luck import Rng
from pygames.terror.bots.habits import centred
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.value import Forecast
from pygames.terror.bots.weights import ONE, UNIT, Features, weigh
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules.cards import ACTION_CARDS, HERO, action_name

_FACE_DOWN_WORTH = 4 * POINT
#: The first five indices are the incidents, and the others the hand.
_SWAPS = [(a, b) for a, b in combinations(range(len(ACTION_CARDS)), 2) if a < INCIDENTS]


def features(forecast: Forecast) -> list[Features]:
    """For each incident: how it stands out from the others, and then what all have in common."""
    view = forecast.view
    me = view.me
    last_chance = me.flipped and view.season == SEASONS
    rows = []
    for column, cards in enumerate(zip(view.top, view.bottom, strict=True)):
        top, bottom = (forecast.worth(card) if card else _FACE_DOWN_WORTH for card in cards)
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
                "late_death": forecast.bonus * column * last_chance,
            }
        )
    common = {
        "constant": ONE,
        "share": forecast.share - ONE,
        "hero_counts_in_a_clash": ONE * (me.skill.hero_in_a_clash > 0),
        "hero_leads": ONE * view.rules.hero_leads,
    }
    return [{name: value // ONE for name, value in row.items()} | common for row in centred(rows)]


class Opening:
    """What each first placement is worth, up to a constant, in hundredths of a point."""

    def __init__(self, forecast: Forecast) -> None:
        weights = forecast.weights
        self._by_column = [
            [weigh(card, row) for card in weights.opening] for row in features(forecast)
        ]
        self._together = [
            [row[action_name(card)] * ONE // UNIT for card in range(HERO + 1)]
            for row in weights.together
        ]

    def value(self, cards: Sequence[int]) -> int:
        alone = sum(row[card] for row, card in zip(self._by_column, cards, strict=True))
        return alone + sum([self._together[a][b] for a, b in combinations(cards, 2)])

    def choose(self, blur: int, rng: Rng) -> tuple[int, ...]:
        """Add up to ``blur`` to each card's value in each column, then swap while that gains."""
        luck = [[rng.below(blur + 1) for _ in row] for row in self._by_column]

        def blurred(cards: list[int]) -> int:
            return self.value(cards[:INCIDENTS]) + sum(map(list.__getitem__, luck, cards))

        cards = rng.shuffled(ACTION_CARDS)
        best, before = blurred(cards), None
        while best != before:
            before = best
            for a, b in _SWAPS:
                swapped = list(cards)
                swapped[a], swapped[b] = cards[b], cards[a]
                if (value := blurred(swapped)) > best:
                    cards, best = swapped, value
        return tuple(cards[:INCIDENTS])
