"""Finds mixes of second placements that are hard to exploit.

Once the first cards are shown, everybody knows everybody's hand. So all seats' mixes are worked
out together, from what the table sees. In each round every seat draws a few placements from its
mix, and then moves the mix towards those that would have done better against the others' draws.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from pygames.core.bots import Thinking
from pygames.core.game import TABLE
from pygames.core.luck import Rng, mix
from pygames.terror.bots import rival_model, rival_samples
from pygames.terror.bots.column_stakes import fall_value, payoffs_of
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import IncidentValue, Payoffs
from pygames.terror.bots.regrets import Regrets
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.situations import ABSENT, Bid, Field, OwnBids, RivalBids, Situation
from pygames.terror.bots.weights import Weights
from pygames.terror.bots.winning import ScoreRace
from pygames.terror.options import INCIDENTS
from pygames.terror.view import View

ROUNDS = 20
#: How many placements each seat draws in a round.
DRAWS = 4

#: Samples of one column. Each has every seat's bid and dice, and the number of Hero Times.
_Tables = list[tuple[list[tuple[Bid, int]], int]]


class _Column(dict[Field, list[int]]):
    """What each of a seat's cards brings in one column against a field, worked out when asked."""

    def __init__(self, own: OwnBids, payoffs: Payoffs) -> None:
        self.own, self.payoffs = own, payoffs
        #: The fields that the cards have been tried against so far.
        self.met: list[Field] = []

    def __missing__(self, field: Field) -> list[int]:
        by_card = self[field] = list(map(self.payoffs.__getitem__, self.own.against(field)))
        return by_card

    def try_cards(self, at: int, tables: _Tables) -> Iterable[int]:
        """Add up what each card brings in place of the seat's own, unless the seat has fallen."""
        fields = []
        for table, heroes in tables:
            bid = table[at][0]
            if bid is not ABSENT:
                rivals = table[:at] + table[at + 1 :]
                fields.append(self.own.field(rivals, heroes - 1 if bid.hero else heroes))
        self.met += fields
        if not self.met:
            # A reason needs some rivals to speak of, even where the seat has always fallen before.
            table, heroes = tables[0]
            self.met.append(self.own.field(table[:at] + table[at + 1 :], heroes))
        return map(sum, zip(*map(self.__getitem__, fields), strict=True))


class SeatMix:
    """One seat's mix, with what its cards met in each column while the mix was found."""

    def __init__(self, forecast: Forecast, seat: int, threat: int) -> None:
        view = forecast.view
        self._seat = seat
        held = tuple(view.unseen_actions(seat))
        self._cards = tuple(dict.fromkeys(held))
        self.regrets = Regrets(held)
        self._columns = [
            _Column(OwnBids(view, seat, column, self._cards), payoffs)
            for column, payoffs in enumerate(payoffs_of(forecast, seat, threat))
        ]
        #: The seat's bid in each column with each second card.
        self.bids = [dict(zip(self._cards, each.own.bids, strict=True)) for each in self._columns]

    def learn(self, at: int, drawn: Sequence[tuple[int, ...]], tables: Sequence[_Tables]) -> None:
        """Learn from a round's samples of each column, in which this seat's bid is at ``at``."""
        values = [
            dict(zip_longest(self._cards, column.try_cards(at, samples), fillvalue=0))
            for column, samples in zip(self._columns, tables, strict=True)
        ]
        self.regrets.learn(drawn, values)

    def plan(self, forecast: Forecast, cards: Sequence[int]) -> SeasonPlan:
        """The plan for these second cards alone, which is enough to give a reason for them."""
        plan = SeasonPlan(forecast)
        for number, (column, card) in enumerate(zip(self._columns, cards, strict=True)):
            found: Counter[Situation] = Counter()
            for field, count in Counter(column.met[len(column.met) // 3 :]).items():
                found[column.own.against(field)[self._cards.index(card)]] += count
            plan.incident_values[number] = {card: IncidentValue(found, column.payoffs.stakes)}
            plan.falls[number] = fall_value(forecast, self._seat, number)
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
            seats[at].learn(at, drawn[at], tables)
    return dict(zip(present, seats, strict=True))


def _with_cards(
    samples: Sequence[RivalBids],
    column: int,
    seats: Sequence[SeatMix],
    drawn: Sequence[Sequence[tuple[int, ...]]],
) -> _Tables:
    """Put each seat's drawn cards into samples of one column, and count each one's heroes."""
    tables = []
    for draw, sample in enumerate(samples):
        table = [
            (bid if bid is ABSENT else seat.bids[column][cards[draw][column]], gain)
            for (bid, gain), seat, cards in zip(sample, seats, drawn, strict=True)
        ]
        tables.append((table, [bid.hero for bid, _ in table].count(True)))
    return tables
