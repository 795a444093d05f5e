"""Finds the challenges in which a person has nothing to decide."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from pygames.terror.bots.dice_reasons import trade_pays
from pygames.terror.bots.odds import most_power, odds
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules.contest import Standing
from pygames.terror.rules.skills import skill_of
from pygames.terror.view import View


class _Span(NamedTuple):
    """A seat's standing if its dice add nothing, and if they add all that they can."""

    least: Standing
    most: Standing

    def is_above(self, other: _Span) -> bool:
        return self.least > other.most

    def may_tie(self, other: _Span) -> bool:
        has_same_tiebreak = self.least[2] == other.least[2]
        return has_same_tiebreak and not (self.is_above(other) or other.is_above(self))


def has_nothing_to_decide(view: View) -> bool:
    """Whether the viewer's dice can change no prize, and he has no reason to want damage."""
    return changes_no_prize(view, view.seat) and not may_want_to_fall(view)


def may_want_to_fall(view: View) -> bool:
    """Whether a fall on the open incident, or damage towards one, may be worth its price."""
    rules, me = view.rules, view.me
    if me.flipped:
        return True
    if not odds(view, view.seat, "both").damage:
        return False
    has_skill_bonus = skill_of(rules, me.role, SEASONS).points_per_stand_card > 0
    death_pays = rules.martyr_bonus != "none" or has_skill_bonus
    # A martyr must have fallen in an earlier season. The last season but one is the last chance of
    # that. Before it, only a fall on the last incident gives up no prizes.
    is_time = view.season == SEASONS - 1 or (view.season < SEASONS and view.incident == INCIDENTS)
    return (death_pays and is_time) or trade_pays(view)


def may_be_caught(view: View, seat: int) -> bool:
    """Whether a later challenger who is not ahead can draw level with this seat, or pass it."""
    spans = _spans(view)
    own = spans[seat].least
    return any(spans[later].least <= own <= spans[later].most for later in view.waiting[1:])


def _spans(view: View) -> dict[int, _Span]:
    spans = {}
    for seat, (is_hero, power, tiebreak) in view.standings().items():
        gain = most_power(view.rules) if seat in view.waiting else 0
        spans[seat] = _Span((is_hero, power, tiebreak), (is_hero, power + gain, tiebreak))
    return spans


def changes_no_prize(view: View, seat: int) -> bool:
    """Whether the prizes go the same way whatever this seat throws, and the later ones too."""
    spans = _spans(view)
    own = spans.pop(seat)
    above = [span for span in spans.values() if span.is_above(own)]
    below = [span for span in spans.values() if own.is_above(span)]
    if len(above) + len(below) == len(spans):
        return True
    # Rivals in a dead heat for first would take up one place only.
    ties_leave_second = view.rules.dead_heat != "both_lost"
    return any(not (ties_leave_second and a.may_tie(b)) for a, b in combinations(above, 2))
