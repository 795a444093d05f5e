"""The normal bot: sound play, one incident at a time, by rules of thumb.

It opens high on the best prizes, takes every unseen card of a rival to be as likely as another, and
weighs each challenge against what it still has at stake. It dies when that pays on the spot, but
never plans for it, and it does not watch the score.
"""

from __future__ import annotations

from itertools import permutations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import reasons, rival_samples
from pygames.terror.bots.incident_value import POINT, IncidentValue, Prizes
from pygames.terror.bots.odds import DICE, useful_cover
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import (
    BOTTOM,
    HERO,
    MASTERMIND,
    TOP,
    Card,
    is_mastermind,
    suit_of,
    without,
)
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.legal import stand_choices
from pygames.terror.rules.moves import Challenge, Discard, Placement, Stand, Take
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

SAMPLES = 30
_OPENING = (0, 3, 4, 5, 6)
_AVERAGE_CARD = 320
#: The points that a season puts on the table.
_SEASON_POINTS = 34 * POINT
#: How rivals are taken to choose among DICE, by cover.
_DICE_WEIGHTS = ((4, 2, 1, 2), (1, 4, 0, 3), (1, 0, 0, 6))

HABITS = rival_samples.Habits(
    cards=lambda view, seat: [[1] * INCIDENTS] * INCIDENTS,
    dice=lambda view, seat, column: _DICE_WEIGHTS[useful_cover(view, seat, column + 1)],
)


def think(view: View, rng: Rng) -> Thinking[Advice]:
    yield
    match view.phase:
        case Phase.FIRST:
            return _first(view, rng)
        case Phase.SECOND:
            return (yield from _second(view, rng))
        case Phase.CHALLENGE:
            return _challenge(view, rng)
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
    if card is None:
        return _AVERAGE_CARD
    me = view.me
    friends = sum(suit_of(other) == suit_of(card) for other in me.coop + me.unset)
    return POINT * view.points(view.seat, card) + min(friends, 2) * POINT // 2


def prizes(view: View, column: int) -> Prizes:
    top, bottom = worth(view, view.top[column]), worth(view, view.bottom[column])
    if view.me.skill.chooses_prize:
        top = max(top, bottom)
    assist = view.rules.assist_value * POINT + POINT // 2
    return Prizes(top, assist, bottom, assist)


def _first(view: View, rng: Rng) -> Advice:
    appeal = [prizes(view, column).first + rng.below(2 * POINT) for column in range(INCIDENTS)]
    order = sorted(range(INCIDENTS), key=appeal.__getitem__)
    cards = tuple(_OPENING[order.index(column)] for column in range(INCIDENTS))
    return Advice(Placement(view.seat, cards), reasons.for_first(cards))


def _second(view: View, rng: Rng) -> Thinking[Advice]:
    held = view.me.unseen_actions()
    share = _SEASON_POINTS // INCIDENTS // (len(rival_samples.rivals(view)) + 1)
    incident_values, values = [], []
    sampled = yield from rival_samples.sample_lineups(view, HABITS, SAMPLES, rng)
    for column, lineups in sampled.items():
        yield
        onward = _onward(view, column, share * (INCIDENTS - 1 - column))
        at_stake, cover = prizes(view, column), useful_cover(view, view.seat, column + 1)
        found = rival_samples.situations(view, column, held, lineups)
        row = {card: IncidentValue(found[card], at_stake, column + 1, cover) for card in found}
        incident_values.append(row)
        values.append({card: incident_value.value(onward) for card, incident_value in row.items()})
    cards = max(permutations(held), key=lambda cards: sum(map(dict.__getitem__, values, cards)))
    reason = reasons.for_second(list(map(dict.__getitem__, incident_values, cards)))
    return Advice(Placement(view.seat, cards), reason)


def _challenge(view: View, rng: Rng) -> Advice:
    column = view.incident - 1
    later = rival_samples.later_dice(view, HABITS, SAMPLES, rng)
    found, cover = (
        rival_samples.open_situations(view, later),
        useful_cover(view, view.seat, column + 1),
    )
    incident_value = IncidentValue(found, prizes(view, column), view.incident, cover)
    onward = _onward(view, column, _rest_of_season(view))
    values = incident_value.by_dice(onward)
    dice = DICE[values.index(max(values))]
    placed = {choice: incident_value.percent_placed(choice) for choice in ("pass", "both", dice)}
    wants_to_fall = view.me.flipped and onward[-1] > onward[0]
    return Advice(
        Challenge(view.seat, dice), reasons.for_challenge(view, dice, placed, wants_to_fall)
    )


def _rest_of_season(view: View) -> int:
    """What our cards on the later incidents should bring: the more power, the larger a share."""
    me = view.me
    crowd = len(rival_samples.rivals(view))
    total = 0
    for column in range(view.incident, INCIDENTS):
        first, second = me.first[column] or 0, me.second[column] or 0
        tenths = 7 if HERO in (first, second) else min(max(2 * (first + second - crowd), 1), 10)
        at_stake = prizes(view, column)
        total += (at_stake.first + at_stake.second) * tenths // 20
    return total


def _onward(view: View, column: int, rest_of_season: int) -> list[int]:
    """The worth of leaving this incident with 0 to 3 more damage."""
    me = view.me
    fall = -rest_of_season
    if me.unset:
        fall += prizes(view, column).heat_for_first - min(worth(view, card) for card in me.unset)
    if me.flipped:
        living = sum(not detective.martyr for detective in view.detectives)
        fall += POINT * view.martyr_gain(view.seat, column + 1)
        fall -= (SEASONS - view.season) * (_SEASON_POINTS // living + 2 * POINT)
    room = endurance(me)
    # A wound makes the season's later challenges dearer.
    wound = min(fall, 0) * (INCIDENTS - 1 - column) // 24
    return [fall if damage >= room else damage * wound for damage in range(4)]


def _style_worth(view: View, stand: tuple[Card, ...]) -> int:
    me = view.me
    coop, assists = me.coop + without(me.unset, stand), me.coop_assists + me.unset_assists
    total = (scoring.set_bonus(coop, assists) + scoring.set_bonus(coop, assists + 1)) * POINT // 2
    total += len(stand) * (SEASONS - view.season) * POINT // 5
    if view.rules.checks_masterminds(view.season + 1):
        suits = {suit_of(card) for card in me.stand + stand}
        at_large = sum(
            is_mastermind(card) and suit_of(card) in suits for card in view.unseen + view.discards
        )
        total += at_large * (MASTERMIND - view.rules.assist_value) * POINT // 5
    return total
