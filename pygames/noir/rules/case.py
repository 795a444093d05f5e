"""A case, which is a victim and a chain of clues: what it accepts, and how it may be closed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pygames.noir.options import Rules
from pygames.noir.rules.cards import TYPES, Card, types_of
from pygames.noir.rules.conditions import can_close, keys_after, steps_after, takes_min3
from pygames.noir.rules.steps import CHECKS

Obstacle = Literal["edge", "min3", "lock"]


class Case(NamedTuple):
    victim: Card
    clues: tuple[Card, ...] = ()
    types: frozenset[str] = frozenset()
    #: The keys that can still open a lock.
    keys: int = 0

    @property
    def last(self) -> Card:
        return self.clues[-1] if self.clues else self.victim

    @property
    def closable(self) -> bool:
        return can_close(len(self.types))

    @property
    def puzzles(self) -> tuple[Card, ...]:
        return tuple([clue for clue in self.clues if clue.puzzle])

    def obstacle(self, clue: Card) -> Obstacle | None:
        """What keeps the clue out, if anything. A lock comes last, as the expert can open it."""
        if not clue.left_bits & self.last.right_bits:
            return "edge"
        if "min3" in clue.marks and not takes_min3(len(self.clues)):
            return "min3"
        if clue.locked and not self.keys:
            return "lock"
        return None

    def extended(self, clue: Card, rules: Rules) -> Case:
        keys = keys_after(rules, self.keys, clue)
        return Case(self.victim, (*self.clues, clue), self.types | {clue.type}, keys)

    def checks_for(self, clue: Card, rules: Rules) -> int:
        """How many sanity checks it costs to play the clue here."""
        return len([s for s in steps_after(rules, len(self.clues) + 1, clue) if s in CHECKS])

    def can_spare(self, puzzles: Sequence[Card]) -> bool:
        """Whether the clues left without these still show five types."""
        gone = {puzzle.id for puzzle in puzzles}
        return can_close(len(types_of(c for c in self.clues if c.id not in gone)))

    def best_puzzles(self, big_picture: Iterable[Card]) -> tuple[Card, ...]:
        """The fewest puzzles to keep that add the most types to the big picture."""
        shown = types_of(big_picture)
        first = {puzzle.type: puzzle for puzzle in reversed(self.puzzles)}
        kept: list[Card] = []
        for kind in TYPES:
            if kind in first and kind not in shown and self.can_spare([*kept, first[kind]]):
                kept.append(first[kind])
        return tuple(sorted(kept))


class ClosedCase(NamedTuple):
    """A record of a case as it lay when it was closed."""

    victim: Card
    clues: tuple[Card, ...]
    #: The puzzles that went to the big picture.
    kept: tuple[Card, ...]
    turn: int
