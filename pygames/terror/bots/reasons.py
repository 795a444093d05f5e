"""The sentence that explains a move. It states only what the view or a bot's count shows."""

from __future__ import annotations

from collections import Counter

from pygames.core.messages import Message
from pygames.terror.bots.incident_value import IncidentValue
from pygames.terror.options import HERO
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import (
    Card,
    action_name,
    mastermind_of,
    still_held,
    suit_of,
    suits_of,
    without,
)
from pygames.terror.rules.dice import FULL_COVER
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
    return say(
        "second_best", incident=best.stakes.incident, percent=to_nearest_five(best.percent_placed())
    )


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
        if bonus := _set_bonus(view, stand):
            return say("coop_set", bonus=bonus)
        return say("coop_all" if _can_sets_grow(view) else "style_plain")
    names = [card_name(card) for card in stand]
    held = [suit_of(card) for card in me.stand]
    for suit in (suit_of(card) for card in stand):
        if suit not in held and view.may_yet_arrest(suit):
            mastermind = card_name(mastermind_of(view.rules, suit))
            return say("stand_mastermind", cards=names, mastermind=mastermind)
    is_covered = all(held.count(suit_of(card)) >= FULL_COVER for card in stand)
    if is_covered or not view.rules.has_damage:
        return say("style_plain")
    return say("stand_some" if without(me.unset, stand) else "stand_all", cards=names)


def against_stand(view: View, better: tuple[Card, ...], played: tuple[Card, ...]) -> Message:
    """Say what the better choice of cards for Stand has that the played one lacks."""
    to_stand = list((Counter(better) - Counter(played)).elements())
    to_coop = list((Counter(played) - Counter(better)).elements())
    stand_names, coop_names = ([card_name(card) for card in cards] for cards in (to_stand, to_coop))
    more = _set_bonus(view, better) - _set_bonus(view, played)
    if more > 0:
        return say("coop_scores_more", cards=coop_names, points=more)
    had = suits_of(view.me.stand + played)
    for card in to_stand:
        suit = suit_of(card)
        if suit not in had and view.may_yet_arrest(suit):
            mastermind = card_name(mastermind_of(view.rules, suit))
            return say("stand_arrests", card=card_name(card), mastermind=mastermind)
    for card in to_stand:
        count = had.count(suit_of(card))
        adds_cover = count < min(suits_of(view.me.stand + better).count(suit_of(card)), FULL_COVER)
        if view.rules.has_damage and adds_cover:
            return say("stand_covers", card=card_name(card))
    if to_coop and _can_sets_grow(view):
        return say("coop_keeps_chance", cards=coop_names)
    if to_stand and to_coop:
        return say("style_instead", to_stand=stand_names, to_coop=coop_names)
    return say("stand_instead" if to_stand else "coop_instead", cards=stand_names or coop_names)


def _can_sets_grow(view: View) -> bool:
    """Whether next season's cards can join sets that score."""
    return view.rules.set_points > 0 and view.rules.joins_coop(view.season + 1)


def _set_bonus(view: View, stand: tuple[Card, ...]) -> int:
    me = view.me
    coop = me.coop + without(me.unset, stand)
    return scoring.set_bonus(view.rules, coop, me.coop_assists + me.unset_assists)


def to_nearest_five(percent: int) -> int:
    """Round a sampled chance to the nearest five per cent."""
    return (percent + 2) // 5 * 5
