"""How much a character likes each move for its own sake, in hundredths of a point."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.terror.bots.characters import Character
from pygames.terror.bots.draft_scale import TOP_NUMBER_TIER, scale_of
from pygames.terror.bots.odds import DICE, WAYS, ways_to_fall
from pygames.terror.bots.weights import ONE
from pygames.terror.options import INCIDENTS
from pygames.terror.view import View

_MIDDLE_COLUMN = INCIDENTS // 2


def for_showing(character: Character, tier: int) -> int:
    """The liking for showing a card of this tier first, on any incident."""
    return character.hero_first if tier > TOP_NUMBER_TIER else character.high_first * tier


def for_column(character: Character, column: int, tier: int = 1) -> int:
    """The liking for having a card of this tier on the incident in this column."""
    return character.high_early * (_MIDDLE_COLUMN - column) * tier


def for_placing(character: Character, view: View, cards: Sequence[int]) -> int:
    tiers = scale_of(view.rules).tiers
    return sum([for_column(character, column, tiers[card]) for column, card in enumerate(cards)])


def for_opening(character: Character, view: View, cards: Sequence[int]) -> int:
    tiers = scale_of(view.rules).tiers
    shown = sum([for_showing(character, tiers[card]) for card in cards])
    return shown + for_placing(character, view, cards)


def for_dice(character: Character, view: View) -> list[int]:
    """The liking for each of DICE on the open incident."""
    likings = [0, *[character.throwing] * (len(DICE) - 1)]
    if falling := character.falling_late * (view.incident - _MIDDLE_COLUMN):
        for choice, dice in enumerate(DICE):
            likings[choice] += falling * ways_to_fall(view, view.seat, dice) // WAYS
    prizes = scale_of(view.rules).prizes
    return [liking * prizes // ONE for liking in likings]
