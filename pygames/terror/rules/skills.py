"""The detectives and their skills. The rules, the table and the bots all ask these fields.

To add a detective:

1. Add a line at the end of ``SKILLS``. The dice of every deal depend on that order.
2. A new kind of skill is a field of ``Skill``, an option that sets it, and a line in
   ``skill_sentences``. If it changes a throw, the bots' tests fail until their odds agree with
   the engine.
3. Add its name to text/names.py, its lines to text/voices.py, a silhouette to ui/portraits.py,
   and its colour to printing/colours.py and web/styles/terror/pieces.css.
4. Train the hard bot (docs/internals.md#training), which until then takes the new skill to be
   worth nothing.

The cover and one question of the lab count five detectives, and the lab seats every combination
of roles only for up to five.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from pygames.terror.options import INCIDENTS, Rules


class Skill(NamedTuple):
    """What a detective's skill changes. The defaults are the game without a skill."""

    #: What the detective's own Hero Time counts in a clash.
    hero_in_a_clash: int = 0
    #: How often in a season he may throw where anybody else would be barred.
    leads: int = 0
    #: The points that a martyr gains for each Stand card, beside the bonus.
    points_per_stand_card: int = 0
    #: Whether he may choose the top or the bottom card when he is first alone.
    chooses_prize: bool = False
    #: Whether he beats all who have the same power, whatever the first cards.
    wins_ties: bool = False
    sees_hidden_incidents: bool = False
    #: The power that he gains on each incident from ``insight_from`` on.
    insight: int = 0
    insight_from: int = INCIDENTS
    #: Added to the damage at which he falls.
    toughness: int = 0


NO_SKILL = Skill()

#: For each detective, the options that make his skill, and the field of Skill that each sets.
#: In the order of the registration numbers, which the dice depend on: add only at the end.
SKILLS = {
    "scotch": {"scotch_clash": "hero_in_a_clash"},
    "wolf": {"wolf_leads": "leads", "wolf_stand_points": "points_per_stand_card"},
    "hibachi": {"hibachi_picks": "chooses_prize", "hibachi_wins_ties": "wins_ties"},
    "lloyd": {
        "lloyd_peeks": "sees_hidden_incidents",
        "lloyd_insight": "insight",
        "lloyd_insight_from": "insight_from",
    },
    "dokaben": {"dokaben_toughness": "toughness"},
}
DETECTIVES = tuple(SKILLS)
SKILL_OPTIONS = tuple(option for options in SKILLS.values() for option in options)


def printed_skill(rules: Rules, role: str) -> Skill:
    """The skill on a detective's card, whether or not it applies this season."""
    return Skill(**{field: getattr(rules, option) for option, field in SKILLS[role].items()})


def skill_of(rules: Rules, role: str, season: int) -> Skill:
    return printed_skill(rules, role) if rules.skills_apply(season) else NO_SKILL


def switched_off(role: str) -> dict[str, Any]:
    """The options that leave this detective without a skill."""
    return {option: getattr(NO_SKILL, field) for option, field in SKILLS[role].items()}
