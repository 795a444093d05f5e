"""The sentence that explains a choice of dice.

Its figures are those of the table's choices: exact, but without the throws of later challengers.
"""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message, whole_percent
from pygames.terror.bots.odds import (
    ASSIST,
    NOTHING,
    WAYS,
    chance_to_fall,
    most_power,
    odds,
    outcomes,
    ranks_with,
    winnings,
)
from pygames.terror.bots.reasons import say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import VALUE, Card, without
from pygames.terror.rules.dice import cancels, dice_of
from pygames.terror.view import View


class Aims(NamedTuple):
    """What the bot wants to happen to it on this incident."""

    #: Falling here is better than coming through unhurt.
    to_fall: bool
    #: Damage helps it to fall later.
    to_be_hurt: bool = False


class _Chances(NamedTuple):
    """The chances of one choice of dice, in whole per cent."""

    first: int
    placed: int
    damage: int
    fall: int

    @classmethod
    def of(cls, view: View, dice: str) -> _Chances:
        found = odds(view, view.seat, dice)
        first, placed = (
            sum(share for rank, share in found.ranks.items() if rank.place <= place)
            for place in (1, 2)
        )
        shares = (first, placed, found.damage, found.fall)
        # A sum of shares may miss 1 by a last bit, which would read as 99%.
        return cls(*(whole_percent(round(share, 9)) for share in shares))


def for_challenge(view: View, dice: str, aims: Aims) -> Message:
    """Why these dice are thrown rather than none, or why none are."""
    if dice == "pass":
        return _for_passing(view, aims)
    risk = whole_percent(chance_to_fall(view, view.seat, dice))
    if risk and aims.to_fall:
        return _for_falling(view, risk)
    # Every move of a study comes here, so this works out less than ``odds`` does.
    results = outcomes(view.rules, dice, view.incident, 0)
    now, *ranks = ranks_with(view, view.seat, [0, *[gain for _, gain, _ in results]])
    best = ranks[-1]
    if best.place <= 2 < now.place:
        pairs = zip(results, ranks, strict=True)
        placed = sum([ways for (ways, _, _), rank in pairs if rank.place <= 2]) / WAYS
        key = "dice_place" if risk else "dice_place_safe"
        return _as_things_stand(view, say(key, then=whole_percent(placed), risk=risk))
    if not risk:
        return _for_a_safe_throw(view, dice, aims)
    may_gain = now.place <= 2 and (best != now or len(view.waiting) > 1)
    return say("dice_improve", risk=risk) if may_gain else say("dice_on_balance")


def against_dice(view: View, better: str, played: str, aims: Aims) -> Message:
    """Why one choice of dice beats the one played. Only figures in its favour are quoted."""
    if played == "pass":
        return for_challenge(view, better, aims)
    ours, theirs = _Chances.of(view, better), _Chances.of(view, played)
    if aims.to_fall and ours.fall > theirs.fall:
        return _for_falling(view, ours.fall)
    if not aims.to_fall and ours.fall < theirs.fall:
        key = "dice_safer" if ours.placed < theirs.placed else "dice_safer_for_nothing"
        return say(key, risk=ours.fall, other_risk=theirs.fall)
    if ours.placed > theirs.placed:
        return _as_things_stand(view, say("dice_places_more", then=ours.placed, now=theirs.placed))
    if ours.first > theirs.first:
        return _as_things_stand(view, say("dice_wins_more", then=ours.first, now=theirs.first))
    damage_lasts = view.incident < INCIDENTS
    if ours.damage < theirs.damage and damage_lasts and not (aims.to_fall or aims.to_be_hurt):
        return say("dice_less_damage", then=ours.damage, now=theirs.damage)
    return say("dice_on_balance")


def _as_things_stand(view: View, reason: Message) -> Message:
    return say("others_may_throw", reason=reason) if len(view.waiting) > 1 else reason


def _for_passing(view: View, aims: Aims) -> Message:
    now, best = ranks_with(view, view.seat, (0, most_power(view.rules)))
    if now.place <= 2:
        return say("pass_placed")
    risk = whole_percent(chance_to_fall(view, view.seat, "both"))
    if risk and not aims.to_fall and best.place <= 2:
        return say("pass_risk", risk=risk)
    return say("pass_no_gain")


def _for_a_safe_throw(view: View, dice: str, aims: Aims) -> Message:
    cover = view.cover(view.seat, view.incident)
    if all(cancels(cover, die) for die in dice_of(view.rules, dice)):
        return say("dice_covered")
    if aims.to_be_hurt and _falling_later_pays(view):
        return say("dice_wound")
    return say("dice_last" if view.incident == INCIDENTS else "dice_safe")


def _for_falling(view: View, risk: int) -> Message:
    """The reason for a throw that aims at a fall. It names only gains that the score shows."""
    me = view.me
    if me.flipped and (bonus := view.martyr_gain(view.seat, view.incident)):
        return say("dice_martyr", risk=risk, bonus=bonus)
    if not me.flipped and _can_die_in_a_later_season(view):
        return say("dice_casualty", risk=risk)
    return say("dice_trade" if trade_pays(view) else "dice_fall", risk=risk)


def _can_die_in_a_later_season(view: View) -> bool:
    """Whether a martyr's bonus can still be had. A casualty is out for the rest of this season."""
    return view.season < SEASONS and view.rules.martyr_bonus != "none"


def _falling_later_pays(view: View) -> bool:
    later = range(view.incident, INCIDENTS)
    if view.me.flipped:
        return any(view.martyr_gain(view.seat, column + 1) for column in later)
    return bool(later) and _can_die_in_a_later_season(view)


def trade_pays(view: View) -> bool:
    """Whether an assist would score more than one of the unset cards, with all of them in Coop."""
    me = view.me
    prize = winnings(view, view.standings())[view.seat]
    unset = me.unset if prize in (NOTHING, ASSIST) else (*me.unset, prize)
    unset_assists = me.unset_assists + 1 if prize == ASSIST else me.unset_assists
    kept = tuple(card for card in unset if not view.would_escape(view.seat, card))
    if not (view.rules.joins_coop(view.season) or me.flipped):
        return any(VALUE[card] < view.rules.assist_value for card in kept)

    def total(cards: tuple[Card, ...]) -> int:
        assists = me.coop_assists + unset_assists + len(unset) - len(cards)
        settled = me._replace(unset=(), unset_assists=0, coop=me.coop + cards, coop_assists=assists)
        return scoring.score(view.rules, settled).total

    return any(total(without(kept, (card,))) > total(kept) for card in kept)
