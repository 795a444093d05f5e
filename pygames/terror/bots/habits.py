"""Reading the rivals: where their hidden cards may lie, and which dice they will throw."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.terror.bots import rival_samples
from pygames.terror.bots.dice import cover_at
from pygames.terror.bots.holdings import points
from pygames.terror.bots.model import ONE, Model, odds, weigh
from pygames.terror.rules import contest
from pygames.terror.rules.cards import HERO, INCIDENTS, SEASONS
from pygames.terror.rules.odds import bonus_at
from pygames.terror.view import View

#: The gap in power that dice close often enough to tempt a rival.
_WITHIN_REACH = 3


def learnt(model: Model) -> rival_samples.Habits:
    def cards(view: View, seat: int) -> list[list[int]]:
        unseen = view.detectives[seat].unseen_actions()
        return [
            [odds(weigh(model.rival_cards[card], features)) for card in unseen]
            for features in card_features(view, seat)
        ]

    def dice(view: View, seat: int, column: int) -> tuple[int, ...]:
        features = dice_features(view, seat, column)
        weights = [odds(weigh(row, features)) for row in model.rival_dice]
        # Coarse weights let the tables of dice results be used again.
        return tuple([(40 * weight // sum(weights) + 1) // 2 for weight in weights])

    return rival_samples.Habits(cards, dice)


def card_features(view: View, seat: int) -> list[list[int]]:
    """How each incident not yet revealed stands out from the others, as a seat would see it."""
    d = view.detectives[seat]
    own = rival_samples.first_cards(view, seat)
    others = [
        rival_samples.first_cards(view, other)
        for other, rival in enumerate(view.detectives)
        if other != seat and not rival.martyr
    ]
    last_chance = d.flipped and view.season == SEASONS
    rows = []
    for column in range(view.incident, INCIDENTS):
        top, bottom = view.prizes(column + 1)
        shown = [cards[column] for cards in others]
        # fmt: off
        rows.append([
            points(view, seat, top), points(view, seat, bottom), int(top[1]), column,
            contest.number(own[column]), 3 * (own[column] == HERO),
            max(map(contest.number, shown), default=0), 3 * (HERO in shown),
            cover_at(view, seat, column), 2 * (column == INCIDENTS - 1 and not d.flipped),
            bonus_at(view, seat, column) * column * last_chance // 8,
        ])
        # fmt: on
    return centred(rows)


def centred(rows: Sequence[Sequence[int]]) -> list[list[int]]:
    """Each feature less its mean, in hundredths."""
    means = [ONE * sum(feature) // len(rows) for feature in zip(*rows, strict=True)]
    return [[ONE * value - mean for value, mean in zip(row, means, strict=True)] for row in rows]


def dice_features(view: View, seat: int, column: int) -> list[int]:
    d = view.detectives[seat]
    cover = cover_at(view, seat, column)
    last = column == INCIDENTS - 1
    wounded = d.damage + 1 >= contest.damage_limit(d.skill)
    last_chance = d.flipped and view.season == SEASONS
    bonus = ONE * bonus_at(view, seat, column) // 8
    tempted = ONE * 2 // 3
    if column < view.incident:
        standings = rival_samples.open_standings(view)
        gaps = [other - standings[seat] for other in standings.values()]
        tempted = ONE * any(0 < gap < _WITHIN_REACH * rival_samples.STEP for gap in gaps)
    # fmt: off
    return [
        ONE, ONE * column // 2, ONE * last, ONE * (cover == 1), ONE * (cover == 2), ONE * wounded,
        ONE * (d.skill == "dokaben"), ONE * d.flipped, ONE * (last and not d.flipped), tempted,
        ONE * last_chance, bonus * last_chance, bonus * last_chance * column // 2,
    ]
    # fmt: on
