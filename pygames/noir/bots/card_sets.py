"""Sets of cards and of types as ints, with one bit for each member."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from pygames.noir.options import Rules
from pygames.noir.rules.cards import MAY_EFFECTS, TECHNIQUES, TYPES, Card
from pygames.noir.rules.steps import Step

ALL_TYPES = (1 << len(TYPES)) - 1
#: A plan follows only this many effects of one card, so that no deck can stall it.
PLANNED_EFFECTS = 8


class CardSets:
    """A deck's clues as sets. Handier cards get lower bits, so a set's lowest is a good pick."""

    def __init__(self, clues: tuple[Card, ...], rules: Rules) -> None:
        self.rules = rules
        ranked = sorted(clues, key=_awkwardness)
        self.card = {1 << rank: card for rank, card in enumerate(ranked)}
        self._bit = {card.id: bit for bit, card in self.card.items()}
        self.type = {bit: type_bit(card) for bit, card in self.card.items()}

        self.puzzles = self._where(lambda card: card.puzzle)
        self.locked = self._where(lambda card: card.locked)
        self.keys = self._where(lambda card: card.key)
        self.min3 = self._where(lambda card: "min3" in card.marks)
        self.clocks = self._where(lambda card: card.clock)
        self.mad = self._where(lambda card: card.mad)
        self.haunted = self._where(lambda card: card.haunted)
        self.checking = self._causing(Step.CHECK)
        self.discarding = self._causing(Step.DISCARD_HAND, Step.DISCARD_LEAD)
        self.healing = self._causing(Step.TAKE_MADNESS)
        self.delaying = self._causing(Step.TAKE_TIME)
        self.fetching = self._causing(Step.TAKE_DISCARD, Step.SEARCH)
        self.grabbing = self._causing(Step.TAKE_LEAD, Step.TAKE_CLOSED, Step.RESHUFFLE)
        self.advancing = self._causing(Step.ADVANCE_LEAD)
        self.reversing = self._causing(Step.REVERSE_LEADS)
        self.wild = self._where(lambda card: card.left_bits.bit_count() > 1)

        edges = range(1 << len(TECHNIQUES))
        #: For each right edge, the cards that can follow it.
        self.following = [self.set_of(c for c in clues if c.left_bits & edge) for edge in edges]
        #: For each left edge, the cards that can come before it.
        self.leading = [self.set_of(c for c in clues if c.right_bits & edge) for edge in edges]
        #: For each set of types, the cards of those types.
        self.of_types = [
            sum(bit for bit, kind in self.type.items() if kind & types)
            for types in range(ALL_TYPES + 1)
        ]

        puzzles = [card for card in clues if card.puzzle]
        checks = sum(card.effects.count(Step.CHECK) for card in puzzles)
        #: The sanity checks that playing a puzzle costs on average, in quarters.
        self.puzzle_checks = min(4 * checks // max(len(puzzles), 1), 16)
        joins = sum(self.following[card.right_bits].bit_count() for card in clues)
        #: The chance that one clue can follow another, in twentieths.
        self.joining = 20 * joins // len(clues) ** 2
        self.types_in = lru_cache(maxsize=4096)(self._types_in)

    def bit(self, card: Card) -> int:
        return self._bit[card.id]

    def set_of(self, cards: Iterable[Card]) -> int:
        return sum([self._bit[card.id] for card in cards])

    def _types_in(self, cards: int) -> int:
        return sum(1 << n for n in range(len(TYPES)) if cards & self.of_types[1 << n])

    def _where(self, test: Callable[[Card], bool]) -> int:
        return sum(bit for bit, card in self.card.items() if test(card))

    def _causing(self, *effects: Step) -> int:
        return self._where(lambda card: any(effect in card.effects for effect in effects))


@lru_cache(maxsize=2)
def card_sets(clues: tuple[Card, ...], rules: Rules) -> CardSets:
    return CardSets(clues, rules)


def type_bit(card: Card) -> int:
    return 1 << TYPES.index(card.type)


def each(cards: int) -> Iterator[int]:
    """The members of a set, the handiest first."""
    while cards:
        yield cards & -cards
        cards &= cards - 1


def first(cards: int) -> int:
    """The handiest member of a set, or 0."""
    return cards & -cards


def _awkwardness(card: Card) -> int:
    effects = sum(-2 if effect in MAY_EFFECTS else 2 for effect in card.effects)
    edges = card.left_bits.bit_count() + card.right_bits.bit_count()
    obstacles = [card.locked, "min3" in card.marks].count(True)
    helps = [card.key, Step.TAKE_MADNESS in card.effects].count(True)
    return effects + obstacles - edges - 2 * helps
