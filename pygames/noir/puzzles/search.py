"""An exhaustive search, on the real rules, of whether a game can be won by a certain turn.

For a draw it tries one card for each combination of ``dangers``, so a failure that it finds is
real. A win is certain only if the search is ``blind``, which means that it uses no drawn card.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pygames.core.bots import Thinking
from pygames.noir.puzzles.distance import distance
from pygames.noir.rules.cards import Card, dangers
from pygames.noir.rules.legal import LISTED_PUZZLES, legal_moves
from pygames.noir.rules.moves import Choose, Close, Draw, DrawVictim, Move, Play, Swap, Take
from pygames.noir.rules.position import Position
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import VICTIM_STEPS, Step


class Search(NamedTuple):
    last_turn: int
    blind: bool = False

    def wins_with(
        self, state: State, move: Move, unseen: frozenset[Card] = frozenset()
    ) -> Thinking[bool]:
        """Whether the move wins in time. ``unseen`` holds the cards that a blind search avoids."""
        unseen = unseen.union(state.deck, state.unseen_victims) if self.blind else unseen
        if state.deciders() and not unseen.isdisjoint(cards_used(state, move)):
            return False
        following = state.copy()
        following.apply(move)
        if following.over:
            return following.result == "won"
        if distance(following) > self.turns_left(following):
            return False
        yield
        if following.deciders():
            return (yield from self.winning_move(following, unseen)) is not None
        for draw in draws(following):
            if not (yield from self.wins_with(following, draw, unseen)):
                return False
        return True

    def winning_move(
        self, state: State, unseen: frozenset[Card] = frozenset()
    ) -> Thinking[Move | None]:
        for move in legal_moves(state, LISTED_PUZZLES):
            if (yield from self.wins_with(state, move, unseen)):
                return move
        return None

    def turns_left(self, position: Position) -> int:
        """How many actions the player may still take."""
        later = self.last_turn - position.turn
        return later + 1 if position.step is Step.ACTION else later


def cards_used(position: Position, move: Move) -> tuple[Card, ...]:
    """The cards that the player must know to make the move. A discarded lead is not one."""
    match move:
        case Take():
            return position.leads[:1]
        case Play(victim, held):
            return victim, held or position.leads[0]
        case Close(victim):
            return (victim,)
        case Swap(held, other):
            return held, other
        case Choose(card):
            return (card,)
    return ()


def draws(state: State) -> Iterator[Move]:
    """The dealer's moves that are worth trying: one victim, or one clue for each kind of danger."""
    if state.step in VICTIM_STEPS:
        yield DrawVictim(state.unseen_victims[0])
    else:
        yield from map(Draw, {dangers(card): card for card in state.deck}.values())
