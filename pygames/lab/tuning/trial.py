"""The games that a search gives to one draft, and what they show."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import sqrt
from typing import Any

from pygames import registry
from pygames.core.options import Value
from pygames.kit.skills import RuleValues
from pygames.lab import stats
from pygames.lab.run import Run
from pygames.lab.stats import Estimate
from pygames.lab.totals import Totals
from pygames.lab.tuning.goal import MARGIN, TOLERANCE, Goal

#: A confirmation can pass after so many stages, and fails if it has not after the most.
FEWEST_STAGES = 3
MOST_STAGES = 5


@dataclass
class Trial:
    goal: Goal
    #: A study of the one draft, with a seed that no other trial has.
    run: Run
    #: Whether it judges its draft. Other trials only teach the model.
    is_confirmation: bool

    def to_data(self) -> dict[str, Any]:
        return {"run": self.run.to_data(), "confirms": self.is_confirmation}

    @classmethod
    def from_data(cls, goal: Goal, data: dict[str, Any]) -> Trial:
        return cls(goal, Run.from_data(data["run"]), bool(data["confirms"]))

    @property
    def rules(self) -> RuleValues:
        return self.run.study.variants[0].rules

    @property
    def changes(self) -> dict[str, Value]:
        """The options in which its draft differs from the starting one."""
        options = registry.game(self.goal.study.game).options
        start, ours = options.complete(self.goal.rules), options.complete(self.rules)
        return {name: value for name, value in ours.items() if value != start[name]}

    @property
    def rules_in_full(self) -> dict[str, Value]:
        """Its draft's options, which give it whether they are put on the defaults or the start."""
        return {**self.rules, **self.changes}

    @property
    def totals(self) -> Totals:
        return self.run.table_totals[0]

    def wins(self) -> dict[str, Estimate]:
        """Return each role's share of wins. One who has not played yet could have any."""
        skills = self.goal.skills
        unknown = Estimate(self.goal.even_share, (0, 1), 0)
        sums = {role: self.totals.sums((0, skills.measure, role)) for role in skills.scales}
        return {role: stats.share(each) if each else unknown for role, each in sums.items()}

    def gaps(self) -> list[float]:
        return [wins.value - self.goal.even_share for wins in self.wins().values()]

    @property
    def widest_gap(self) -> float:
        return max(map(abs, self.gaps()))

    @property
    def is_level(self) -> bool:
        """Whether it confirms its draft: every role is within the tolerance, with a margin."""
        deals = self.totals.deals
        if not (self.is_confirmation and self.run.finished):
            return False
        return deals >= FEWEST_STAGES * self.goal.stage and self.widest_gap <= self._limit(deals)

    @property
    def may_yet_pass(self) -> bool:
        """Whether it is a confirmation that has not passed, but could well with more deals."""
        deals, most = self.totals.deals, MOST_STAGES * self.goal.stage
        if not self.is_confirmation or self.is_level or deals >= most:
            return False
        # How far the deals that are left may be expected to move a figure.
        drift = self.goal.standard_error(deals) * sqrt(1 - deals / most)
        return self.widest_gap < self._limit(most) + drift

    def _limit(self, deals: int) -> float:
        return TOLERANCE - MARGIN * self.goal.standard_error(deals)

    def add_deals(self, deals: int) -> None:
        self.run.study = replace(self.run.study, deals=self.run.study.deals + deals)

    def keep_only_wins(self) -> None:
        """Drop the figures that the model does not need, so that a saved search stays small."""
        measure = self.goal.skills.measure
        cells = {key: sums for key, sums in self.totals.cells.items() if key[1] == measure}
        self.run.table_totals[0] = replace(self.totals, cells=cells, outliers={})
