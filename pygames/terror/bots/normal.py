"""The normal bot: sound play, one incident at a time, by rules of thumb.

It opens high on the best prizes, takes every unseen card of a rival to be as likely as another, and
weighs each challenge against what it still has at stake. It dies when that pays on the spot, but
never plans for it, and it does not watch the score.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from operator import add

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import dice_reasons, likings, placements, reasons, rival_samples
from pygames.terror.bots.characters import PLAIN, Character
from pygames.terror.bots.draft_scale import TOP_NUMBER_TIER, scale_of, usual_martyr_bonus
from pygames.terror.bots.incident_value import (
    POINT,
    Gains,
    IncidentValue,
    Payoffs,
    Prizes,
    Stakes,
    values_by_damage,
)
from pygames.terror.bots.odds import DICE, useful_cover
from pygames.terror.bots.situations import open_situations, situations
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.cards import BOTTOM, TOP, Card, mastermind_of, suit_of, suits_of, without
from pygames.terror.rules.legal import stand_choices
from pygames.terror.rules.moves import Challenge, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

SAMPLES = 8
#: How much it wants to show each card first, from the lowest of the hand up, and Hero Time.
_URGES = (65, 10, 25, 30, 30, 60, 75, 85, 95, 100)
_HERO_URGE = 35
#: Under draft 14: what a card is worth, and the points that a season puts on the table.
_AVERAGE_CARD = 320
_SEASON_POINTS = 34 * POINT
#: What it is worth to keep the last throw from the lead, for each incident to come.
_SPARE_LEAD = 20
#: How rivals are taken to choose among DICE, by how many dice are safe.
_DICE_WEIGHTS = ((4, 2, 1, 2), (1, 4, 0, 3), (1, 0, 0, 6))


def _likely_dice(view: View, seat: int, column: int) -> tuple[int, ...]:
    harmless = (view.rules.green_damage, view.rules.red_damage).count(0)
    return _DICE_WEIGHTS[max(useful_cover(view, seat, column + 1), harmless)]


RIVAL_MODEL = rival_samples.RivalModel(rival_samples.at_random, _likely_dice)
#: This bot values prizes in round numbers, so the same ones come up often.
_gains = lru_cache(maxsize=512)(Gains)


def think(view: View, rng: Rng, character: Character = PLAIN) -> Thinking[Advice]:
    yield
    match view.phase:
        case Phase.FIRST:
            return _first(view, character, rng)
        case Phase.SECOND:
            return (yield from _second(view, character, rng))
        case Phase.CHALLENGE:
            return _challenge(view, character, rng)
        case Phase.TAKE:
            top, bottom = view.prizes(view.incident)
            row = TOP if worth(view, top) >= worth(view, bottom) else BOTTOM
            return Advice(Take(view.seat, row), reasons.for_take(view, row))
        case Phase.DISCARD:
            card = min(view.me.unset, key=lambda card: worth(view, card))
            return Advice(Discard(view.seat, card), reasons.for_discard(view, card))
    choices = stand_choices(view.me.unset)
    stand = max(choices, key=lambda stand: _style_worth(view, stand))
    return Advice(Stand(view.seat, stand), reasons.for_stand(view, stand))


def worth(view: View, card: Card | None) -> int:
    """A card's points, and a little for each card of its suit that it could join in a set."""
    me, rules = view.me, view.rules
    if card is None:
        return _AVERAGE_CARD * scale_of(rules).prizes // ONE
    friends = "".join(me.coop + me.unset).count(suit_of(card))
    most = rules.set_size - 1
    in_a_set = (friends if friends < most else most) * rules.set_points * POINT // most
    return POINT * view.points(view.seat, card) + in_a_set


def prizes(view: View, column: int) -> Prizes:
    top, bottom = worth(view, view.top[column]), worth(view, view.bottom[column])
    if view.me.skill.chooses_prize:
        top = max(top, bottom)
    assist = view.rules.assist_value * POINT + view.rules.set_points * POINT // 2
    return Prizes(top, assist, bottom, assist)


def _first(view: View, character: Character, rng: Rng) -> Advice:
    appeal = [
        prizes(view, column).first + rng.below(2 * POINT) + liking * TOP_NUMBER_TIER
        for column, liking in enumerate(likings.for_first_cards(character, view))
    ]
    shown = placements.cards_to_show(view, _URGES, _HERO_URGE, character, rng)
    cards = placements.by_appeal(shown, appeal)
    return Advice(Placement(view.seat, cards), reasons.for_first(view, cards))


def _season_points(view: View) -> int:
    return _SEASON_POINTS * scale_of(view.rules).prizes // ONE


def _stakes(view: View, column: int) -> Stakes:
    cover = useful_cover(view, view.seat, column + 1)
    return Stakes(view.rules, _gains(view.rules, prizes(view, column), column + 1), cover)


def _second(view: View, character: Character, rng: Rng) -> Thinking[Advice]:
    held = view.unseen_actions(view.seat)
    share = _season_points(view) // INCIDENTS // (len(rival_samples.rivals(view)) + 1)
    tiers = scale_of(view.rules).tiers
    liked = likings.for_second_cards(character)
    values, columns = [], []
    sampled = yield from rival_samples.sample_rivals(view, RIVAL_MODEL, SAMPLES, rng)
    for column, sampled_rivals in sampled.items():
        stakes = _stakes(view, column)
        by_damage = _values_by_damage(view, stakes, share * (INCIDENTS - 1 - column))
        payoff = Payoffs(stakes, by_damage).__getitem__
        found = situations(view, column, held, sampled_rivals)
        liking = liked[column] * SAMPLES
        values.append({c: sum(map(payoff, found[c])) + liking * tiers[c] for c in found})
        columns.append((found, stakes))
    orders = placements.orders(tuple(held))
    totals = placements.totals(orders, values)
    cards = orders[totals.index(max(totals))]
    chosen = [
        IncidentValue(Counter(found[card]), stakes)
        for card, (found, stakes) in zip(cards, columns, strict=True)
    ]
    return Advice(Placement(view.seat, cards), reasons.for_second(chosen))


def _challenge(view: View, character: Character, rng: Rng) -> Advice:
    later = rival_samples.later_dice(view, RIVAL_MODEL, SAMPLES, rng)
    stakes = _stakes(view, view.incident - 1)
    incident_value = IncidentValue(open_situations(view, later), stakes)
    onward = _values_by_damage(view, stakes, _rest_of_season(view))
    values = incident_value.by_dice(stakes.risks(onward))
    values = list(map(add, values, likings.for_dice(character, view)))
    if view.seat in view.leaders and view.me.leads_left == 1:
        values[0] += _SPARE_LEAD * (INCIDENTS - view.incident)
    dice = DICE[values.index(max(values))]
    aims = dice_reasons.Aims(to_fall=onward[-1] > onward[0])
    return Advice(Challenge(view.seat, dice), dice_reasons.for_challenge(view, dice, aims))


def _rest_of_season(view: View) -> int:
    """What our cards on the later incidents should bring: the more power, the larger a share."""
    me = view.me
    crowd = len(rival_samples.rivals(view))
    tiers = scale_of(view.rules).tiers
    total = 0
    for column in range(view.incident, INCIDENTS):
        first, second = tiers[me.first[column] or 0], tiers[me.second[column] or 0]
        power = first + second + contest.insight(me.skill, column + 1)
        tenths = 7 if max(first, second) > TOP_NUMBER_TIER else min(max(2 * (power - crowd), 1), 10)
        at_stake = prizes(view, column)
        total += (at_stake.first + at_stake.second) * tenths // 20
    return total


def _values_by_damage(view: View, stakes: Stakes, rest_of_season: int) -> list[int]:
    """What it is worth to end this incident with each amount of further damage."""
    me = view.me
    column = stakes.incident - 1
    usual_bonus = POINT * usual_martyr_bonus(view.rules, len(view.detectives))
    fall = -rest_of_season
    if me.unset:
        fall += stakes.prizes.heat_for_first - min([worth(view, card) for card in me.unset])
    if me.flipped:
        living = sum(not detective.martyr for detective in view.detectives)
        fall += POINT * view.martyr_gain(view.seat, column + 1)
        fall -= (SEASONS - view.season) * (_season_points(view) // living + 2 * POINT)
        if (view.season, stakes.incident) != (SEASONS, INCIDENTS):
            fall -= usual_bonus * 2 // 5  # He might have died later.
    elif view.season < SEASONS:
        fall += usual_bonus // 4
    return values_by_damage(view, view.seat, column, fall)


def _style_worth(view: View, stand: tuple[Card, ...]) -> int:
    me, rules = view.me, view.rules
    coop = me.coop + without(me.unset, stand)
    assists = me.coop_assists + me.unset_assists
    total = sum([scoring.set_bonus(rules, coop, assists + more) for more in (0, 1)]) * POINT // 2
    scale = scale_of(rules)
    cover = POINT * scale.prizes * scale.danger * scale.dice // ONE**3
    total += len(stand) * (SEASONS - view.season) * cover // 12
    if view.rules.checks_masterminds(view.season + 1):
        masterminds = {mastermind_of(rules, suit) for suit in suits_of(me.stand + stand)}
        at_large = len(masterminds.intersection(view.unseen + view.discards))
        total += at_large * (rules.mastermind - rules.assist_value) * POINT // 5
    return total
