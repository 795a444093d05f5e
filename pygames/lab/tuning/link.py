"""Write a search's goal into a link, and read it back."""

from __future__ import annotations

import json

from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import read_json
from pygames.core.record import MAX_BYTES
from pygames.kit.rule_sets import RuleSet
from pygames.lab.tuning.goal import Goal


def route_of(goal: Goal) -> str:
    text = json.dumps(goal.to_data(), ensure_ascii=False, separators=(",", ":"))
    return f"/lab/tune/search/{pack_text(text)}"


def goal_in(packed: str) -> Goal:
    text = unpack_text(packed, MAX_BYTES, if_broken="lab.errors.broken_link")
    goal = Goal.from_data(read_json(text, MAX_BYTES))
    RuleSet(goal.start.name).check_lengths()
    return goal
