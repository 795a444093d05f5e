"""From forecast scores to chances of winning."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.weights import EVEN_ODDS, ONE, Features, power_of_two, weigh
from pygames.terror.options import INCIDENTS, SEASONS

#: A chance of 1.
CERTAIN = 1_000_000


def spread_features(forecast: Forecast, seat: int, falls: bool = False) -> Features:
    """How much is still open for a seat, leaving out the open incident."""
    view, d = forecast.view, forecast.view.detectives[seat]
    alive = not d.martyr and not (falls and d.flipped)
    incidents = (INCIDENTS - view.incident) * (d.present and not falls)
    seasons = (SEASONS - view.season) * alive
    may_die = seasons > 0 or (incidents > 0 and d.flipped)
    size = forecast.scale.prizes**2 // ONE
    return {
        "anything_left": ONE * (incidents + seasons > 0),
        "incidents_left": size * incidents,
        "seasons_left": size * seasons,
        "share_of_seasons_left": size * forecast.share * seasons // ONE,
        "bonus_squared_if_may_die": forecast.bonus**2 // ONE * may_die,
    }


def spread(forecast: Forecast, seat: int, falls: bool = False) -> int:
    """In hundredths of a point, squared. It is 0 once a seat's score is final."""
    return ONE * max(weigh(forecast.weights.spread, spread_features(forecast, seat, falls)), 0)


def win_chances(scores: Sequence[int], spreads: Sequence[int]) -> list[int]:
    """Each seat's chance. A lead as large as two seats' joint spread doubles the odds between them.

    With no spread left this is the rule itself: the highest scores share the win.
    """
    against = [EVEN_ODDS] * len(scores)
    for one, other in combinations(range(len(scores)), 2):
        odds = power_of_two(scores[other] - scores[one], isqrt(spreads[one] + spreads[other]) + 1)
        against[one] += odds
        against[other] += EVEN_ODDS * EVEN_ODDS // odds
    strengths = [CERTAIN * EVEN_ODDS // odds for odds in against]
    total = sum(strengths)
    return [CERTAIN * strength // total for strength in strengths]


class ScoreRace:
    """Everybody's forecast as things stand, between incidents."""

    def __init__(self, forecast: Forecast) -> None:
        self.seat = forecast.view.seat
        seats = range(len(forecast.view.detectives) - forecast.view.rules.dummies)
        self.scores = [forecast.final(seat) for seat in seats]
        self.spreads = [spread(forecast, seat) for seat in seats]

    def chance(self, gain: int = 0) -> int:
        """The viewing seat's chance, were its forecast higher by this much."""
        scores = list(self.scores)
        scores[self.seat] += gain
        return win_chances(scores, self.spreads)[self.seat]

    def threat(self, rivals: Sequence[int]) -> int:
        """What a point denied to one of these rivals is worth, in hundredths of our own."""
        chances = [chance + 1 for chance in win_chances(self.scores, self.spreads)]
        others = sum(chances) - chances[self.seat]
        return (
            ONE
            * sum(chances[s] for s in rivals if s < len(chances))
            // (others * max(len(rivals), 1))
        )
