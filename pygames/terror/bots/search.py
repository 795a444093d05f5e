"""The hard bot's search: what each move of a decision is worth, and why."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.terror.bots import (
    dice_reasons,
    likings,
    opening_trial,
    reasons,
    rival_samples,
    second_mix,
)
from pygames.terror.bots.characters import PLAIN, Character
from pygames.terror.bots.first_placement import FirstPlacement
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import DICE, NOTHING, outcomes, winnings
from pygames.terror.bots.open_incident import OpenIncident
from pygames.terror.bots.placing_reasons import against_placing
from pygames.terror.bots.rival_samples import PlacementsBySeat
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.weights import Weights
from pygames.terror.bots.winning import CERTAIN, ScoreRace
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules.cards import BOTTOM, TOP, without
from pygames.terror.rules.legal import stand_choices
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

#: Placements must vary, so those within this many hundredths of a point of the best are as good.
_PRICE_OF_MIXING = 40
#: What a point adds to the chance of winning in an open game.
_CHANCE_OF_A_POINT = CERTAIN // 40


class Effort(NamedTuple):
    #: For a challenge: how many ways the later dice are sampled, and the rest of the season.
    dice_samples: int
    season_samples: int
    #: The most noise that is added to the value of a first card, in hundredths of a point. It
    #: keeps the bot from being predictable.
    first_noise: int
    #: How many ways the rivals' cards are sampled to find the best second placement.
    samples: int = 96
    #: Taken off our own forecast for each incident that the season's plan covers. It matters
    #: where chances are shown, and hardly to the order of the moves.
    handicap: int = 0


class SearchResult(NamedTuple):
    choice: Decision
    reason: Message
    #: The chance of winning after any legal move, out of CERTAIN.
    chance: Callable[[Decision], int]
    #: Says why the choice beats another move. None if the reason says so already.
    against: Callable[[Any], Message] | None = None


def weigh_moves(
    view: View, weights: Weights, effort: Effort, rng: Rng, character: Character = PLAIN
) -> Thinking[SearchResult]:
    yield
    forecast = Forecast(view, weights)
    match view.phase:
        case Phase.FIRST:
            return (yield from _first(forecast, effort, character, rng))
        case Phase.SECOND:
            return (yield from _second(forecast, effort, rng))
        case Phase.STYLE:
            return _style(forecast)
        case Phase.DISCARD:
            return _discard(forecast)
    plan = SeasonPlan(forecast)
    yield from plan.weigh_incidents(effort.season_samples, rng)
    handicap = effort.handicap * len(plan.incident_values)
    incident = OpenIncident(forecast, plan.values_of(view.me.second), handicap)
    if view.phase is Phase.TAKE:
        return _take(incident)
    spent = 0
    if view.seat in view.leaders and view.me.leads_left == 1:
        after = (yield from plan.without_leads()).values_of(view.me.second)
        spent = max(incident.plan[view.me.damage] - after[view.me.damage], 0)
    values = yield from incident.weigh_dice(effort.dice_samples, rng, spent)
    liked = dict(zip(DICE, likings.for_dice(character, view), strict=True))
    dice = max(values, key=lambda dice: values[dice] + liked[dice] * _CHANCE_OF_A_POINT // POINT)
    by_damage = incident.plan[plan.me.damage :]
    aims = dice_reasons.Aims(incident.wants_to_fall, max(by_damage) > by_damage[0])
    reason = dice_reasons.for_challenge(view, dice, aims)
    by_move: dict[Decision, int] = {Challenge(view.seat, d): v for d, v in values.items()}

    def against(played: Challenge) -> Message:
        return dice_reasons.against_dice(view, dice, played.dice, aims)

    return SearchResult(Challenge(view.seat, dice), reason, by_move.__getitem__, against)


def _beyond_mixing(loss: int) -> int:
    return max(loss - _PRICE_OF_MIXING, 0)


def _first(
    forecast: Forecast, effort: Effort, character: Character, rng: Rng
) -> Thinking[SearchResult]:
    view = forecast.view
    values = FirstPlacement(forecast)
    cards = values.choose(effort.first_noise, rng, character)
    value: Callable[[Sequence[int]], int] = values.value
    if opening_trial.is_needed(view.rules):
        others = values.other_choices(rng, character)
        trial = yield from opening_trial.try_openings(forecast, values, others, rng)
        liking = partial(likings.for_first_placement, character, view)
        cards = max([cards, *others], key=lambda each: trial.value(each) + liking(each))
        value = trial.value

    def chance(move: Decision) -> int:
        assert isinstance(move, Placement)
        return ScoreRace(forecast).chance(-_beyond_mixing(value(cards) - value(move.cards)))

    def against(played: Placement) -> Message:
        return against_placing(forecast.view, cards, played.cards, values.value_on, {})

    reason = reasons.for_first(forecast.view, cards)
    return SearchResult(Placement(forecast.view.seat, cards), reason, chance, against)


def _second(forecast: Forecast, effort: Effort, rng: Rng) -> Thinking[SearchResult]:
    mixes = yield from second_mix.mixes(forecast.view, forecast.weights)
    placed = {
        seat: [each.regrets.draw(rng) for _ in range(effort.samples)]
        for seat, each in mixes.items()
    }
    found = yield from best_second(forecast, placed, effort.samples, rng)

    def chance(move: Decision) -> int:
        assert isinstance(move, Placement)
        # A hint comes from the seat's own mix, and following it must never be called a mistake.
        is_in_mix = mixes[move.seat].regrets.may_draw(move.cards)
        return found.chance(found.choice if is_in_mix else move)

    return found._replace(chance=chance)


def best_second(
    forecast: Forecast, placed: PlacementsBySeat, samples: int, rng: Rng
) -> Thinking[SearchResult]:
    """Weigh the second placements against rivals who may each make any of those in ``placed``."""
    view = forecast.view
    race = ScoreRace(forecast)
    plan = SeasonPlan(forecast, race.threat(view.seat, rival_samples.rivals(view)))
    yield from plan.weigh_incidents(samples, rng, placed)
    cards = yield from plan.best_placement()

    def chance(move: Decision) -> int:
        assert isinstance(move, Placement)
        loss = plan.values_of(cards)[0] - plan.values_of(move.cards)[0]
        return race.chance(-_beyond_mixing(loss))

    to_die = _plan_to_die(plan, cards)

    def prize(column: int, card: int) -> int:
        return plan.incident_values[column][card].prize_without_dice()

    def against(played: Placement) -> Message:
        if to_die and played.cards[to_die[0]] > cards[to_die[0]]:
            return to_die[1]
        return against_placing(view, cards, played.cards, prize, plan.incident_values)

    reason = reason_for_second(plan, cards)
    return SearchResult(Placement(view.seat, cards), reason, chance, against)


def reason_for_second(plan: SeasonPlan, cards: tuple[int, ...]) -> Message:
    if to_die := _plan_to_die(plan, cards):
        return to_die[1]
    return reasons.for_second([plan.incident_values[at][card] for at, card in enumerate(cards)])


def _plan_to_die(plan: SeasonPlan, cards: tuple[int, ...]) -> tuple[int, Message] | None:
    """The column where these cards stay low so as to die a martyr, and the reason to give."""
    view = plan.view
    after = plan.at_the_end
    if not (plan.me.flipped and view.season == SEASONS):
        return None
    limit = plan.me.damage_limit
    for column in reversed(range(INCIDENTS)):
        incident_value = plan.incident_values[column][cards[column]]
        bonus = view.martyr_gain(view.seat, column + 1)
        results = outcomes(view.rules, "both", column + 1, incident_value.stakes.cover)
        worst = max(damage for _, _, damage in results)
        may_die = worst >= limit and 4 * incident_value.barred < incident_value.samples
        if bonus and may_die and plan.falls[column] > after[0] and cards[column] == min(cards):
            return column, reasons.say("second_martyr", incident=column + 1, bonus=bonus)
        after = plan.before(column, cards[column], after)
    return None


def _take(incident: OpenIncident) -> SearchResult:
    view = incident.view
    values: dict[Decision, int] = {}
    for row in (TOP, BOTTOM):
        won = winnings(view, incident.standings, row)
        values[Take(view.seat, row)] = incident.chance(won, incident.doomed, view.me.damage)
    row = max((TOP, BOTTOM), key=lambda row: values[Take(view.seat, row)])
    return SearchResult(Take(view.seat, row), reasons.for_take(view, row), values.__getitem__)


def _discard(forecast: Forecast) -> SearchResult:
    view = forecast.view
    me = view.me
    values = {
        card: forecast.after_season(
            view.seat, without(me.unset, (card,)), me.unset_assists + 1, True
        )
        for card in me.unset
    }
    card = max(values, key=values.__getitem__)

    def chance(move: Decision) -> int:
        assert isinstance(move, Discard)
        incident = OpenIncident(forecast, plan=())
        given = (NOTHING,) * len(view.detectives)
        return incident.chance(given, incident.doomed, me.damage, values[move.card] - values[card])

    return SearchResult(Discard(view.seat, card), reasons.for_discard(view, card), chance)


def _style(forecast: Forecast) -> SearchResult:
    view = forecast.view
    me = view.me
    values = {
        stand: forecast.after_style(
            view.seat, stand, without(me.unset, stand), me.unset_assists, me.flipped
        )
        for stand in stand_choices(me.unset)
    }
    stand = max(values, key=values.__getitem__)

    def chance(move: Decision) -> int:
        assert isinstance(move, Stand)
        return ScoreRace(forecast).chance(values[move.cards] - values[stand])

    def against(played: Stand) -> Message:
        return reasons.against_stand(view, stand, played.cards)

    return SearchResult(Stand(view.seat, stand), reasons.for_stand(view, stand), chance, against)
