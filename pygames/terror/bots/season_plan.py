"""Planning the rest of a season backwards: prizes, wounds, and where best to fall."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import rival_model, rival_samples
from pygames.terror.bots.column_stakes import fall_value, stakes_of
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import IncidentValue
from pygames.terror.bots.odds import most_damage
from pygames.terror.bots.rival_samples import PlacementsBySeat
from pygames.terror.bots.situations import RivalSamples, situations
from pygames.terror.options import INCIDENTS
from pygames.terror.view import View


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

    def weigh_incidents(
        self, samples: int, rng: Rng, placed: PlacementsBySeat | None = None
    ) -> Thinking[None]:
        """Try each second card that we could have on each incident against the same samples.

        The rivals' cards lie as the learnt model has it, or else as they do in ``placed``.
        """
        if self.view.incident < INCIDENTS:
            beliefs = rival_model.learnt_model(self.forecast.weights)
            if placed:
                beliefs = beliefs._replace(cards=partial(rival_samples.as_placed, placed))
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
            stakes = stakes_of(self.forecast, view.seat, column, self.threat)
            placed = [card for card in self.me.second[column : column + 1] if card is not None]
            found = situations(
                view, column, placed or view.unseen_actions(view.seat), sampled_rivals
            )
            self.falls[column] = fall_value(self.forecast, view.seat, column)
            self.incident_values[column] = {
                c: IncidentValue(Counter(found[c]), stakes) for c in found
            }

    def values_of(self, cards: Sequence[int | None]) -> list[int]:
        """The value of these five second cards, for each amount of damage that we may have."""
        values = self.at_the_end
        for column in reversed(self.incident_values):
            card = cards[column]
            assert card is not None
            values = self.before(column, card, values)
        return values

    def best_placement(self) -> Thinking[tuple[int, ...]]:
        """Find the best second cards.

        This works backwards. Of the endings with the same cards it keeps the best for no damage.
        """
        #: The values and the cards of the best ending, for each set of cards left.
        endings: dict[tuple[int, ...], tuple[list[int], tuple[int, ...]]]
        endings = {tuple(self.view.unseen_actions(self.view.seat)): (self.at_the_end, ())}
        for column in reversed(range(INCIDENTS)):
            yield
            shorter, endings = endings, {}
            for held, (after, cards) in shorter.items():
                for card in dict.fromkeys(held):
                    at = held.index(card)
                    left = held[:at] + held[at + 1 :]
                    values = self.before(column, card, after)
                    if left not in endings or values[0] > endings[left][0][0]:
                        endings[left] = values, (card, *cards)
        return endings[()][1]

    def before(self, column: int, card: int, after: Sequence[int]) -> list[int]:
        """The values before an incident, from those after it."""
        onward = [*after, *[self.falls[column]] * most_damage(self.view.rules)]
        incident_value = self.incident_values[column][card]
        risks = incident_value.stakes.risks
        # Nobody starts a season wounded.
        damages = range(len(after) if column else 1)
        return [incident_value.value(risks(onward[damage:])) for damage in damages]
