"""The arithmetic of one incident, shared by the rules, the bots and the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules.cards import (
    CHALLENGES,
    FACES,
    INCIDENTS,
    NUMBERS,
    SCOTCH_IN_A_CLASH,
    Card,
    Die,
)

#: What ranks a detective: being the lone hero, then power, then the first card's number.
Standing = tuple[bool, int, int]


class Throw(NamedTuple):
    die: Die
    face: int
    power: int
    damage: int


class Judgement(NamedTuple):
    throws: tuple[Throw, ...]
    power: int
    damage: int


def number(card: int, scotch_in_clash: bool = False) -> int:
    """What an action card adds to power."""
    return (SCOTCH_IN_A_CLASH if scotch_in_clash else NUMBERS)[card]


def cover(rules: Rules, stand: Sequence[Card], top: Card, bottom: Card) -> int:
    on_top = on_bottom = 0
    for card in stand:
        if card[0] == top[0]:
            on_top += 1
        elif card[0] == bottom[0]:
            on_bottom += 1
    return on_top + on_bottom if rules.stand_cover == "either_suit" else max(on_top, on_bottom)


def throw(die: Die, face: int, incident: int, covered: int) -> Throw:
    """One die, judged alone."""
    if face > incident:
        return Throw(die, face, die.power + (face == FACES), 0)
    return Throw(die, face, 0, 0 if covered >= die.cover else die.damage)


@cache
def judge(dice: str, faces: tuple[int, ...], incident: int, covered: int) -> Judgement:
    """A whole roll. There are few enough of them to remember each."""
    pairs = zip(CHALLENGES[dice], faces, strict=True)
    throws = tuple(throw(die, face, incident, covered) for die, face in pairs)
    return Judgement(throws, sum(t.power for t in throws), sum(t.damage for t in throws))


def ranking(standings: Mapping[int, Standing]) -> list[tuple[int, ...]]:
    """The seats from best to worst. Those who share a tuple are in a dead heat."""
    groups: list[tuple[int, ...]] = []
    last = None
    for seat in sorted(standings, key=standings.__getitem__, reverse=True):
        if standings[seat] == last:
            groups[-1] += (seat,)
        else:
            groups.append((seat,))
            last = standings[seat]
    return groups


def places(rules: Rules, standings: Mapping[int, Standing]) -> list[tuple[int, ...]]:
    """Who is first and who is second, as far as there is anyone."""
    ranked = ranking(standings)
    if ranked and len(ranked[0]) > 1 and rules.dead_heat == "both_lost":
        return ranked[:1]
    return ranked[:2]


def damage_limit(skill: str) -> int:
    """The damage that makes a casualty or a martyr."""
    return 3 if skill == "dokaben" else 2


def martyr_bonus(rules: Rules, top_value: int, incident: int, seats: int) -> int:
    match rules.martyr_bonus:
        case "double":
            return 2 * top_value
        case "double_minus_players":
            return max(2 * top_value - seats, 0)
        case "plus_incident":
            return top_value + incident
        case "plus_early":
            return top_value + INCIDENTS + 1 - incident
    return 0


def escapes(card: Card, stand: Sequence[Card]) -> bool:
    """Whether this is a mastermind who gets away from the owner of this Stand."""
    return card[1] == "6" and all(other[0] != card[0] for other in stand)
