"""The first placement: learnt values for each card on each incident, blurred so as to mix."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.luck import Rng
from pygames.terror import contest
from pygames.terror.bots.habits import centred
from pygames.terror.bots.model import ONE, weigh
from pygames.terror.bots.prospect import POINT
from pygames.terror.bots.value import Forecast
from pygames.terror.cards import ACTION_CARDS, INCIDENTS, SEASONS

#: By column, then by action card.
Table = Sequence[Sequence[int]]

_FACE_DOWN_WORTH = 4 * POINT


def features(forecast: Forecast) -> list[list[int]]:
    """For each incident: how it stands out from the others, and then what all have in common."""
    view = forecast.view
    me = view.detectives[view.seat]
    last_chance = me.flipped and view.season == SEASONS
    rows = []
    for column, cards in enumerate(zip(view.top, view.bottom, strict=True)):
        top, bottom = (forecast.worth(card) if card else _FACE_DOWN_WORTH for card in cards)
        if me.skill == "hibachi":
            top = max(top, bottom)
        known = [card for card in cards if card]
        cover = contest.cover(view.rules, me.stand, known[0], known[-1]) if known else 0
        last = column == INCIDENTS - 1
        # fmt: off
        rows.append([
            top, bottom, ONE * column, ONE * min(cover, 2), 2 * ONE * last,
            2 * forecast.bonus * (last and not me.flipped), forecast.bonus * column * last_chance,
        ])
        # fmt: on
    common = [ONE, forecast.share - ONE, ONE * (me.skill == "scotch"), ONE * view.rules.hero_leads]
    return [[value // ONE for value in row] + common for row in centred(rows)]


def table(forecast: Forecast) -> Table:
    return [[weigh(card, row) for card in forecast.model.opening] for row in features(forecast)]


def total(values: Table, cards: Sequence[int]) -> int:
    return sum(row[card] for row, card in zip(values, cards, strict=True))


def choose(values: Table, blur: int, rng: Rng) -> tuple[int, ...]:
    """Add up to ``blur`` to each value, then swap cards for as long as that gains."""
    blurred = [[value + rng.below(blur + 1) for value in row] for row in values]
    blurred += [[0] * len(values[0])] * INCIDENTS  # The cards that stay in hand.
    cards = rng.shuffled(ACTION_CARDS)
    gained = True
    while gained:
        gained = False
        for a in range(INCIDENTS):
            for b in range(a + 1, len(cards)):
                here, there = blurred[a], blurred[b]
                if here[cards[b]] + there[cards[a]] > here[cards[a]] + there[cards[b]]:
                    cards[a], cards[b], gained = cards[b], cards[a], True
    return tuple(cards[:INCIDENTS])
