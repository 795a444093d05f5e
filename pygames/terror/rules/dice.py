"""A challenge's dice: what each brings, and the cover that cancels its damage."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygames.terror.options import Rules
from pygames.terror.rules.cards import CHALLENGES, FACES, Card, Die, suit_of, suits_of


class Throw(NamedTuple):
    die: Die
    face: int
    power: int
    damage: int


@lru_cache(maxsize=1024)
def cover(rules: Rules, stand: tuple[Card, ...], incident_cards: tuple[Card | None, ...]) -> int:
    """The Stand cards whose suit is on the incident, as far as its cards are face up."""
    suits = {suit_of(card) for card in incident_cards if card}
    counts = [suits_of(stand).count(suit) for suit in suits]
    return sum(counts) if rules.stand_cover == "either_suit" else max(counts, default=0)


def succeeds(face: int, incident: int) -> bool:
    return face > incident


def cancels(covered: int, die: Die) -> bool:
    return covered >= die.cover


def throw(die: Die, face: int, incident: int, covered: int) -> Throw:
    """Each die is judged alone. Its highest face brings one more power."""
    if succeeds(face, incident):
        return Throw(die, face, power=die.power + (face == FACES), damage=0)
    return Throw(die, face, power=0, damage=0 if cancels(covered, die) else die.damage)


def throws(dice: str, faces: Iterable[int], incident: int, covered: int) -> tuple[Throw, ...]:
    pairs = zip(CHALLENGES[dice], faces, strict=False)
    return tuple([throw(die, face, incident, covered) for die, face in pairs])
