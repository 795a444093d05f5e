"""A challenge's dice: what each brings, and the cover that cancels its damage."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules.cards import Card, suit_of, suits_of

#: What a detective may do in a challenge: the dice, in the order in which a roll lists them.
CHALLENGES = {"pass": (), "green": ("green",), "red": ("red",), "both": ("green", "red")}
#: The cover needed to cancel the damage of the green die, and of both dice.
HALF_COVER, FULL_COVER = 1, 2


class Die(NamedTuple):
    name: str
    faces: int
    power: int
    #: What the highest face adds on top.
    critical: int
    damage: int
    #: The cover that cancels this die's damage.
    cover: int


class Throw(NamedTuple):
    die: Die
    face: int
    power: int
    damage: int


@lru_cache(maxsize=64)
def dice_of(rules: Rules, challenge: str) -> tuple[Die, ...]:
    faces, critical = rules.die_faces, rules.critical_bonus
    both = (
        Die("green", faces, rules.green_power, critical, rules.green_damage, HALF_COVER),
        Die("red", faces, rules.red_power, critical, rules.red_damage, FULL_COVER),
    )
    return tuple(die for die in both if die.name in CHALLENGES[challenge])


@lru_cache(maxsize=1024)
def cover(rules: Rules, stand: tuple[Card, ...], incident_cards: tuple[Card | None, ...]) -> int:
    """Count the Stand cards that share a suit with the incident's face-up cards."""
    held = suits_of(stand)
    counts = map(held.count, {suit_of(card) for card in incident_cards if card})
    return sum(counts) if rules.stand_cover == "either_suit" else max(counts, default=0)


def succeeds(face: int, incident: int) -> bool:
    return face > incident


def cancels(covered: int, die: Die) -> bool:
    return covered >= die.cover


def throw(die: Die, face: int, incident: int, covered: int) -> Throw:
    """The power or the damage that one die brings with this face."""
    if succeeds(face, incident):
        critical = die.critical if face == die.faces else 0
        return Throw(die, face, power=die.power + critical, damage=0)
    return Throw(die, face, power=0, damage=0 if cancels(covered, die) else die.damage)


def throws(
    dice: Iterable[Die], faces: Iterable[int], incident: int, covered: int
) -> tuple[Throw, ...]:
    pairs = zip(dice, faces, strict=False)
    return tuple([throw(die, face, incident, covered) for die, face in pairs])


def power_gained(thrown: Iterable[Throw]) -> int:
    return sum([each.power for each in thrown])
