"""The detectives and their skills. The rules, the table and the bots all ask these fields."""

from __future__ import annotations

from typing import NamedTuple

from pygames.terror.options import Rules


class Skill(NamedTuple):
    """The defaults are how the game goes without a skill."""

    #: What the detective's own Hero Time counts in a clash.
    hero_in_a_clash: int = 0
    may_challenge_from_the_lead: bool = False
    #: Gained as a martyr, beside the bonus.
    points_per_stand_card: int = 0
    #: As sole first, the top or the bottom card.
    chooses_prize: bool = False
    sees_hidden_incidents: bool = False
    #: The damage that makes a casualty or a martyr.
    damage_limit: int = 2


NO_SKILL = Skill()

#: In the order of the registration numbers, which the dice depend on: add only at the end.
SKILLS = {
    "scotch": Skill(hero_in_a_clash=3),
    "wolf": Skill(may_challenge_from_the_lead=True, points_per_stand_card=1),
    "hibachi": Skill(chooses_prize=True),
    "lloyd": Skill(sees_hidden_incidents=True),
    "dokaben": Skill(damage_limit=3),
}
DETECTIVES = tuple(SKILLS)


def skill_of(rules: Rules, role: str, season: int) -> Skill:
    return SKILLS[role] if rules.skills_apply(season) else NO_SKILL
