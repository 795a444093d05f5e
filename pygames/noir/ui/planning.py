"""Making a plan on the table, and keeping it from turn to turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygames.noir.rules.moves import Move
from pygames.noir.rules.steps import Step
from pygames.noir.ui.sketch import Plan, Sketch
from pygames.noir.view import View


class Outline(NamedTuple):
    """A plan as the table shows it."""

    sketch: Sketch
    #: The view of the real game, before any planned move.
    real: View
    #: Whether taps add to the plan instead of making moves.
    is_open: bool = False
    hinted: bool = False
    #: Whether the game has just gone another way than a plan foresaw.
    is_broken: bool = False


class Planning:
    def __init__(self) -> None:
        self.plan = Plan()
        #: The plan as of the last decision. It stays on the table while that move's events play.
        self.outline: Outline | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.outline and self.outline.is_open)

    @property
    def moves(self) -> list[Move]:
        return [stroke.move for stroke in self.outline.sketch.strokes] if self.outline else []

    def view(self, real: View) -> View:
        """The view that taps apply to: the plan's while planning, and otherwise the real one."""
        return self.outline.sketch.view() if self.outline and self.is_open else real

    def restore_plan(self, view: View, saved_plan: Any) -> None:
        """Show the saved plan. It survives an unforeseen question, but not an unforeseen turn."""
        self.plan = Plan(saved_plan)
        self.outline = None
        if not saved_plan:
            return
        outline = self._outline(view)
        if outline.sketch.strokes:
            self.outline = outline
        elif view.step is Step.ACTION:
            if self.plan.reaches(view.turn):
                self.outline = outline._replace(is_broken=True)
            self.plan = Plan()

    def open(self, view: View) -> None:
        self.outline = self._outline(view)._replace(is_open=True)

    def close(self) -> None:
        self.outline = self.outline._replace(is_open=False) if self.outline and self.moves else None

    def redraw(self, view: View, moves: Sequence[Move], *, hinted: bool = False) -> None:
        self.plan = Plan.of(view, moves, hinted=hinted)
        self.outline = self._outline(view)._replace(is_open=self.is_open)

    def _outline(self, view: View) -> Outline:
        return Outline(self.plan.sketch(view), view, hinted=self.plan.hinted)
