"""Turns forecast scores into chances of winning."""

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
    """The features that tell how uncertain a seat's score is after the open incident."""
    view, d = forecast.view, forecast.view.detectives[seat]
    alive = not d.martyr and not (falls and d.flipped)
    incidents = INCIDENTS - view.incident if d.present and not falls else 0
    seasons = SEASONS - view.season if alive else 0
    may_die = seasons > 0 or (incidents > 0 and d.flipped)
    size = forecast.scale.prizes**2 // ONE
    return {
        "anything_left": ONE if incidents or seasons else 0,
        "incidents_left": size * incidents,
        "seasons_left": size * seasons,
        "share_of_seasons_left": size * forecast.share * seasons // ONE,
        "bonus_squared_if_may_die": forecast.bonus**2 // ONE if may_die else 0,
    }


def spread(forecast: Forecast, seat: int, falls: bool = False) -> int:
    """The variance of a seat's final score, in hundredths of a point, squared. 0 means final."""
    return ONE * max(weigh(forecast.weights.spread, spread_features(forecast, seat, falls)), 0)


def win_chances(scores: Sequence[int], spreads: Sequence[int]) -> list[int]:
    """Each seat's chance of winning.

    A lead as large as two seats' joint spread doubles the odds between them.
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
    """Every seat's forecast score and its spread, between two incidents."""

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

    def threat(self, seat: int, rivals: Sequence[int]) -> int:
        """What a point denied to one of these rivals is worth, in hundredths of a seat's own."""
        chances = [chance + 1 for chance in win_chances(self.scores, self.spreads)]
        others = sum(chances) - chances[seat]
        theirs = sum(chances[rival] for rival in rivals if rival < len(chances))
        return ONE * theirs // (others * max(len(rivals), 1))
