"""Finds mixes of second placements that are hard to exploit.

Once the first cards are shown, everybody knows everybody's hand. So all seats' mixes are worked
out together, from what the table sees. In each round every seat draws a few placements from its
mix, and then moves the mix towards those that would have done better against the others' draws.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pygames.core.bots import Thinking
from pygames.core.game import TABLE
from pygames.core.luck import Rng, mix
from pygames.terror.bots import rival_model, rival_samples
from pygames.terror.bots.column_stakes import fall_value, payoffs_of
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import IncidentValue
from pygames.terror.bots.regrets import Regrets
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.situations import ABSENT, Bid, OwnBids, RivalBids, Situation
from pygames.terror.bots.weights import Weights
from pygames.terror.bots.winning import ScoreRace
from pygames.terror.options import INCIDENTS
from pygames.terror.view import View

ROUNDS = 20
#: How many placements each seat draws in a round.
DRAWS = 4


class SeatMix:
    """One seat's mix, with what its cards met in each column while the mix was found."""

    def __init__(self, forecast: Forecast, seat: int, threat: int) -> None:
        view = forecast.view
        self._seat = seat
        held = tuple(view.unseen_actions(seat))
        self._cards = tuple(dict.fromkeys(held))
        self.regrets = Regrets(held)
        self._own_bids = [OwnBids(view, seat, column, self._cards) for column in range(INCIDENTS)]
        self.bids = [dict(zip(self._cards, own.bids, strict=True)) for own in self._own_bids]
        self._payoffs = payoffs_of(forecast, seat, threat)
        #: For each column and each sample so far, the situation with each card.
        self._met: list[list[list[Situation]]] = [[] for _ in range(INCIDENTS)]

    def try_cards(self, column: int, rivals: Sequence[tuple[RivalBids, int]]) -> dict[int, int]:
        """Add up what each card would bring against these bids, each with its count of heroes."""
        against, payoff = self._own_bids[column].against, self._payoffs[column].__getitem__
        met = [against(rival_bids, heroes) for rival_bids, heroes in rivals]
        self._met[column] += met
        values = dict.fromkeys(self._cards, 0)
        for card, found in zip(self._cards, zip(*met, strict=True), strict=False):
            values[card] = sum(map(payoff, found))
        return values

    def plan(self, forecast: Forecast, cards: Sequence[int]) -> SeasonPlan:
        """The plan for these second cards alone, which is enough to give a reason for them."""
        plan = SeasonPlan(forecast)
        for column, card in enumerate(cards):
            at = self._cards.index(card)
            met = self._met[column][len(self._met[column]) // 3 :]
            found = Counter([by_card[at] for by_card in met])
            plan.incident_values[column] = {
                card: IncidentValue(found, self._payoffs[column].stakes)
            }
            plan.falls[column] = fall_value(forecast, self._seat, column)
        return plan


#: The last answer, as the bots at one table ask for it in turn.
_last: dict[tuple[View, Weights], dict[int, SeatMix]] = {}


def mixes(view: View, weights: Weights) -> Thinking[dict[int, SeatMix]]:
    """Find the mix of each seat that is present. It is the same whoever asks."""
    unplaced = tuple([detective._replace(second=()) for detective in view.detectives])
    key = view._replace(seat=TABLE, waiting=(), detectives=unplaced), weights
    found = _last.get(key)
    if found is None:
        found = yield from _match_regrets(*key)
        _last.clear()
        _last[key] = found
    return found


def _match_regrets(view: View, weights: Weights) -> Thinking[dict[int, SeatMix]]:
    forecast = Forecast(view, weights)
    race = ScoreRace(forecast)
    present = rival_samples.rivals(view)
    rng = Rng(mix(0, *[card for seat in present for card in rival_samples.first_cards(view, seat)]))
    # These samples give the dice and the falls. Each round puts its own cards in them.
    model = rival_model.learnt_model(weights)._replace(cards=rival_samples.at_random)
    luck = yield from rival_samples.sample_rivals(view, model, ROUNDS * DRAWS, rng)
    seats = []
    for seat in present:
        yield
        others = [other for other in present if other != seat]
        threat = 0 if view.detectives[seat].dummy else race.threat(seat, others)
        seats.append(SeatMix(forecast, seat, threat))
    # A dummy learns nothing, so its mix stays even.
    learners = [at for at, seat in enumerate(present) if not view.detectives[seat].dummy]
    for start in range(0, ROUNDS * DRAWS, DRAWS):
        yield
        drawn = [each.regrets.draw_evenly(DRAWS, rng) for each in seats]
        tables = [
            _with_cards(luck[column].samples[start : start + DRAWS], column, seats, drawn)
            for column in range(INCIDENTS)
        ]
        for at in learners:
            values = [
                seats[at].try_cards(column, _rivals_of(at, table))
                for column, table in enumerate(tables)
            ]
            seats[at].regrets.learn(drawn[at], values)
    return dict(zip(present, seats, strict=True))


def _with_cards(
    samples: Sequence[RivalBids],
    column: int,
    seats: Sequence[SeatMix],
    drawn: Sequence[Sequence[tuple[int, ...]]],
) -> list[tuple[list[tuple[Bid, int]], int]]:
    """Put each seat's drawn cards into samples of one column, and count each one's heroes."""
    tables = []
    for draw, sample in enumerate(samples):
        table = [
            (bid if bid is ABSENT else seat.bids[column][cards[draw][column]], gain)
            for (bid, gain), seat, cards in zip(sample, seats, drawn, strict=True)
        ]
        tables.append((table, [bid.hero for bid, _ in table].count(True)))
    return tables


def _rivals_of(
    at: int, tables: Sequence[tuple[list[tuple[Bid, int]], int]]
) -> list[tuple[RivalBids, int]]:
    """Take one seat out of each sample. A sample in which it has fallen is left out."""
    return [
        (table[:at] + table[at + 1 :], heroes - 1 if table[at][0].hero else heroes)
        for table, heroes in tables
        if table[at][0] is not ABSENT
    ]
