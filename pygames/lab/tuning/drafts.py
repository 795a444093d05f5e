"""The drafts that a goal allows, and how large a change each one is."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pygames import registry
from pygames.core.options import Value
from pygames.kit.skills import RuleValues
from pygames.lab.tuning.goal import Goal


class Size(NamedTuple):
    """How much a draft changes. The smaller has fewer options, and then fewer steps."""

    options: int
    #: A step moves one option to its next value.
    steps: int


class Version(NamedTuple):
    """One way to set the options of a role's skill."""

    role: str
    values: dict[str, Value]
    #: For each option, how many steps it is above its starting value, or below.
    steps: tuple[int, ...]


#: For each role in the game's order, the index of its version in ``Drafts.versions``.
Draft = tuple[int, ...]


class Drafts:
    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._options = registry.game(goal.study.game).options
        self.versions = [version for role in goal.skills.scales for version in self._of(role)]
        #: For each role, the indexes of its versions.
        self.by_role = [
            [index for index, version in enumerate(self.versions) if version.role == role]
            for role in goal.skills.scales
        ]
        self.start = self.draft_of(goal.rules)

    def _of(self, role: str) -> Iterator[Version]:
        """Yield the versions of a skill. None takes it away, or makes a change with no effect."""
        goal, skills = self._goal, self._goal.skills
        scales = skills.scales[role]
        start = self._options.complete(goal.rules)
        for choice in product(*scales.values()):
            values = dict(zip(scales, choice, strict=True))
            steps = {
                name: scale.index(values[name]) - scale.index(start[name])
                for name, scale in scales.items()
            }
            changed = {name for name in steps if steps[name]}
            rules = start | values
            if not changed or (
                role in goal.roles
                and skills.has_skill(rules, role)
                and changed.isdisjoint(skills.ineffective(rules))
            ):
                yield Version(role, values, tuple(steps.values()))

    def rules_of(self, draft: Draft) -> dict[str, Value]:
        rules = dict(self._goal.rules)
        for index in draft:
            rules |= self.versions[index].values
        return self._options.changed(rules)

    def draft_of(self, rules: RuleValues) -> Draft:
        values = self._options.complete(rules).items()
        return tuple(n for n, each in enumerate(self.versions) if each.values.items() <= values)

    def neighbours(self, draft: Draft) -> Iterator[Draft]:
        """Yield the drafts that differ from this one in at most one skill."""
        for place, indexes in enumerate(self.by_role):
            for index in indexes:
                yield (*draft[:place], index, *draft[place + 1 :])

    def with_one_change_less(self, draft: Draft) -> Iterator[Draft]:
        options = self.size(draft).options
        for other in self.neighbours(draft):
            if self.size(other).options == options - 1 and self.adds_to(draft, other):
                yield other

    def steps(self, draft: Draft) -> list[int]:
        return [step for index in draft for step in self.versions[index].steps]

    def size(self, draft: Draft) -> Size:
        moved = [abs(step) for step in self.steps(draft) if step]
        return Size(len(moved), sum(moved))

    def adds_to(self, draft: Draft, other: Draft) -> bool:
        """Whether a draft makes all the changes that the other makes."""
        pairs = zip(self.steps(draft), self.steps(other), strict=True)
        return all(ours == theirs for ours, theirs in pairs if theirs)
