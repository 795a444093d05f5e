"""The letter grade of a game: a loss is graded by how near it came, and a win by four merits."""

from __future__ import annotations

from pygames.noir.options import LETTER_GRADES
from pygames.noir.rules.cards import types_of
from pygames.noir.rules.position import Position

#: About as many turns as the hard bot takes for each puzzle.
_PAR_TURNS_A_PUZZLE = 8
#: Even a single puzzle needs a whole case.
_LEAST_PAR = 20


def usual_par(position: Position) -> int:
    return max(_PAR_TURNS_A_PUZZLE * position.rules.puzzles, _LEAST_PAR)


def steady_madness(position: Position) -> int:
    """The most cards of madness with which a win still earns that merit."""
    return (position.rules.madness_limit - 1) // 2


def merits(position: Position, par: int) -> dict[str, bool]:
    return {
        "turns": position.turn <= par,
        "madness": len(position.madness) <= steady_madness(position),
        "victims": position.victims_left > 0,
        "expert": position.expert or not position.rules.expert,
    }


def half_way(position: Position) -> int:
    return (position.rules.puzzles + 1) // 2


def came_near(position: Position) -> bool:
    """Whether half of the needed puzzles were in the big picture or in open cases."""
    waiting = (puzzle for case in position.cases for puzzle in case.puzzles)
    return len(types_of([*position.big_picture, *waiting])) >= half_way(position)


def grade(position: Position, par: int) -> int:
    """The index in LETTER_GRADES of a game that is over or was given up."""
    if position.result == "won":
        return LETTER_GRADES.index("C") + sum(merits(position, par).values())
    return LETTER_GRADES.index("D" if came_near(position) else "F")
