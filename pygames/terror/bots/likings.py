"""How much a character likes each move for its own sake, in hundredths of a point."""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul

from pygames.terror.bots.characters import Character
from pygames.terror.bots.draft_scale import TOP_NUMBER_TIER, scale_of
from pygames.terror.bots.odds import DICE, WAYS, ways_to_fall
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import VALUE
from pygames.terror.view import View

_MIDDLE_COLUMN = INCIDENTS // 2


def for_showing(character: Character, tier: int) -> int:
    """The liking for showing a card of this tier first, on any incident."""
    return character.hero_first if tier > TOP_NUMBER_TIER else character.high_first * tier


def for_second_cards(character: Character) -> list[int]:
    """The liking for each step of a second card, in each column."""
    return [character.high_early * (_MIDDLE_COLUMN - column) for column in range(INCIDENTS)]


def for_first_cards(character: Character, view: View) -> list[int]:
    """The liking for each step of a first card, in each column."""
    likings = for_second_cards(character)
    if character.high_first_on_best:
        middling = view.rules.suit_values[2]
        tops = [VALUE[card] if card else middling for card in view.top]
        for column, top in enumerate(tops):
            lead = INCIDENTS * top - sum(tops)
            likings[column] += character.high_first_on_best * lead // INCIDENTS
    return likings


def for_second_placement(character: Character, view: View, cards: Sequence[int]) -> int:
    tiers = map(scale_of(view.rules).tiers.__getitem__, cards)
    return sum(map(mul, for_second_cards(character), tiers))


def for_first_placement(character: Character, view: View, cards: Sequence[int]) -> int:
    tiers = [scale_of(view.rules).tiers[card] for card in cards]
    shown = sum([for_showing(character, tier) for tier in tiers])
    return shown + sum(map(mul, for_first_cards(character, view), tiers))


def for_dice(character: Character, view: View) -> list[int]:
    """The liking for each of DICE on the open incident."""
    likings = [0, *[character.throwing] * (len(DICE) - 1)]
    if falling := character.falling_late * (view.incident - _MIDDLE_COLUMN):
        for choice, dice in enumerate(DICE):
            likings[choice] += falling * ways_to_fall(view, view.seat, dice) // WAYS
    prizes = scale_of(view.rules).prizes
    return [liking * prizes // ONE for liking in likings]
