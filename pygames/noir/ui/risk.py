"""How a move can end before the next turn, found by trying it under the real rules."""

from __future__ import annotations

from typing import NamedTuple

from pygames.noir.rules.cards import dangers
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Choose, Draw, DrawVictim, Move
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import (
    DRAW_STEPS,
    VICTIM_STEPS,
    Step,
)
from pygames.noir.view import View, sample

#: A chance is a whole number out of this.
CERTAIN = 1_000_000
#: A home-made card may print any number of effects. The search stops here, to stay instant.
_MOST_POSITIONS = 250


class Risk(NamedTuple):
    """What comes of a move if the player answers its questions as safely as possible."""

    #: The chance that the game is lost.
    chance: int = 0
    #: The likeliest way to lose, as an ``Ending`` or a ``Cause``. It is ``won`` for a win.
    result: str = ""
    #: How many new victims are sure to be found.
    victims: int = 0


def risk_of(view: View, move: Move) -> Risk:
    return _Search().after(sample(view), move)


class _Search:
    def __init__(self) -> None:
        self._known: dict[object, Risk] = {}
        self._budget = _MOST_POSITIONS

    def after(self, state: State, move: Move) -> Risk:
        state = state.copy()
        state.apply(move)
        if state.result:
            return Risk(0 if state.result == "won" else CERTAIN, state.last_cause or state.result)
        if state.step is Step.ACTION or self._budget <= 0:
            return Risk()
        key = _search_key(state)
        if key not in self._known:
            self._budget -= 1
            self._known[key] = self._from(state)
        return self._known[key]

    def _from(self, state: State) -> Risk:
        if state.step in VICTIM_STEPS:
            found = self.after(state, DrawVictim(state.unseen_victims[0]))
            return found._replace(victims=found.victims + 1)
        if state.step is Step.DRAW_FOR_CHECK:
            return self._check(state)
        if state.step in DRAW_STEPS:
            return self.after(state, Draw(state.deck[0]))
        risks = [self.after(state, answer) for answer in _answers(state)]
        return min(risks, key=lambda found: (found.chance, found.victims))

    def _check(self, state: State) -> Risk:
        mad = [card for card in state.deck if card.mad]
        sane = [card for card in state.deck if not card.mad]
        draws = [(len(cards), self.after(state, Draw(cards[0]))) for cards in (mad, sane) if cards]
        risk = sum(count * found.chance for count, found in draws) // len(state.deck)
        worst = max(draws, key=lambda draw: draw[0] * draw[1].chance)[1]
        return Risk(risk, worst.result, min(found.victims for _, found in draws))


def _answers(state: State) -> list[Move]:
    """The legal answers, with only one card for each combination of dangers."""
    unlike = {dangers(m.card) if isinstance(m, Choose) else m: m for m in legal_moves(state)}
    return list(unlike.values())


def _search_key(state: State) -> object:
    """All that matters of a state until the next turn, when cards differ only in their dangers."""
    piles = (state.deck, state.leads, state.hand, state.discard, state.time, state.madness)
    contents = (tuple(sorted(map(dangers, pile))) for pile in (*piles, state.closed))
    return state.agenda, state.victims_left, *contents
