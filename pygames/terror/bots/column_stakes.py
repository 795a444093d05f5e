"""What a seat stands to win and to lose on each incident not yet revealed, by the forecast."""

from __future__ import annotations

from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import (
    POINT,
    Gains,
    Payoffs,
    Prizes,
    Stakes,
    values_by_damage,
)
from pygames.terror.bots.odds import ASSIST, useful_cover
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS

#: What the cheapest of the cards yet to be won is likely to be worth, under draft 14.
_CHEAP_CARD = 3 * POINT
#: What a seat takes from an incident, in hundredths of an even share of its two cards. Dead heats
#: hand out more than the cards are worth.
_USUAL_TAKINGS = 125


def stakes_of(forecast: Forecast, seat: int, column: int, threat: int) -> Stakes:
    """What a seat can win in a column. ``threat`` is what a point denied to the rivals is worth."""
    view = forecast.view
    top, bottom = (forecast.worth(seat, card) for card in view.prizes(column + 1))
    assist = forecast.worth(seat, ASSIST)
    best = max(top, bottom) if view.detectives[seat].skill.chooses_prize else top
    prizes = Prizes(
        first=best + best * threat // ONE,
        heat_for_first=assist + (top - assist) * threat // ONE,
        second=bottom + bottom * threat // ONE,
        heat_for_second=assist + (bottom - assist) * threat // ONE,
    )
    cover = useful_cover(view, seat, column + 1)
    return Stakes(view.rules, Gains(view.rules, prizes, column + 1), cover)


def fall_value(forecast: Forecast, seat: int, column: int) -> int:
    """What falling in a column adds to a seat's outlook, apart from the prizes that it misses."""
    view = forecast.view
    detective = view.detectives[seat]
    value = forecast.outlook(seat, falls=True) - forecast.outlook(seat)
    if not detective.unset:
        # By then he may well hold a card, and have to trade it for an assist.
        ahead = column + 1 - view.incident
        cheap = _CHEAP_CARD * forecast.scale.prizes // ONE
        value += (forecast.worth(seat, ASSIST) - cheap) * min(ahead, 4) // 4
    if detective.flipped:
        value += POINT * view.martyr_gain(seat, column + 1)
    return value


def payoffs_of(forecast: Forecast, seat: int, threat: int) -> list[Payoffs]:
    """Value each column by itself, with the usual takings for what a fall there would miss."""
    view = forecast.view
    crowd = max([detective.present for detective in view.detectives].count(True), 2)
    payoffs = []
    rest = 0
    for column in reversed(range(INCIDENTS)):
        stakes = stakes_of(forecast, seat, column, threat)
        fall = fall_value(forecast, seat, column) - rest
        payoffs.append(Payoffs(stakes, values_by_damage(view, seat, column, fall)))
        rest += (stakes.prizes.first + stakes.prizes.second) * _USUAL_TAKINGS // (ONE * crowd)
        # Where a fall pays, a seat gets it about every second time.
        rest += max(fall, 0) // 2
    return payoffs[::-1]
