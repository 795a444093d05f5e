"""The rules that the tutorial leaves out. Each is explained once, when it first matters."""

from __future__ import annotations

from collections.abc import Callable, Container

from pygames.noir.options import TYPES_TO_CLOSE
from pygames.noir.rules.cards import ANY, MAY_EFFECTS, MUST_EFFECTS
from pygames.noir.rules.legal import plays
from pygames.noir.rules.steps import Step
from pygames.noir.ui.meters import LOW_DECK
from pygames.noir.view import View

#: The tip about planning waits until this turn, so that the first turns stay simple.
_PLANNING_FROM_TURN = 6


def tip(view: View, learnt: Container[str]) -> str | None:
    """The most pressing topic that matters at the start of this turn, and is not learnt yet."""
    if view.step is not Step.ACTION or view.closing_wins:
        return None
    return next(
        (name for name, matters in TIPS.items() if name not in learnt and matters(view)), None
    )


def _lead_would_do(view: View, effects: Container[Step]) -> bool:
    has_one = any(effect in effects for effect in view.leads[0].effects if effect is not Step.CHECK)
    return has_one and view.fits(view.leads[0])


def _lead_is_kept_out_by(view: View, obstacle: str) -> bool:
    return any(case.obstacle(view.leads[0]) == obstacle for case in view.cases)


def _a_piece_is_in_a_pile(view: View) -> bool:
    cards = (*view.discard, *view.time, *view.madness, *view.closed)
    return view.expert and bool(view.hand) and any(map(view.needs, cards))


def _two_leads_join(view: View) -> bool:
    if view.turn < _PLANNING_FROM_TURN or len(view.leads) < 2:
        return False
    return view.fits(view.leads[0]) and bool(view.leads[0].right_bits & view.leads[1].left_bits)


def _a_sixth_type_would_cure(view: View) -> bool:
    return bool(view.madness) and any(len(case.types) == TYPES_TO_CLOSE for case in view.cases)


def _a_case_is_long(view: View) -> bool:
    limit = view.rules.long_case
    return bool(limit and any(len(case.clues) >= limit for case in view.cases))


#: Each topic with the test of whether it matters, the most pressing first.
TIPS: dict[str, Callable[[View], bool]] = {
    "empty_deck": lambda view: len(view.deck) <= LOW_DECK,
    "last_case": lambda view: len(view.cases) == 1 and view.cases[0].closable,
    "expert_key": lambda view: any(play.key and not play.card for play in plays(view)),
    "haunted": lambda view: view.leads[0].haunted,
    "long_case": _a_case_is_long,
    "keys_spent": lambda view: view.rules.keys_spent and view.leads[0].locked,
    "any": lambda view: ANY in view.leads[0].left + view.leads[0].right,
    "min3": lambda view: _lead_is_kept_out_by(view, "min3"),
    "must": lambda view: _lead_would_do(view, MUST_EFFECTS),
    "may": lambda view: _lead_would_do(view, MAY_EFFECTS),
    "expert_swap": _a_piece_is_in_a_pile,
    "six_types": _a_sixth_type_would_cure,
    "plan": _two_leads_join,
}
