"""The tutorial: one short case, in which every idea comes up once."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.table import Lesson, Step
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.options import ID

#: The lesson reprints the cards it uses, so that each shows only what has been taught by then.
_PRINTED = ("left", "right", "marks", "effects")
_REPRINTS = {
    "v1": ("", "interview", "", ""),
    "v2": ("", "collection", "", ""),
    "c19": ("interview", "surveillance", "", ""),
    "c04": ("research", "collection", "puzzle", "check"),
    "c11": ("surveillance", "research", "key", ""),
    "c38": ("interview", "research", "clock", ""),
    "c44": ("research", "interview", "", ""),
    "c21": ("collection", "interview", "", "take_time"),
    "c24": ("research", "surveillance", "madness", ""),
    "c25": ("surveillance", "interview", "", ""),
    "c31": ("surveillance", "collection", "", ""),
    "c37": ("surveillance", "research", "", ""),
    "c48": ("interview", "interview", "min3", ""),
    "c43": ("interview", "collection", "", ""),
    "c35": ("interview", "research", "", ""),
}
_SET_UP = (
    "victim v1, victim v2, draw c19, draw c04, draw c11, draw c38, draw c44,"
    " draw c48, draw c43, draw c35"
)
_STEPS = {
    "welcome": "",
    "play": "play v1, draw c21",
    "take": "take",
    "hand_limit": "choose c48, draw c25",
    "key": "play v1, draw c31",
    "from_hand": "play v1 c04, draw c24, draw c37",
    "dangers": "",
    "pass": "pass, draw c09",
    "effect": "play v1",
    "rescue": "choose c38, draw c12",
    "five_types": "play v1 c38, draw c17",
    "expert": "swap c43 c24",
    "six_types": "play v1 c24, draw c10",
    "close": "close v1 c04",
    "bonus": "choose c43",
    "farewell": "",
}


def lesson() -> Lesson:
    rows = tuple(
        row | dict(zip(_PRINTED, _REPRINTS.get(row["id"], ()), strict=False))
        for row in FIRST_DECK.rows
    )
    steps = (Step(Message(f"noir.lesson.{key}"), _moves(moves)) for key, moves in _STEPS.items())
    return Lesson(Record(ID, {"puzzles": 1}, deck=rows, moves=_moves(_SET_UP)), tuple(steps))


def _moves(script: str) -> tuple[str, ...]:
    return tuple(script.split(", ")) if script else ()
