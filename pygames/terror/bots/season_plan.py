"""Planning the rest of a season backwards: prizes, wounds, and where best to fall."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import habits, rival_samples
from pygames.terror.bots.incident_value import POINT, IncidentValue, Prizes
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.value import ASSIST, Forecast
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS

#: What the cheapest of the cards yet to be won is likely to be worth.
_CHEAP_CARD = 3 * POINT


class SeasonPlan:
    """Values are what the incidents not yet revealed add to our outlook, by our damage."""

    def __init__(self, forecast: Forecast, threat: int = 0) -> None:
        """``threat`` is what a point denied to the rivals is worth, in hundredths."""
        self.forecast, self.view, self.threat = forecast, forecast.view, threat
        self.me = self.view.detectives[self.view.seat]
        self.at_the_end = [0] * self.me.skill.damage_limit
        #: By column, then by our second card.
        self.incident_values: dict[int, dict[int, IncidentValue]] = {}
        #: By column: what falling there adds to our outlook.
        self.falls: dict[int, int] = {}

    def survey(self, samples: int, rng: Rng) -> Thinking[None]:
        """Try each second card that we could have on each incident against the same samples."""
        view, me = self.view, self.me
        if view.incident == INCIDENTS:
            return
        beliefs = habits.learnt(self.forecast.weights)
        lineups = yield from rival_samples.sample_lineups(view, beliefs, samples, rng)
        for column in lineups:
            yield
            prizes, cover = self._prizes(column), useful_cover(view, view.seat, column + 1)
            self.falls[column], self.incident_values[column] = self._fall(column), {}
            placed = [card for card in me.second[column : column + 1] if card is not None]
            found = rival_samples.situations(
                view, column, placed or me.unseen_actions(), lineups[column]
            )
            for card, situations in found.items():
                yield
                self.incident_values[column][card] = IncidentValue(
                    situations, prizes, column + 1, cover
                )

    def as_placed(self) -> list[int]:
        """The value of the second cards that we have placed."""
        values = self.at_the_end
        for column in reversed(self.incident_values):
            (card,) = self.incident_values[column]
            values = self.before(column, card, values)
        return values

    def placements(self) -> Thinking[dict[tuple[int, ...], int]]:
        """The value of every second placement. Those that end alike share the work."""
        held = self.me.unseen_actions()
        endings: dict[tuple[int, ...], list[int]] = {(): self.at_the_end}
        for column in reversed(range(INCIDENTS)):
            longer = {}
            for card in self.incident_values[column]:
                for ending, values in endings.items():
                    if ending.count(card) < held.count(card):
                        longer[card, *ending] = self.before(column, card, values)
                yield
            endings = longer
        return {cards: values[0] for cards, values in endings.items()}

    def before(self, column: int, card: int, after: Sequence[int]) -> list[int]:
        """The values before an incident, from those after it."""
        onward = [*after, *[self.falls[column]] * 3]
        incident_value = self.incident_values[column][card]
        # Nobody starts a season wounded.
        return [
            incident_value.value(onward[damage:]) for damage in range(len(after) if column else 1)
        ]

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
            value += (forecast.worth(ASSIST) - _CHEAP_CARD) * min(ahead, 4) // 4
        return value + POINT * self.view.martyr_gain(seat, column + 1) * me.flipped
