"""What a challenge may bring, counted exactly over the faces of the dice."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from pygames.terror import contest
from pygames.terror.cards import CHALLENGES, FACES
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
    groups = enumerate(contest.ranking(standings), 1)
    return next(Rank(place, len(group) > 1) for place, group in groups if seat in group)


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
