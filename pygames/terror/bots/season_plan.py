"""Planning the rest of a season backwards: prizes, wounds, and where best to fall."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import rival_model, rival_samples
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import POINT, Gains, IncidentValue, Prizes, Stakes
from pygames.terror.bots.odds import ASSIST, most_damage, useful_cover
from pygames.terror.bots.situations import RivalSamples, situations
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS
from pygames.terror.view import View

#: What the cheapest of the cards yet to be won is likely to be worth, under draft 14.
_CHEAP_CARD = 3 * POINT


class SeasonPlan:
    """Values the incidents not yet revealed, for each amount of damage that we may have."""

    def __init__(self, forecast: Forecast, threat: int = 0) -> None:
        """``threat`` is what a point denied to the rivals is worth, in hundredths."""
        self.forecast, self.view = forecast, forecast.view
        self.threat = threat
        self.me = self.view.me
        self.at_the_end = [0] * self.me.damage_limit
        #: The value of each of our second cards, by column.
        self.incident_values: dict[int, dict[int, IncidentValue]] = {}
        #: What falling on each column adds to our outlook.
        self.falls: dict[int, int] = {}
        self._sampled_rivals: dict[int, RivalSamples] = {}

    def weigh_incidents(self, samples: int, rng: Rng) -> Thinking[None]:
        """Try each second card that we could have on each incident against the same samples."""
        if self.view.incident < INCIDENTS:
            beliefs = rival_model.learnt_model(self.forecast.weights)
            self._sampled_rivals = yield from rival_samples.sample_rivals(
                self.view, beliefs, samples, rng
            )
            yield from self._weigh_cards(self.view)

    def without_leads(self) -> Thinking[SeasonPlan]:
        """The same plan as it would be after our last throw from the lead."""
        view = self.view
        plan = SeasonPlan(self.forecast, self.threat)
        detectives = list(view.detectives)
        detectives[view.seat] = self.me._replace(leads_left=0)
        plan._sampled_rivals = self._sampled_rivals
        yield from plan._weigh_cards(view._replace(detectives=tuple(detectives)))
        return plan

    def _weigh_cards(self, view: View) -> Thinking[None]:
        for column, sampled_rivals in self._sampled_rivals.items():
            yield
            cover = useful_cover(view, view.seat, column + 1)
            stakes = Stakes(view.rules, Gains(view.rules, self._prizes(column), column + 1), cover)
            placed = [card for card in self.me.second[column : column + 1] if card is not None]
            found = situations(
                view, column, placed or view.unseen_actions(view.seat), sampled_rivals
            )
            self.falls[column] = self._fall(column)
            self.incident_values[column] = {c: IncidentValue(found[c], stakes) for c in found}

    def values_of(self, cards: Sequence[int | None]) -> list[int]:
        """The value of these five second cards, for each amount of damage that we may have."""
        values = self.at_the_end
        for column in reversed(self.incident_values):
            card = cards[column]
            assert card is not None
            values = self.before(column, card, values)
        return values

    def best_placement(self, noise: int, rng: Rng) -> Thinking[tuple[int, ...]]:
        """Find the best second cards, with up to ``noise`` added to each card in each column.

        This works backwards. Of the endings with the same cards it keeps the best for no damage.
        """
        #: The best ending for each set of cards left: its noise, its values and its cards.
        endings: dict[tuple[int, ...], tuple[int, list[int], tuple[int, ...]]]
        endings = {tuple(self.view.unseen_actions(self.view.seat)): (0, self.at_the_end, ())}
        for column in reversed(range(INCIDENTS)):
            yield
            shorter, endings = endings, {}
            extra = {card: rng.below(noise + 1) for card in self.incident_values[column]}
            for held, (extra_so_far, after, cards) in shorter.items():
                for card in dict.fromkeys(held):
                    at = held.index(card)
                    left = held[:at] + held[at + 1 :]
                    values = self.before(column, card, after)
                    total = extra_so_far + extra[card]
                    best = endings.get(left)
                    if best is None or total + values[0] > best[0] + best[1][0]:
                        endings[left] = total, values, (card, *cards)
        return endings[()][2]

    def before(self, column: int, card: int, after: Sequence[int]) -> list[int]:
        """The values before an incident, from those after it."""
        onward = [*after, *[self.falls[column]] * most_damage(self.view.rules)]
        incident_value = self.incident_values[column][card]
        risks = incident_value.stakes.risks
        # Nobody starts a season wounded.
        damages = range(len(after) if column else 1)
        return [incident_value.value(risks(onward[damage:])) for damage in damages]

    def _prizes(self, column: int) -> Prizes:
        worth = self.forecast.worth
        top, bottom = (worth(card) for card in self.view.prizes(column + 1))
        assist = worth(ASSIST)
        best = max(top, bottom) if self.me.skill.chooses_prize else top
        return Prizes(
            first=best + best * self.threat // ONE,
            heat_for_first=assist + (top - assist) * self.threat // ONE,
            second=bottom + bottom * self.threat // ONE,
            heat_for_second=assist + (bottom - assist) * self.threat // ONE,
        )

    def _fall(self, column: int) -> int:
        forecast, me, seat = self.forecast, self.me, self.view.seat
        value = forecast.outlook(seat, falls=True) - forecast.outlook(seat)
        if not me.unset:
            # By then we may well hold a card, and have to trade it for an assist.
            ahead = column + 1 - self.view.incident
            cheap = _CHEAP_CARD * forecast.scale.prizes // ONE
            value += (forecast.worth(ASSIST) - cheap) * min(ahead, 4) // 4
        if me.flipped:
            value += POINT * self.view.martyr_gain(seat, column + 1)
        return value
