"""The sentence of why for a move. It states only what the view or a bot's count shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from pygames.core.messages import Message, whole_percent
from pygames.terror.bots.incident_value import IncidentValue
from pygames.terror.bots.odds import chance_to_fall, most_damage
from pygames.terror.options import HERO, INCIDENTS, SEASONS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import (
    VALUE,
    Card,
    action_name,
    mastermind_of,
    still_held,
    suit_of,
    without,
)
from pygames.terror.rules.dice import FULL_COVER, cancels, dice_of
from pygames.terror.rules.names import card_name
from pygames.terror.view import View


def say(name: str, **values: object) -> Message:
    return Message(f"terror.reasons.{name}", **values)


def for_first(view: View, cards: tuple[int, ...]) -> Message:
    kept = [action_name(card) for card in still_held(view.rules, cards)]
    if HERO in cards:
        return say("first_hero", incident=cards.index(HERO) + 1, kept=kept)
    return say("first_keep", kept=kept)


def for_second(incident_values: list[IncidentValue]) -> Message:
    best = max(incident_values, key=IncidentValue.prize_without_dice)
    return say("second_best", incident=best.stakes.incident, percent=_about(best.percent_placed()))


def for_challenge(
    view: View, dice: str, placed: dict[str, int], wants_to_fall: bool, wants_wound: bool = False
) -> Message:
    """``placed`` is the percentage of first or second places with each choice of dice."""
    now = _about(placed["pass"])
    if dice == "pass":
        risk = whole_percent(chance_to_fall(view, view.seat, "both"))
        if placed["both"] > placed["pass"] and risk and not wants_to_fall:
            return say("pass_risk", risk=risk)
        return say("pass_placed", percent=now) if now >= 50 else say("pass_no_gain")
    risk = whole_percent(chance_to_fall(view, view.seat, dice))
    if risk and wants_to_fall and (reason := _for_falling(view, risk)):
        return reason
    then = _about(placed[dice])
    if then > now:
        return say("dice_place" if risk else "dice_place_safe", now=now, then=then, risk=risk)
    if risk:
        return say("dice_improve", risk=risk)
    cover = view.cover(view.seat, view.incident)
    if all(cancels(cover, die) for die in dice_of(view.rules, dice)):
        return say("dice_covered")
    if wants_wound and _falling_later_pays(view):
        return say("dice_wound")
    return say("dice_last" if view.incident == INCIDENTS else "dice_safe")


def _for_falling(view: View, risk: int) -> Message | None:
    """What a fall on the open incident would bring, if the score sheet shows anything."""
    me = view.me
    if me.flipped and (bonus := view.martyr_gain(view.seat, view.incident)):
        return say("dice_martyr", risk=risk, bonus=bonus)
    if not me.flipped and _can_die_in_a_later_season(view):
        return say("dice_casualty", risk=risk)
    return say("dice_trade", risk=risk) if _trade_pays(view) else None


def _can_die_in_a_later_season(view: View) -> bool:
    """For a bonus. A casualty is out for the rest of this season."""
    return view.season < SEASONS and view.rules.martyr_bonus != "none"


def _falling_later_pays(view: View) -> bool:
    later = range(view.incident, INCIDENTS)
    if view.me.flipped:
        return any(view.martyr_gain(view.seat, column + 1) for column in later)
    return bool(later) and _can_die_in_a_later_season(view)


def _trade_pays(view: View) -> bool:
    """Whether an assist would score more than one of the unset cards, with all of them in Coop."""
    me = view.me
    kept = tuple(card for card in me.unset if not view.would_escape(view.seat, card))
    if not (view.rules.joins_coop(view.season) or me.flipped):
        return any(VALUE[card] < view.rules.assist_value for card in kept)

    def total(cards: tuple[Card, ...]) -> int:
        assists = me.coop_assists + me.unset_assists + len(me.unset) - len(cards)
        settled = me._replace(unset=(), unset_assists=0, coop=me.coop + cards, coop_assists=assists)
        return scoring.score(view.rules, settled).total

    return any(total(without(kept, (card,))) > total(kept) for card in kept)


def for_take(view: View, row: int) -> Message:
    cards = view.prizes(view.incident)
    taken, left = cards[row], cards[1 - row]
    if view.would_escape(view.seat, left) and not view.would_escape(view.seat, taken):
        return say("take_escapes", card=card_name(taken), other=card_name(left))
    return say("take_better", card=card_name(taken), other=card_name(left))


def for_discard(view: View, card: Card) -> Message:
    if len(view.me.unset) == 1:
        return say("discard_only", card=card_name(card))
    escapes = view.would_escape(view.seat, card)
    return say("discard_escapes" if escapes else "discard_least", card=card_name(card))


def for_stand(view: View, stand: tuple[Card, ...]) -> Message:
    me = view.me
    if not stand:
        bonus = scoring.set_bonus(
            view.rules, me.coop + me.unset, me.coop_assists + me.unset_assists
        )
        if bonus:
            return say("coop_set", bonus=bonus)
        sets_grow = view.rules.set_points and view.rules.joins_coop(view.season + 1)
        return say("coop_all" if sets_grow else "style_plain")
    names, held = [card_name(card) for card in stand], [suit_of(card) for card in me.stand]
    for suit in (suit_of(card) for card in stand):
        if suit not in held and view.may_yet_arrest(suit):
            mastermind = card_name(mastermind_of(view.rules, suit))
            return say("stand_mastermind", cards=names, mastermind=mastermind)
    is_covered = all(held.count(suit_of(card)) >= FULL_COVER for card in stand)
    if is_covered or not most_damage(view.rules):
        return say("style_plain")
    return say("stand_some" if without(me.unset, stand) else "stand_all", cards=names)


def against_placing(
    better: tuple[int, ...],
    played: tuple[int, ...],
    incident_values: Mapping[int, Mapping[int, IncidentValue]],
) -> Message:
    """Where the better cards differ from those played. Only second cards have values."""
    columns = [column for column in range(INCIDENTS) if better[column] != played[column]]
    placed = {
        column: [
            _about(incident_values[column][cards[column]].percent_placed())
            for cards in (better, played)
        ]
        for column in columns
        if incident_values
    }
    column = max(placed, key=lambda column: placed[column][0] - placed[column][1], default=None)
    if column is None or placed[column][0] <= placed[column][1]:
        return say(
            "differs",
            incidents=[Message("terror.table.incident", number=column + 1) for column in columns],
        )
    card, other = (action_name(cards[column]) for cards in (better, played))
    then, now = placed[column]
    return say("second_instead", incident=column + 1, card=card, other=other, then=then, now=now)


def against_dice(view: View, better: str, played: str, placed: dict[str, int]) -> Message:
    """The two choices side by side."""
    risk, other_risk = (
        whole_percent(chance_to_fall(view, view.seat, dice)) for dice in (better, played)
    )
    then, now = _about(placed[better]), _about(placed[played])
    if (then, risk) == (now, other_risk):
        return say("dice_alike")
    return say("dice_instead", then=then, now=now, risk=risk, other_risk=other_risk)


def against_stand(better: tuple[Card, ...], played: tuple[Card, ...]) -> Message:
    to_stand, to_coop = (
        [card_name(card) for card in (Counter(one) - Counter(other)).elements()]
        for one, other in ((better, played), (played, better))
    )
    if to_stand and to_coop:
        return say("style_instead", to_stand=to_stand, to_coop=to_coop)
    return say("stand_instead" if to_stand else "coop_instead", cards=to_stand or to_coop)


def _about(percent: int) -> int:
    """Sampled chances are told to the nearest five."""
    return (percent + 2) // 5 * 5
