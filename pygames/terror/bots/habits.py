"""Reading the rivals: where their hidden cards may lie, and which dice they will throw."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.terror.bots import rival_samples
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.weights import ONE, Features, Weights, power_of_two, weigh
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import contest
from pygames.terror.rules.cards import FULL_COVER, GREEN, HERO, VALUE
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.skills import NO_SKILL
from pygames.terror.view import View

#: The gap in power that dice close often enough to tempt a rival.
_WITHIN_REACH = 3


def learnt(weights: Weights) -> rival_samples.Habits:
    def cards(view: View, seat: int) -> list[list[int]]:
        unseen = view.detectives[seat].unseen_actions()
        return [
            [power_of_two(weigh(weights.rival_cards[card], features)) for card in unseen]
            for features in card_features(view, seat)
        ]

    def dice(view: View, seat: int, column: int) -> tuple[int, ...]:
        features = dice_features(view, seat, column)
        odds = [power_of_two(weigh(row, features)) for row in weights.rival_dice]
        # Coarse odds let the tables of dice results be used again.
        return tuple([(40 * each // sum(odds) + 1) // 2 for each in odds])

    return rival_samples.Habits(cards, dice)


def card_features(view: View, seat: int) -> list[Features]:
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
        rows.append(
            {
                "top_points": view.points(seat, top),
                "bottom_points": view.points(seat, bottom),
                "top_value": VALUE[top],
                "lateness": column,
                "own_first_card": contest.number(own[column]),
                "own_hero_shown": 3 * (own[column] == HERO),
                "best_rival_first_card": max(map(contest.number, shown), default=0),
                "rival_hero_shown": 3 * (HERO in shown),
                "cover": useful_cover(view, seat, column + 1),
                "last_incident_if_unhurt": 2 * (column == INCIDENTS - 1 and not d.flipped),
                "late_death": view.martyr_gain(seat, column + 1) * column // 8
                if last_chance
                else 0,
            }
        )
    return centred(rows)


def centred(rows: Sequence[Features]) -> list[Features]:
    """Each feature less its mean, in hundredths."""
    sums = map(sum, zip(*[row.values() for row in rows], strict=True))
    means = [ONE * total // len(rows) for total in sums]
    return [
        {name: ONE * value - mean for (name, value), mean in zip(row.items(), means, strict=True)}
        for row in rows
    ]


def dice_features(view: View, seat: int, column: int) -> Features:
    d = view.detectives[seat]
    cover = useful_cover(view, seat, column + 1)
    last = column == INCIDENTS - 1
    last_chance = d.flipped and view.season == SEASONS
    bonus = ONE * view.martyr_gain(seat, column + 1) // 8 if last_chance else 0
    tempted = ONE * 2 // 3
    if column < view.incident:
        standings = rival_samples.open_standings(view)
        gaps = [other - standings[seat] for other in standings.values()]
        tempted = ONE * any(0 < gap < _WITHIN_REACH * rival_samples.STEP for gap in gaps)
    return {
        "constant": ONE,
        "lateness": ONE * column // 2,
        "last_incident": ONE * last,
        "half_cover": ONE * (cover == GREEN.cover),
        "full_cover": ONE * (cover == FULL_COVER),
        "one_from_falling": ONE * (endurance(d) <= 1),
        "tough": ONE * (d.skill.damage_limit > NO_SKILL.damage_limit),
        "flipped": ONE * d.flipped,
        "last_incident_if_unhurt": ONE * (last and not d.flipped),
        "within_reach": tempted,
        "last_chance_to_die": ONE * last_chance,
        "bonus": bonus,
        "late_bonus": bonus * column // 2,
    }
