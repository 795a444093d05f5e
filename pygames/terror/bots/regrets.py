"""One seat's mix of placements, which regret matching improves round by round."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate

from pygames.core.luck import Rng
from pygames.terror.bots import placements
from pygames.terror.options import HERO, INCIDENTS


class Regrets:
    """A placement's regret is how much better it would have done so far than those drawn.

    The mix holds the placements with any regret, in proportion to it. Later rounds count for more.
    """

    def __init__(self, held: tuple[int, ...]) -> None:
        self._orders = placements.orders(held)
        #: What each card would have brought in each column, and what the drawn cards did bring.
        self._possible = [[0] * (HERO + 1) for _ in range(INCIDENTS)]
        self._actual = 0
        #: The mix of each round so far, as running totals of the placements' weights.
        self._mixes: list[Sequence[int]] = [range(1, len(self._orders) + 1)]

    def draw_evenly(self, count: int, rng: Rng) -> list[tuple[int, ...]]:
        """Draw from this round's mix at even steps, which keeps the noise low."""
        mix = self._mixes[-1]
        start = rng.below(mix[-1])
        steps = range(start, count * mix[-1], mix[-1])
        return rng.shuffled([self._orders[bisect(mix, step // count)] for step in steps])

    def learn(self, drawn: Sequence[tuple[int, ...]], values: Sequence[Mapping[int, int]]) -> None:
        """End a round in which each card would have brought these values in each column."""
        weight = len(self._mixes)
        for possible, by_card in zip(self._possible, values, strict=True):
            for card, value in by_card.items():
                possible[card] += weight * value
        self._actual += weight * sum(placements.totals(drawn, values)) // len(drawn)
        actual = self._actual
        totals = placements.totals(self._orders, self._possible)
        mix = list(accumulate([total - actual if total > actual else 0 for total in totals]))
        self._mixes.append(mix if mix[-1] else self._mixes[-1])

    def draw(self, rng: Rng) -> tuple[int, ...]:
        """Draw from the later rounds' mixes together. Any one of them would be easy to exploit."""
        mix = rng.choice(self._later_mixes())
        return self._orders[bisect(mix, rng.below(mix[-1]))]

    def may_draw(self, cards: tuple[int, ...]) -> bool:
        at = self._orders.index(cards)
        return any(mix[at] > (mix[at - 1] if at else 0) for mix in self._later_mixes())

    def _later_mixes(self) -> list[Sequence[int]]:
        return self._mixes[len(self._mixes) // 3 :]
