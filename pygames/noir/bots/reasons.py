"""The sentence that says why a bot chose its move."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.noir.bots.model import CERTAIN, Model
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.rules.cards import Card, types_of
from pygames.noir.rules.conditions import earns_bonus, is_overfull, is_solved
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.referee import case_of
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, TAKE_FROM, Step
from pygames.noir.view import View


def plain_reason(view: View, move: Move) -> Message:
    """Explain a move by what it does at once."""
    return _gain(view, move) or _lesser_gain(view, move) or _why("best_now")


def planned_reason(view: View, move: Move, end: Model) -> Message:
    """Explain a move by a large gain that it makes at once, or else by its plan."""
    if why := why_unwinnable(view.cards, view.rules):
        return Message("noir.deck_checks.not_with_these_rules", why=why)
    gain = None if _lets_go(end, _taken(view, move)) else _gain(view, move)
    if not end.odds:
        return gain or _why("no_way_out")
    return gain or _aim(view, move, end) or _lesser_gain(view, move) or _why("best_plan")


def _lets_go(end: Model, taken: Card | None) -> bool:
    """Whether the plan takes this card only to discard it again."""
    if taken is None:
        return False
    bit = end.sets.bit(taken)
    return not (end.hand & bit or bit in end.plays)


def _gain(view: View, move: Move) -> Message | None:
    match move:
        case Close(_, puzzles):
            shown = len(types_of(view.big_picture + puzzles))
            if is_solved(view.rules, shown):
                return _why("wins")
            if shown > view.pieces:
                return _why("banks", shown=shown, needed=view.rules.puzzles)
        case Play(_, held, key) if view.needs(held or view.leads[0]):
            return _why("unlocks_puzzle" if key else "plays_puzzle")
        case Swap(_, other) if view.needs(other):
            return _why("fetches_puzzle")
        case Take() if view.needs(view.leads[0]):
            return _why("fetches_puzzle")
        case Choose(card) if view.step in TAKE_FROM and view.needs(card):
            return _why("fetches_puzzle")
    return None


def _aim(view: View, move: Move, end: Model) -> Message | None:
    if end.won and len(end.plays) > 1:
        sure = sum(end.odds) == CERTAIN
        return _why("plan_wins" if sure else "plan_may_win", turns=len(end.plays))
    # The plan's first turn is the present one.
    later = [(turn, end.sets.card[bit]) for turn, bit in enumerate(end.plays) if bit]
    taken = _taken(view, move)
    for turns, card in later:
        if card == taken:
            return _why("plan_plays_it", turns=turns) if turns else _why("plan_plays_it_now")
    for turns, card in later:
        if turns and view.needs(card):
            return _why("plan_plays_puzzle", turns=turns)
    if end.picture.bit_count() > view.pieces:
        return _why("plan_banks")
    return None


def _lesser_gain(view: View, move: Move) -> Message | None:
    match move:
        case Play():
            return _play_gain(view, move)
        case Close(victim) if view.madness and earns_bonus(len(case_of(view, victim).types)):
            return _why("six_types")
        case Take() if not is_overfull(view.rules, len(view.hand) + 1):
            return _why("holds_clock" if view.leads[0].clock else "room_in_hand")
        case Pass() if not view.leads[0].clock:
            fits = any(not case.obstacle(view.leads[0]) for case in view.cases)
            return _why("free_pass" if fits else "fits_nowhere")
        case Choose(card) if view.step in DISCARD_FROM:
            return _why("least_missed" if card.clock else "least_missed_no_clock")
        case Choose(card) if view.step in ADVANCE_IN:
            fits = any(not case.obstacle(card) for case in view.cases)
            return _why("advances_a_fit") if fits else None
        case Choose() if view.asked_area in ("madness", "time"):
            return _why(f"eases_{view.asked_area}")
        case Accept():
            return _why("longer_deck", count=len(view.choices))
    return None


def _play_gain(view: View, move: Play) -> Message | None:
    card, case = move.card or view.leads[0], case_of(view, move.victim)
    if Step.TAKE_MADNESS in card.effects and view.madness:
        return _why("heals")
    if card.key and not case.keys:
        return _why("adds_key")
    if card.type not in case.types:
        return _why("adds_type", count=len(case.types) + 1)
    if not card.puzzle and all(clue.puzzle for clue in case.clues if clue.type == card.type):
        return _why("frees_puzzle")
    if Step.TAKE_TIME in card.effects and view.time:
        return _why("delays")
    if card.clock and not move.card:
        return _why("plays_clock")
    return None


def _taken(view: View, move: Move) -> Card | None:
    match move:
        case Take():
            return view.leads[0]
        case Swap(_, other):
            return other
        case Choose(card) if view.step in TAKE_FROM:
            return card
    return None


def _why(name: str, /, **values: object) -> Message:
    return Message(f"noir.reasons.{name}", **values)
