"""Chance, derived from the deal number and from where it is needed. Frozen by golden tests."""

from __future__ import annotations

from pygames.core.luck import mix
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import CHALLENGES, FACES, INCIDENT_CARDS, RED
from pygames.terror.rules.moves import Deal, Roll
from pygames.terror.rules.position import Phase
from pygames.terror.rules.state import State

_CARDS, _DICE = 0, 1
_INDEX = {card: INCIDENT_CARDS.index(card) for card in INCIDENT_CARDS}


def chance(state: State, deal: int) -> Deal | Roll:
    return _deal(state, deal) if state.phase is Phase.DEAL else _roll(state, deal)


def _deal(state: State, deal: int) -> Deal:
    """Each card draws a lot of its own, so that other discards disturb season 3 but little."""
    season = mix(deal, _CARDS, state.season + 1)
    lots = []
    previous = None
    for card in sorted(state.dealable()):
        is_second_twin = card == previous
        lots.append((mix(season, _INDEX[card] + is_second_twin), card))
        previous = card
    cards = tuple([card for _, card in sorted(lots)])
    return Deal(cards[:INCIDENTS], cards[INCIDENTS : 2 * INCIDENTS])


def _roll(state: State, deal: int) -> Roll:
    roller = state.detectives[state.waiting[0]].registration
    where = mix(deal, _DICE, state.season, state.incident, roller)
    return Roll(tuple([mix(where, die is RED) % FACES + 1 for die in CHALLENGES[state.declared]]))
