"""A preview of the coming turns by the real rules, in which every card drawn is a blank."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple

from pygames.core.game import Listener
from pygames.noir.rules.cards import VICTIM, Card, Pile, count_mad
from pygames.noir.rules.conditions import madness_room
from pygames.noir.rules.moves import Choose, Draw, DrawVictim, Move, Swap
from pygames.noir.rules.position import Position, fields_of
from pygames.noir.rules.referee import refusal
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import DRAW_STEPS, VICTIM_STEPS, Area, Step

#: The blank clue. No real id holds a question mark, and without edges it joins nothing.
UNSEEN = Card(
    -1, "?", "", (), (), (), (), "", "", "", "", "", 0, 0,
    locked=False, puzzle=False, key=False, clock=False, mad=False, haunted=False,
)  # fmt: skip
UNSEEN_VICTIM = UNSEEN._replace(id="??", type=VICTIM)


def is_unseen(card: Card) -> bool:
    return card.number < 0


class _Draws(NamedTuple):
    """One way in which the unseen draws may have gone."""

    #: How many cards in the deck have a madness mark, and how many have none.
    mad: int
    sane: int
    #: How many cards the checks have put in the madness area, and in the discard pile.
    gained: int = 0
    passed: int = 0
    #: Whether a turn has ended with madness at its limit.
    lost: bool = False

    def plus(self, *, mad: int = 0, sane: int = 0, gained: int = 0, passed: int = 0) -> _Draws:
        counts = self.mad + mad, self.sane + sane, self.gained + gained, self.passed + passed
        return _Draws(*counts, self.lost)


class PreviewState(State):
    """A state in which every sanity check passes, together with the odds that some fail."""

    __slots__ = ("_odds", "checks", "maybe_in_deck")

    def __init__(self, position: Position) -> None:
        super().__init__(*fields_of(position))
        blanks = {card.id: card for card in (UNSEEN, UNSEEN_VICTIM)}
        self.cards = self.cards._replace(by_id=self.cards.by_id | blanks)
        #: What a search may find, unless it has been drawn by then.
        self.maybe_in_deck: Pile = self.deck
        self.deck = (UNSEEN,) * len(self.deck)
        self.unseen_victims = (UNSEEN_VICTIM,) * len(self.unseen_victims)
        self.checks = 0
        self._odds = {_Draws(*_mad_and_sane(self.maybe_in_deck)): 1.0}

    def after(self, move: Move) -> PreviewState | None:
        """The state at the next decision, or None if the move is illegal or uses an unseen card."""
        following = copy(self)
        if (
            self.step is Step.SEARCH
            and isinstance(move, Choose)
            and move.card in self.maybe_in_deck
        ):
            following._find(move.card)
        if refusal(following, move) or any(map(is_unseen, self._cards_moved(move))):
            return None
        following.apply(move)
        while following.step in DRAW_STEPS or following.step in VICTIM_STEPS:
            is_clue = following.step in DRAW_STEPS
            following.apply(Draw(UNSEEN) if is_clue else DrawVictim(UNSEEN_VICTIM))
        return following

    @property
    def chance_of_madness(self) -> float:
        """The chance that the checks so far bring at least one card of madness."""
        return self._chance(lambda draws: draws.gained > 0)

    @property
    def chance_of_losing(self) -> float:
        """The chance that the checks so far lose the game."""
        return self._chance(lambda draws: draws.lost)

    def _chance(self, holds: Callable[[_Draws], bool]) -> float:
        total = sum(self._odds.values())
        return sum(odds for draws, odds in self._odds.items() if holds(draws)) / total

    def _cards_moved(self, move: Move) -> Pile:
        match move:
            case Swap(_, card) | Choose(card):
                return (card,)
        return self.leads[:1] if self.step is Step.ACTION else ()

    def _find(self, card: Card) -> None:
        """Let a search find the card, and keep only the odds in which it was still there."""
        self.deck = (card, *self.deck[1:])
        self.maybe_in_deck = tuple(other for other in self.maybe_in_deck if other != card)

        def found(draws: _Draws) -> list[tuple[_Draws, float]]:
            if card.mad:
                return [(draws.plus(mad=-1), draws.mad)]
            return [(draws.plus(sane=-1), draws.sane)]

        self._branch(found)

    def _branch(self, ways: Callable[[_Draws], Iterable[tuple[_Draws, float]]]) -> None:
        """Replace each way that the draws may have gone by its weighted successors."""
        odds: defaultdict[_Draws, float] = defaultdict(float)
        for draws, chance in self._odds.items():
            for following, weight in ways(draws):
                if weight:
                    odds[following] += chance * weight
        self._odds = odds or self._odds

    def _deal(self, card: Card, step: Step, tell: Listener) -> None:
        checks = 1 if step is Step.DRAW_FOR_CHECK else 0
        self.checks += checks

        def drawn(draws: _Draws) -> list[tuple[_Draws, float]]:
            if not (size := draws.mad + draws.sane):
                return [(draws, 1)]
            return [
                (draws.plus(mad=-1, gained=checks), draws.mad / size),
                (draws.plus(sane=-1, passed=checks), draws.sane / size),
            ]

        self._branch(drawn)
        super()._deal(card, step, tell)

    def _shuffle_in(self, source: Area, tell: Listener) -> None:
        known = tuple(card for card in self.pile(source) if not is_unseen(card))
        mad, sane = _mad_and_sane(known)

        def refilled(draws: _Draws) -> list[tuple[_Draws, float]]:
            back = draws.passed if source == "discard" else 0
            return [(draws.plus(mad=mad, sane=sane + back, passed=-back), 1)]

        self._branch(refilled)
        self.maybe_in_deck = tuple(sorted(self.maybe_in_deck + known))
        super()._shuffle_in(source, tell)
        self.deck = (UNSEEN,) * len(self.deck)

    def _end_turn(self, tell: Listener) -> None:
        room = madness_room(self.rules, len(self.madness))
        super()._end_turn(tell)
        if self.result != "won":
            self._branch(lambda way: [(way._replace(lost=way.lost or way.gained >= room), 1)])


def _mad_and_sane(cards: Pile) -> tuple[int, int]:
    mad = count_mad(cards)
    return mad, len(cards) - mad
