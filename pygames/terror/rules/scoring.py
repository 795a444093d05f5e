"""The score, at the end or at any time before."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.rules.cards import SUITS, VALUE, Card, suit_of, suits_of
from pygames.terror.rules.detective import AnyDetective


class Score(NamedTuple):
    cards: int
    assists: int
    sets: int
    martyr: int
    #: The ``stand_bonus``. Studies publish it under this name.
    wolf: int

    @property
    def total(self) -> int:
        return sum(self)


def set_bonus(rules: Rules, coop: Sequence[Card], assists: int) -> int:
    return rules.set_points * cards_in_sets(rules.set_size, coop, assists)


def cards_in_sets(set_size: int, coop: Sequence[Card], assists: int) -> int:
    """Count the Coop cards and assists that are in sets, with the assists placed at their best."""
    suits = suits_of(coop)
    # Once there is a set every assist scores, so the assists complete the largest suits first.
    spare = assists
    sizes = []
    for count in sorted(map(suits.count, SUITS), reverse=True):
        spare -= max(set_size - count, 0)
        if spare < 0:
            break
        sizes.append(count)
    return sum(sizes) + assists if sizes else 0


class Set(NamedTuple):
    cards: tuple[Card, ...]
    assists: int

    def bonus(self, rules: Rules) -> int:
        return rules.set_points * (len(self.cards) + self.assists)


def sets(rules: Rules, coop: Sequence[Card], assists: int) -> list[Set]:
    """Lay Coop out in sets that earn ``set_bonus``. That function is quicker, for the bots."""
    by_suit = (tuple(sorted(card for card in coop if suit_of(card) == suit)) for suit in SUITS)
    found: list[Set] = []
    for cards in sorted(by_suit, key=len, reverse=True):
        lacking = max(rules.set_size - len(cards), 0)
        if lacking > assists or (found and not cards):
            break
        found.append(Set(cards, lacking))
        assists -= lacking
    if found:
        found[-1] = Set(found[-1].cards, found[-1].assists + assists)
    return found


def martyr_bonus(rules: Rules, top_value: int, season: int, incident: int, seats: int) -> int:
    if (season, incident) == (SEASONS, INCIDENTS) and not rules.last_death_bonus:
        return 0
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


def stand_bonus(detective: AnyDetective) -> int:
    """What a skill adds to a martyr's score, whatever ``martyr_bonus`` is."""
    return len(detective.stand) * detective.skill.points_per_stand_card


def score(rules: Rules, detective: AnyDetective) -> Score:
    held = detective.unset + detective.stand + detective.coop
    return Score(
        cards=sum(VALUE[card] for card in held),
        assists=rules.assist_value * (detective.unset_assists + detective.coop_assists),
        sets=set_bonus(rules, detective.coop, detective.coop_assists),
        martyr=detective.martyr_bonus,
        wolf=stand_bonus(detective) if detective.martyr else 0,
    )


def totals(rules: Rules, detectives: Sequence[AnyDetective]) -> list[int]:
    """The score of each seat, without the dummies, who sit last."""
    return [score(rules, detective).total for detective in detectives if not detective.dummy]


def winners(totals: Sequence[int]) -> list[int]:
    """The seats with the highest score."""
    return [seat for seat, total in enumerate(totals) if total == max(totals)]
