"""Making a plan on the table, and keeping it from turn to turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygames.noir.rules.moves import Move
from pygames.noir.rules.steps import Step
from pygames.noir.ui.plan import Plan, PlanPreview
from pygames.noir.view import View


class ShownPlan(NamedTuple):
    """A plan as the table shows it."""

    preview: PlanPreview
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
        self.shown: ShownPlan | None = None

    @property
    def is_open(self) -> bool:
        return bool(self.shown and self.shown.is_open)

    @property
    def moves(self) -> list[Move]:
        return [planned.move for planned in self.shown.preview.moves] if self.shown else []

    def view(self, real: View) -> View:
        """The view that taps apply to: the plan's while planning, and otherwise the real one."""
        return self.shown.preview.view() if self.shown and self.is_open else real

    def restore_plan(self, view: View, saved_plan: Any) -> None:
        """Show the saved plan. It survives an unforeseen question, but not an unforeseen turn."""
        self.plan = Plan(saved_plan)
        self.shown = None
        if not saved_plan:
            return
        shown = self._show(view)
        if shown.preview.moves:
            self.shown = shown
        elif view.step is Step.ACTION:
            if self.plan.reaches(view.turn):
                self.shown = shown._replace(is_broken=True)
            self.plan = Plan()

    def open(self, view: View) -> None:
        self.shown = self._show(view)._replace(is_open=True)

    def close(self) -> None:
        self.shown = self.shown._replace(is_open=False) if self.shown and self.moves else None

    def replace_moves(self, view: View, moves: Sequence[Move], *, hinted: bool = False) -> None:
        self.plan = Plan.of(view, moves, hinted=hinted)
        self.shown = self._show(view)._replace(is_open=self.is_open)

    def _show(self, view: View) -> ShownPlan:
        return ShownPlan(self.plan.preview(view), view, hinted=self.plan.hinted)
