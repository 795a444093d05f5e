"""The hard bot's model of its rivals: where their cards may lie, and which dice they throw."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from pygames.terror.bots import rival_samples
from pygames.terror.bots.draft_scale import scale_of
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.situations import STEP, open_standings
from pygames.terror.bots.weights import ONE, Features, Weights, power_of_two, weigh
from pygames.terror.options import HERO, INCIDENTS, SEASONS
from pygames.terror.rules import contest
from pygames.terror.rules.cards import VALUE
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import FULL_COVER, HALF_COVER
from pygames.terror.view import View

_Items = tuple[tuple[str, int], ...]


@lru_cache(maxsize=2)
def learnt_model(weights: Weights) -> rival_samples.RivalModel:
    """The model that these weights give. Its odds are cached, as all bots see the same cards."""

    @lru_cache(maxsize=256)
    def card_odds(row: _Items, tiers: tuple[int, ...]) -> list[int]:
        features = dict(row)
        return [power_of_two(weigh(weights.rival_cards[tier], features)) for tier in tiers]

    @lru_cache(maxsize=1024)
    def dice_odds(row: _Items) -> tuple[int, ...]:
        features = dict(row)
        odds = [power_of_two(weigh(choice, features)) for choice in weights.rival_dice]
        # Rounded odds repeat more often, so the cached dice results are reused.
        return tuple([(40 * each // sum(odds) + 1) // 2 for each in odds])

    def cards(view: View, seat: int) -> list[list[int]]:
        tiers = tuple(map(scale_of(view.rules).tiers.__getitem__, view.unseen_actions(seat)))
        return [card_odds(tuple(row.items()), tiers) for row in card_features(view, seat)]

    def dice(view: View, seat: int, column: int) -> tuple[int, ...]:
        return dice_odds(tuple(dice_features(view, seat, column).items()))

    return rival_samples.RivalModel(cards, dice)


def card_features(view: View, seat: int) -> list[Features]:
    """The features of each incident not yet revealed, as a seat sees them, less their means."""
    d = view.detectives[seat]
    own = rival_samples.first_cards(view, seat)
    others = [
        rival_samples.first_cards(view, other)
        for other, rival in enumerate(view.detectives)
        if other != seat and not rival.martyr
    ]
    last_chance = d.flipped and view.season == SEASONS
    tier = scale_of(view.rules).number_tiers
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
                "own_first_card": tier[own[column]],
                "own_hero_shown": 3 * (own[column] == HERO),
                "best_rival_first_card": max(map(tier.__getitem__, shown), default=0),
                "rival_hero_shown": 3 * (HERO in shown),
                "cover": useful_cover(view, seat, column + 1),
                "last_incident_if_unhurt": 2 * (column == INCIDENTS - 1 and not d.flipped),
                "insight": contest.insight(d.skill, column + 1),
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
    d, rules = view.detectives[seat], view.rules
    room = endurance(d)
    cover = useful_cover(view, seat, column + 1)
    last = column == INCIDENTS - 1
    last_chance = d.flipped and view.season == SEASONS
    bonus = ONE * view.martyr_gain(seat, column + 1) // 8 if last_chance else 0
    tempted = ONE * 2 // 3
    if column < view.incident:
        standings = open_standings(view)
        reach = rules.green_power + rules.red_power
        gaps = [other - standings[seat] for other in standings.values()]
        tempted = ONE if any(0 < gap < reach * STEP for gap in gaps) else 0
    return {
        "constant": ONE,
        "lateness": ONE * column // 2,
        "last_incident": ONE * last,
        "half_cover": ONE * (cover == HALF_COVER),
        "full_cover": ONE * (cover == FULL_COVER),
        "green_could_fell": ONE * (room <= rules.green_damage),
        "red_could_not_fell": ONE * (room > rules.red_damage),
        "both_could_not_fell": ONE * (room > rules.green_damage + rules.red_damage),
        "green_is_harmless": ONE * (not rules.green_damage),
        "red_is_harmless": ONE * (not rules.red_damage),
        "lead_of_red_over_green": ONE * (rules.red_power - rules.green_power - 1) // 2,
        "tough": ONE * (d.skill.toughness > 0),
        "flipped": ONE * d.flipped,
        "last_incident_if_unhurt": ONE * (last and not d.flipped),
        "within_reach": tempted,
        "last_chance_to_die": ONE * last_chance,
        "bonus": bonus,
        "late_bonus": bonus * column // 2,
    }
