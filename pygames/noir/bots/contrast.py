"""The sentence that says why the coach's move beats another one.

Both plans are played out by the real rules, and the largest difference between them is named.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.noir.bots.plan_moves import later_moves
from pygames.noir.bots.search import Plan
from pygames.noir.rules.cards import Pile, types_of
from pygames.noir.rules.moves import Move
from pygames.noir.rules.preview import PreviewState
from pygames.noir.view import View


def _piece_types(state: PreviewState, elsewhere: Pile = ()) -> int:
    """Count the types of piece in the big picture, in the open cases, and among other cards."""
    in_cases = [clue for case in state.cases for clue in case.clues]
    cards = (*state.big_picture, *in_cases, *elsewhere)
    return len(types_of(card for card in cards if card.puzzle))


def _case_types(state: PreviewState) -> int:
    open_types = sum(len(case.types) for case in state.cases)
    return open_types + sum(len(types_of(case.clues)) for case in state.closed_cases)


def _time_left(state: PreviewState) -> int:
    """Count the cards with a clock that can still be discarded before the victims run out."""
    return state.victims_left * state.rules.time_limit - len(state.time)


class Measure(NamedTuple):
    """Something that a plan can have more of than another."""

    name: str
    #: Roughly what one unit is worth. It only decides which true difference is named.
    weight: int
    count: Callable[[PreviewState], int]


_MEASURES = (
    Measure("wins", 200, lambda state: 1 if state.result == "won" else 0),
    Measure("survives", 100, lambda state: 1 if state.result in (None, "won") else 0),
    Measure("keeps_piece", 30, lambda state: state.pieces),
    Measure("places_piece", 20, _piece_types),
    Measure("holds_piece", 14, lambda state: _piece_types(state, state.hand)),
    Measure("spares_victim", 13, lambda state: state.victims_left),
    Measure("saves_expert", 12, lambda state: 1 if state.expert else 0),
    Measure("lowers_madness", 10, lambda state: -len(state.madness)),
    Measure("fewer_checks", 6, lambda state: -state.checks),
    Measure("more_types", 5, _case_types),
    Measure("saves_time", 4, _time_left),
    Measure("more_keys", 3, lambda state: sum(1 for case in state.cases if case.keys)),
    Measure("fuller_hand", 2, lambda state: len(state.hand)),
)


def contrast(view: View, best: Plan, other: Plan) -> Message | None:
    """Say what the best plan has over the other one, if they differ in something that counts."""
    best_end = _end_of(view, best)
    other_end = _end_of(view, other)
    if best_end is None or other_end is None:
        costs = (_cost_at_once(view, each.name, best.move, other.move) for each in _MEASURES)
        return next(filter(None, costs), None)
    leads = {each: each.count(best_end) - each.count(other_end) for each in _MEASURES}
    measure = max(leads, key=lambda each: each.weight * leads[each])
    if leads[measure] <= 0:
        return None
    at_once = _cost_at_once(view, measure.name, best.move, other.move)
    return at_once or _say(measure.name, count=leads[measure])


def _cost_at_once(view: View, measure: str, best: Move, other: Move) -> Message | None:
    """Name the cost of the other move itself, if it has one of this kind that the best has not."""
    good = _after(view, [best])
    bad = _after(view, [other])
    match measure:
        case "wins" if good.result == "won" != bad.result:
            return _say("wins_at_once")
        case "wins" | "survives" if bad.over and bad.result != "won" and not good.over:
            return _say("loses_at_once")
        case "keeps_piece" | "places_piece" | "holds_piece" if _at_hand(bad) < _at_hand(good):
            is_lost = _at_hand(bad) < _at_hand(PreviewState(view))
            return _say("drops_piece") if is_lost else None
        case "saves_expert" if good.expert and not bad.expert:
            return _say("spends_expert")
        case "fewer_checks" if bad.checks and not good.checks:
            return _say("calls_check")
        case "saves_time" | "spares_victim" if _time_left(bad) < _time_left(good):
            is_clock = len(bad.time) > len(view.time) >= len(good.time)
            return _say("discards_clock") if is_clock else None
    return None


def _at_hand(state: PreviewState) -> int:
    return _piece_types(state, state.hand + state.leads)


def _end_of(view: View, plan: Plan) -> PreviewState | None:
    """Play a plan out, unless it relies on a guess, such as which victim comes next."""
    end = _after(view, [plan.move, *later_moves(view, plan)])
    is_whole = end.over or end.turn - view.turn >= len(plan.end.plays)
    return end if is_whole else None


def _after(view: View, moves: Sequence[Move]) -> PreviewState:
    state = PreviewState(view)
    for move in moves:
        following = state.after(move)
        assert following
        state = following
    return state


def _say(name: str, /, **values: object) -> Message:
    return Message(f"noir.contrast.{name}", **values)
