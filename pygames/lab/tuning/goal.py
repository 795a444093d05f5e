"""What a search is asked to do, and how many games it gives to each of its steps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Any

from pygames import registry
from pygames.core.errors import RecordError, quote
from pygames.core.reading import check_range, json_object, required
from pygames.kit.skills import RuleValues, Skills
from pygames.lab.study import MAX_DEALS, Study, Variant

#: A draft is level when every role's share of wins is surely this near to an even share.
TOLERANCE = 0.04
#: The standard errors by which a confirmation must stay inside the tolerance.
MARGIN = 1.5
_FEWEST_GAMES = 20
#: The usual length of a search, in stages.
_STAGES = 30
#: The standard error of a role's share of wins after one stage of the usual length.
STAGE_ERROR = 0.0153


def skills_of(game: str) -> Skills:
    skills = registry.manifest(game).metrics().skills
    if skills is None:
        raise RecordError("lab.tuning.no_skills_in_game", game=game)
    return skills


@dataclass(frozen=True)
class Goal:
    #: The starting draft, the table and the seed. Its deals are the most games to play in all.
    study: Study
    #: The roles whose skills may change, in the game's order.
    roles: tuple[str, ...]

    @classmethod
    def of(cls, study: Study, roles: Sequence[str], games: int | None = None) -> Goal:
        """Make a goal of so many games, or else of the usual number. Raises RecordError."""
        known = list(skills_of(study.game).scales)
        for role in roles:
            if role not in known:
                raise RecordError("lab.tuning.unknown_skill", name=quote(role), choices=known)
        if not roles:
            raise RecordError("lab.tuning.choose_a_skill")
        if len(study.tables) > 1 or len(study.variants) > 1:
            raise RecordError("lab.tuning.one_table")
        goal = cls(study.checked(), tuple(role for role in known if role in roles))
        deals = goal.usual_games if games is None else games
        check_range("games", deals, _FEWEST_GAMES, MAX_DEALS)
        return replace(goal, study=replace(study, deals=deals))

    def to_data(self) -> dict[str, Any]:
        return {"study": self.study.to_data(), "skills": list(self.roles)}

    @classmethod
    def from_data(cls, source: object) -> Goal:
        data = json_object(source, "search")
        study = Study.from_data(data.get("study"))
        return cls.of(study, [str(role) for role in required(data, "skills", list)], study.deals)

    @property
    def skills(self) -> Skills:
        return skills_of(self.study.game)

    @property
    def start(self) -> Variant:
        return self.study.variants[0]

    @property
    def rules(self) -> RuleValues:
        return self.start.rules

    @property
    def even_share(self) -> float:
        return 1 / self.study.contenders(0, 0)

    def standard_error(self, deals: int) -> float:
        """Return the standard error of a role's share of wins in so many deals of a level draft."""
        even = self.even_share
        # A role sits out some deals, and is a dummy in others.
        games = deals * self.study.contenders(0, 0) / len(self.skills.scales)
        return sqrt(even * (1 - even) / games)

    @property
    def _usual_stage(self) -> int:
        return int(round((self.standard_error(1) / STAGE_ERROR) ** 2, -2))

    @property
    def usual_games(self) -> int:
        """The games that a search needs at this table. With fewer players it needs more."""
        return _STAGES * self._usual_stage

    @property
    def stage(self) -> int:
        """The deals that a confirmation plays at a time. A short search keeps them many."""
        games = self.study.deals
        return max(games // _STAGES, min(self._usual_stage, games // 5))
