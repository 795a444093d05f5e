"""Write a search's goal into a link, and read it back."""

from __future__ import annotations

from pygames.kit.rule_sets import RuleSet
from pygames.lab.link import pack_data, unpack_data
from pygames.lab.tuning.goal import Goal


def route_of(goal: Goal) -> str:
    return f"/lab/tune/search/{pack_data(goal.to_data())}"


def goal_in(packed: str) -> Goal:
    goal = Goal.from_data(unpack_data(packed))
    RuleSet(goal.start.name).check_lengths()
    return goal
