"""Options that cannot change any game of a draft, given its other options."""

from __future__ import annotations

from pygames.terror.options import HERO, SEASONS, Rules
from pygames.terror.rules.skills import SKILL_OPTIONS

_MARTYR_OPTIONS = ("martyr_bonus", "last_death_bonus", "wolf_stand_points")


def ineffective_options(rules: Rules) -> dict[str, str]:
    """The options that have no effect, each with the message key of the first reason."""
    is_one_season = rules.first_season == SEASONS
    reasons = {
        "no_skills": (not rules.skills, ("skills_from", *SKILL_OPTIONS)),
        "no_hero": (HERO not in rules.action_cards, ("hero_leads", "scotch_clash")),
        "no_damage": (
            not rules.has_damage,
            ("damage_limit", "stand_cover", "dokaben_toughness", *_MARTYR_OPTIONS),
        ),
        # Nothing goes to Stand, and a casualty has no later season to die in.
        "one_season": (is_one_season, ("skills_from", "stand_cover", *_MARTYR_OPTIONS)),
        "no_coop": (is_one_season and not rules.joins_coop(SEASONS), ("set_size", "set_points")),
        "no_bonus": (rules.martyr_bonus == "none", ("last_death_bonus",)),
        "no_insight": (not rules.lloyd_insight, ("lloyd_insight_from",)),
        "no_sets": (not rules.set_points, ("set_size",)),
    }
    return {
        option: reason
        for reason, (holds, options) in reversed(reasons.items())
        if holds
        for option in options
    }
