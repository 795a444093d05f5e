"""The sentence of why for a move. It states only what the view or a bot's count shows."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.terror import scoring
from pygames.terror.bots.dice import WAYS, cover_at, ways_to_fall
from pygames.terror.bots.holdings import bonus_at, will_escape
from pygames.terror.bots.prospect import Prospect
from pygames.terror.cards import HERO, INCIDENTS, Card, action_name, still_held
from pygames.terror.detective import without
from pygames.terror.view import View
from pygames.terror.words import card_name


def say(name: str, **values: object) -> Message:
    return Message(f"terror.advice.{name}", **values)


def for_first(cards: tuple[int, ...]) -> Message:
    kept = [action_name(card) for card in still_held(cards)]
    if HERO in cards:
        return say("first_hero", incident=cards.index(HERO) + 1, kept=kept)
    return say("first_keep", kept=kept)


def for_second(prospects: list[Prospect]) -> Message:
    best = max(prospects, key=Prospect.prize_without_dice)
    return say("second_best", incident=best.incident, percent=_about(best.percent_placed()))


def for_challenge(
    view: View, dice: str, placed: dict[str, int], wants_to_fall: bool, wants_wound: bool = False
) -> Message:
    """``placed`` is the percentage of first or second places with each choice of dice."""
    me = view.detectives[view.seat]
    now = _about(placed["pass"])
    if dice == "pass":
        risk = _percent(ways_to_fall(view, "both"))
        if placed["both"] > placed["pass"] and risk and not wants_to_fall:
            return say("pass_risk", risk=risk)
        return say("pass_placed", percent=now) if now >= 50 else say("pass_no_gain")
    risk = _percent(ways_to_fall(view, dice))
    if risk and wants_to_fall:
        if me.flipped:
            return say("dice_martyr", risk=risk, bonus=bonus_at(view, view.seat, view.incident - 1))
        return say("dice_casualty", risk=risk)
    then = _about(placed[dice])
    if then > now:
        return say("dice_place" if risk else "dice_place_safe", now=now, then=then, risk=risk)
    if risk:
        return say("dice_improve", risk=risk)
    covered = cover_at(view, view.seat, view.incident - 1) >= (1 if dice == "green" else 2)
    if covered:
        return say("dice_covered")
    if wants_wound:
        return say("dice_wound")
    return say("dice_last" if view.incident == INCIDENTS else "dice_safe")


def for_take(view: View, row: int) -> Message:
    cards = view.prizes(view.incident)
    taken, left = cards[row], cards[1 - row]
    if will_escape(view, view.seat, left) and not will_escape(view, view.seat, taken):
        return say("take_escapes", card=card_name(taken), other=card_name(left))
    return say("take_better", card=card_name(taken), other=card_name(left))


def for_discard(view: View, card: Card) -> Message:
    if len(view.detectives[view.seat].unset) == 1:
        return say("discard_only", card=card_name(card))
    escapes = will_escape(view, view.seat, card)
    return say("discard_escapes" if escapes else "discard_least", card=card_name(card))


def for_stand(view: View, stand: tuple[Card, ...]) -> Message:
    me = view.detectives[view.seat]
    if not stand:
        bonus = scoring.set_bonus(me.coop + me.unset, me.coop_assists + me.unset_assists)
        return say("coop_set", bonus=bonus) if bonus else say("coop_all")
    names = [card_name(card) for card in stand]
    to_come = view.unseen + view.discards
    for card in stand:
        mastermind = f"{card[0]}6"
        if mastermind in to_come and view.rules.checks_masterminds(view.season + 1):
            return say("stand_mastermind", cards=names, mastermind=card_name(mastermind))
    return say("stand_some" if without(me.unset, stand) else "stand_all", cards=names)


def _percent(ways: int) -> int:
    return (100 * ways + WAYS // 2) // WAYS


def _about(percent: int) -> int:
    """Sampled chances are told to the nearest five."""
    return (percent + 2) // 5 * 5
