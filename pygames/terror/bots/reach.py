"""The power that a detective can still have on an incident whose second cards are face down."""

from __future__ import annotations

from typing import NamedTuple

from pygames.terror.options import HERO
from pygames.terror.rules import contest
from pygames.terror.view import View


class Reach(NamedTuple):
    """What a detective's two cards can come to, before any dice."""

    #: Every power that is still possible, in rising order.
    powers: tuple[int, ...]
    may_be_hero: bool
    is_hero: bool


def reach(view: View, seat: int, incident: int, second: int | None = None) -> Reach:
    """Work out a seat's reach from its first card and the cards held, or with this second card."""
    detective = view.detectives[seat]
    pairs = _pairs(view, seat, incident, second)
    base = contest.insight(detective.skill, incident)
    heroes = [HERO in pair for pair in pairs]
    clash_counts = any(heroes) and detective.skill.hero_in_a_clash > 0
    clashes = _clashes(view, seat, incident) if clash_counts else (False,)
    powers = {
        base + sum(contest.number(card, detective.skill, clash) for card in pair)
        for pair in pairs
        for clash in clashes
    }
    return Reach(tuple(sorted(powers)), any(heroes), all(heroes))


def rivals_of(view: View, seat: int) -> list[int]:
    """Return the other seats that take part in the coming incidents, dummies too."""
    return [other for other, each in enumerate(view.detectives) if each.present and other != seat]


def _pairs(
    view: View, seat: int, incident: int, second: int | None = None
) -> list[tuple[int, int]]:
    first, *placed = view.detectives[seat].cards_on(incident)
    assert first is not None
    known = [card for card in (*placed, second) if card is not None]
    return [(first, card) for card in known or view.unseen_actions(seat)]


def _clashes(view: View, seat: int, incident: int) -> tuple[bool, ...]:
    """Say whether a seat's Hero Time would clash here: surely, surely not, or either."""
    heroes = [
        [HERO in pair for pair in _pairs(view, rival, incident)] for rival in rivals_of(view, seat)
    ]
    if any(map(all, heroes)):
        return (True,)
    return (False, True) if any(map(any, heroes)) else (False,)
