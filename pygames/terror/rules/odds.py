"""What a choice may bring, for the table and the bots. Dice are counted exactly."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from pygames.terror.rules import contest
from pygames.terror.rules.cards import CHALLENGES, FACES, MASTERMIND, SEASONS, VALUE
from pygames.terror.view import View


class Rank(NamedTuple):
    place: int
    dead_heat: bool


class Odds(NamedTuple):
    #: That at least one die succeeds.
    success: float
    damage: float
    #: Of becoming a casualty, or if already flipped a martyr.
    fall: float
    #: The best rank within reach, unless a later challenger spoils it, and its chance.
    best: Rank
    best_chance: float


def rank_with(view: View, seat: int, extra_power: int) -> Rank:
    standings = view.standings()
    hero, power, opening = standings[seat]
    standings[seat] = (hero, power + extra_power, opening)
    ranked = contest.ranking(standings)
    place, group = next((place, group) for place, group in enumerate(ranked, 1) if seat in group)
    nobody_is_second = len(contest.places(view.rules, standings)) == 1
    return Rank(place + (place > 1 and nobody_is_second), len(group) > 1)


def bonus_at(view: View, seat: int, column: int) -> int:
    """What a seat would gain by dying on an incident whose top card is face up."""
    detective, top = view.detectives[seat], view.top[column]
    assert top
    bonus = contest.martyr_bonus(view.rules, VALUE[top], column + 1, len(view.detectives))
    return bonus + len(detective.stand) * (detective.skill == "wolf")


def may_yet_arrest(view: View, suit: str) -> bool:
    """At a season's end: whether this suit's mastermind can turn up in one that checks for him."""
    mastermind = f"{suit}{MASTERMIND}"
    if mastermind in view.unseen:
        return view.rules.checks_masterminds(view.season + 1)
    return mastermind in view.discards and view.rules.checks_masterminds(SEASONS)


def cover_of(view: View, seat: int, incident: int) -> int:
    """Cover from the incident's cards, as far as they are face up."""
    cards = [card for card in (view.top[incident - 1], view.bottom[incident - 1]) if card]
    if not cards:
        return 0
    return contest.cover(view.rules, view.detectives[seat].stand, cards[0], cards[-1])


def odds(view: View, seat: int, dice: str) -> Odds:
    detective = view.detectives[seat]
    cover = cover_of(view, seat, view.incident)
    faces = range(1, FACES + 1)
    throws = [
        [contest.throw(die, face, view.incident, cover) for face in faces]
        for die in CHALLENGES[dice]
    ]
    rolls = list(product(*throws))
    gains = [sum(throw.power for throw in roll) for roll in rolls]
    damages = [sum(throw.damage for throw in roll) for roll in rolls]
    ranks = {gain: rank_with(view, seat, gain) for gain in dict.fromkeys(gains)}
    best = min(ranks.values())
    endurance = contest.damage_limit(detective.skill) - detective.damage
    return Odds(
        success=sum(gain > 0 for gain in gains) / len(rolls),
        damage=sum(damage > 0 for damage in damages) / len(rolls),
        fall=sum(damage >= endurance for damage in damages) / len(rolls),
        best=best,
        best_chance=sum(ranks[gain] == best for gain in gains) / len(rolls),
    )
