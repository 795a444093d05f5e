"""The tutorial: the second half of a short game, in which every idea and gesture comes up once."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.table import Lesson, LessonStep
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.options import ID
from pygames.noir.rules.cards import VICTIM

_SET_UP = (
    "victim v1, victim v2, draw c12, draw c43, draw c28, draw c35, draw c38,"
    " draw c10, draw c37, draw c47,"
    " play v2, draw c46, play v2, draw c49, play v2, draw c50, play v2, draw c45,"
    " play v2, draw c36, close v2, draw c04,"
    " play v1, draw c15, play v1, draw c39, play v1, draw c07"
)
_STEPS = {
    "welcome": "",
    "drag": "play v1, draw c21",
    "take": "take",
    "hand_limit": "choose c37, draw c48",
    "from_hand": "play v1 c10, draw c20",
    "close": "close v1, victim v3, draw c41",
    "no_case": "",
    "tap_twice": "play v3, draw c29",
    "puzzle": "play v3 c04, draw c30, draw c16, draw c31",
    "madness": "",
    "pass": "pass, victim v4, draw c23",
    "time": "",
    "plan": "play v3, draw c24",
    "effect": "play v3",
    "rescue": "choose c30, draw c44",
    "expert": "swap c47 c21",
    "last_card": "play v3 c21, victim v5, draw c46",
    "empty_deck": "",
    "spare": "play v3 c30, draw c15",
    "solve": "close v3 c04",
}


def lesson() -> Lesson:
    """The tutorial. Its deck has only the cards that it draws, so that the deck runs out."""
    drawn = {move.split()[-1] for script in (_SET_UP, *_STEPS.values()) for move in _moves(script)}
    rows = tuple(row for row in FIRST_DECK.rows if row["id"] in drawn or row["type"] == VICTIM)
    steps = (
        LessonStep(Message(f"noir.lesson.{key}"), _moves(moves)) for key, moves in _STEPS.items()
    )
    record = Record(ID, {"puzzles": 1, "time_limit": 2}, deck=rows, moves=_moves(_SET_UP))
    return Lesson(record, tuple(steps))


def _moves(script: str) -> tuple[str, ...]:
    return tuple(script.split(", ")) if script else ()
