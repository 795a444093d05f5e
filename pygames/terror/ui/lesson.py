"""The tutorial: one season as Scotch, against Wolf and Hibachi."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.core.record import Record, Seat
from pygames.kit.table import Lesson, LessonStep
from pygames.terror.options import ID


def _step(name: str, *moves: str) -> LessonStep:
    return LessonStep(Message(f"terror.lesson.{name}"), moves)


def lesson() -> Lesson:
    return Lesson(
        Record(
            ID,
            seats=(Seat("scotch"), Seat("wolf", bot="easy"), Seat("hibachi", bot="easy")),
            moves=("deal R4 B2 G6 Y3 P4 / R2 Y2 B3 G3 W2",),
        ),
        (
            _step("goal", "wolf place 2 3 4 6 0", "hibachi place 1 5 3 2 6"),
            _step(
                "first", "scotch place 3 1 2 0 0", "wolf place 3 0 1 5 H", "hibachi place 0 0 3 4 H"
            ),
            _step("second", "scotch place 5 3 6 H 4"),
            _step("power", "hibachi pass", "wolf pass", "wolf pass"),
            _step("challenge", "scotch challenge red", "roll 6"),
            _step("damage", "wolf challenge green", "roll 2", "hibachi pass"),
            _step("hero", "scotch pass", "hibachi pass"),
            _step("clash", "wolf challenge both", "roll 3 4"),
            _step(
                "casualty", "scotch pass", "wolf discard R2", "wolf stand G3", "hibachi stand P4"
            ),
            _step("mastermind"),
            _step("style", "scotch stand R4", "deal R6 Y4 B4 P3 W4 / R3 G2 Y3 W3 P2"),
            _step("cover"),
            _step("martyr"),
        ),
    )
