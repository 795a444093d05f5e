"""The cards and dice that a deal number gives. They must never change."""

from __future__ import annotations

from collections import Counter

from pygames.core.luck import mix
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import incident_cards
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.moves import Deal, Roll
from pygames.terror.rules.position import Phase
from pygames.terror.rules.state import State

_CARDS, _DICE = 0, 1
_DIE_KEYS = {"green": 0, "red": 1}


def chance(state: State, deal: int) -> Deal | Roll:
    return _deal(state, deal) if state.phase is Phase.DEAL else _roll(state, deal)


def _deal(state: State, deal: int) -> Deal:
    """Deal a season.

    Each card gets its own random sort key, so that other discards change season 3 only a little.
    """
    season = mix(deal, _CARDS, state.next_season)
    deck = incident_cards(state.rules)
    lots = [
        (mix(season, deck.index(card) + copy), card)
        for card, copies in Counter(state.dealable()).items()
        for copy in range(copies)
    ]
    cards = tuple([card for _, card in sorted(lots)])
    return Deal(cards[:INCIDENTS], cards[INCIDENTS : 2 * INCIDENTS])


def _roll(state: State, deal: int) -> Roll:
    roller = state.detectives[state.waiting[0]].registration
    where = mix(deal, _DICE, state.season, state.incident, roller)
    faces = state.rules.die_faces
    dice = CHALLENGES[state.declared]
    return Roll(tuple([mix(where, _DIE_KEYS[die]) % faces + 1 for die in dice]))
