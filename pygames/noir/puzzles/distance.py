"""The fewest turns in which a game could be won, if every card were at hand and fitted."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, product

from pygames.noir.options import TYPES_TO_CLOSE
from pygames.noir.rules.cards import types_of
from pygames.noir.rules.case import Case
from pygames.noir.rules.position import Position

#: A new victim's case needs five types, a puzzle and a turn to close it.
_FROM_NOTHING = TYPES_TO_CLOSE + 2


def distance(position: Position) -> int:
    """A lower bound on the turns to win, by which a search drops hopeless positions."""
    missing = position.rules.puzzles - position.pieces
    return _distance(position.cases, types_of(position.big_picture), missing) if missing > 0 else 0


@lru_cache(maxsize=1024)
def _distance(cases: tuple[Case, ...], shown: frozenset[str], missing: int) -> int:
    """Try leaving each case open or closing it. Each type still missing costs one more turn."""
    least = _FROM_NOTHING
    for closings in product(*([(0, frozenset()), *_closings(case, shown)] for case in cases)):
        if turns := sum(turns for turns, _ in closings):
            kept = frozenset().union(*(kinds for _, kinds in closings))
            least = min(least, turns + max(missing - len(kept), 0))
    return least


def _closings(case: Case, shown: frozenset[str]) -> list[tuple[int, frozenset[str]]]:
    """List each choice of types to keep, with the turns that closing the case for it takes."""
    waiting = {puzzle.type: puzzle for puzzle in case.puzzles if puzzle.type not in shown}
    closings = []
    for size in range(len(waiting) + 1):
        for kept in combinations(waiting.values(), size):
            left = types_of(clue for clue in case.clues if clue not in kept)
            closings.append((max(TYPES_TO_CLOSE - len(left), 0) + 1, types_of(kept)))
    return closings
