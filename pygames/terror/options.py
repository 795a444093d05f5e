"""The rule options, whose defaults are draft 14, and the numbers that no option changes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pygames.core.options import Option, Options, Value

ID = "terror"

SEASONS = 3
INCIDENTS = 5

OPTIONS = Options(
    Option("assist_value", 2, range(7)),
    Option(
        "martyr_bonus",
        "double",
        ("double", "double_minus_players", "plus_incident", "plus_early", "none"),
    ),
    Option("skills", True, (True, False)),
    Option("hero_leads", False, (False, True)),
    Option("stand_cover", "either_suit", ("either_suit", "best_suit")),
    Option("dead_heat", "next_is_second", ("next_is_second", "both_lost")),
    Option("finale", "settle", ("settle", "coop_only", "as_written")),
    presets={
        "draft14": {},
        "balanced": {"assist_value": 1, "martyr_bonus": "double_minus_players"},
    },
)


class Rules(NamedTuple):
    assist_value: int
    martyr_bonus: str
    skills: bool
    hero_leads: bool
    stand_cover: str
    dead_heat: str
    finale: str

    @classmethod
    def of(cls, rules: Mapping[str, Value]) -> Rules:
        values = OPTIONS.complete(rules)
        return cls._make(values[name] for name in cls._fields)

    def skills_apply(self, season: int) -> bool:
        return self.skills and season > 1

    def checks_masterminds(self, season: int) -> bool:
        return season < SEASONS or self.finale == "settle"

    def joins_coop(self, season: int) -> bool:
        """Whether the cards won in a season can join Coop, short of a martyr's death."""
        return season < SEASONS or self.finale != "as_written"
