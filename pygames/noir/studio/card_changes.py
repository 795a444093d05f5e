"""The single changes to one card that are likely to make a deck easier or harder."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from pygames.core.luck import Rng
from pygames.noir.rules.cards import ANY, TECHNIQUES, Card
from pygames.noir.studio.edits import MOST_EFFECTS, Row

Direction = Literal["easier", "harder"]
DIRECTIONS: tuple[Direction, ...] = ("easier", "harder")


class Change(NamedTuple):
    """A mark or an effect is added or removed, or an edge is set."""

    verb: Literal["add", "remove", "set"]
    column: str
    word: str

    def cells(self, row: Row) -> Row:
        words = [] if self.verb == "set" else row[self.column].split()
        if self.verb == "remove":
            words.remove(self.word)
        else:
            words.append(self.word)
        return {self.column: " ".join(words)}

    def fits(self, clue: Card) -> bool:
        words = getattr(clue, self.column)
        if self.verb == "remove":
            return self.word in words
        if self.column == "effects":
            return len(words) < MOST_EFFECTS
        return self.word not in words


#: A change, and the clues that it is tried on.
_Idea = tuple[Change, Callable[[Card], bool]]


def _is_piece(clue: Card) -> bool:
    return clue.puzzle


def _is_no_piece(clue: Card) -> bool:
    return not clue.puzzle


def _is_easily_played(clue: Card) -> bool:
    return not (clue.locked or clue.effects or "min3" in clue.marks)


def _is_plain_key(clue: Card) -> bool:
    return clue.key and _is_easily_played(clue)


def _is_any(clue: Card) -> bool:
    return True


def _ideas(direction: Direction, clues: Sequence[Card]) -> list[_Idea]:
    """List the ideas, beginning with those that move the built-in decks most."""
    pieces = Counter(clue.type for clue in clues if clue.puzzle)
    fewest = min(pieces[clue.type] for clue in clues)
    if direction == "easier":
        return [
            (Change("remove", "effects", "check"), _is_piece),
            (
                Change("add", "marks", "puzzle"),
                lambda clue: pieces[clue.type] == fewest and _is_easily_played(clue),
            ),
            (Change("add", "effects", "take_madness"), _is_plain_key),
            (Change("remove", "marks", "haunted"), _is_any),
            (Change("add", "effects", "take_madness"), _is_piece),
            (Change("set", "left", ANY), _is_piece),
            (Change("add", "effects", "take_time"), _is_easily_played),
            (Change("add", "marks", "key"), _is_easily_played),
            (Change("remove", "effects", "check"), _is_no_piece),
            (Change("remove", "marks", "madness"), _is_any),
            (Change("remove", "marks", "clock"), _is_any),
        ]
    return [
        (Change("add", "effects", "check"), _is_piece),
        (Change("remove", "effects", "take_madness"), _is_any),
        (Change("remove", "marks", "puzzle"), lambda clue: pieces[clue.type] > 1),
        (Change("add", "effects", "check"), _is_piece),
        (Change("remove", "effects", "take_madness"), _is_any),
        (Change("add", "marks", "haunted"), _is_no_piece),
        (Change("add", "effects", "check"), _is_plain_key),
        (Change("add", "effects", "discard_hand"), _is_piece),
        (Change("set", "left", TECHNIQUES[0]), lambda clue: clue.puzzle and ANY in clue.left),
        (Change("remove", "marks", "key"), _is_piece),
        (Change("remove", "effects", "take_time"), _is_any),
        (Change("add", "marks", "madness"), _is_any),
        (Change("add", "marks", "clock"), _is_any),
        (Change("add", "effects", "check"), _is_easily_played),
    ]


def candidates(
    direction: Direction, clues: Sequence[Card], rng: Rng
) -> Iterator[tuple[str, Change]]:
    """Yield changes to try, each with the id of a card that has no other."""
    left = list(clues)
    for change, suits in _ideas(direction, clues):
        if fitting := [clue for clue in left if change.fits(clue) and suits(clue)]:
            clue = rng.choice(fitting)
            left.remove(clue)
            yield clue.id, change
