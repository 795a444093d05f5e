"""Chance, derived from the deal number and from where it is needed. Frozen by golden tests."""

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


def chance(state: State, deal: int) -> Deal | Roll:
    return _deal(state, deal) if state.phase is Phase.DEAL else _roll(state, deal)


def _deal(state: State, deal: int) -> Deal:
    """Each card draws a lot of its own, so that other discards disturb season 3 but little."""
    season, deck = mix(deal, _CARDS, state.next_season), incident_cards(state.rules)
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
    faces, dice = state.rules.die_faces, CHALLENGES[state.declared]
    return Roll(tuple([mix(where, die == "red") % faces + 1 for die in dice]))
