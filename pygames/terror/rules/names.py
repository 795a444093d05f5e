"""What the cards and detectives are called, and what a skill says."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.rules.cards import VALUE, Card, suit_of
from pygames.terror.rules.ineffective import ineffective_options
from pygames.terror.rules.skills import printed_skill, switched_off


def suit_name(suit: str) -> Message:
    return Message(f"terror.names.suit_{suit}")


def card_name(card: Card) -> Message:
    return Message("terror.names.card", suit=suit_name(suit_of(card)), value=VALUE[card])


def detective_name(role: str) -> Message:
    return Message(f"terror.names.{role}")


def dummy_name(index: int, dummies: int) -> Message:
    if dummies == 1:
        return Message("terror.names.dummy")
    return Message("terror.names.nth_dummy", number=index + 1)


def skill_sentences(rules: Rules, role: str) -> list[Message]:
    """What a detective's card says in this draft, without what can never come into play."""
    ineffective = ineffective_options(rules._replace(skills=True))
    unused = {name: value for name, value in switched_off(role).items() if name in ineffective}
    skill = printed_skill(rules._replace(**unused), role)
    lines = {
        "hero_in_a_clash": skill.hero_in_a_clash,
        "leads" if skill.leads < INCIDENTS else "always_leads": skill.leads,
        "points_per_stand_card": skill.points_per_stand_card,
        "chooses_prize": skill.chooses_prize,
        "wins_ties": skill.wins_ties,
        "sees_hidden_incidents": skill.sees_hidden_incidents,
        "insight" if skill.insight_from < INCIDENTS else "last_insight": skill.insight,
        "toughness": skill.toughness and rules.damage_limit + skill.toughness,
    }
    sentences = [
        Message(
            f"terror.skills.{line}", value=value, first=skill.insight_from, limit=rules.damage_limit
        )
        for line, value in lines.items()
        if value
    ]
    # The card still prints a skill, though these rules never let it come into play.
    is_idle = any(getattr(rules, name) for name, when_off in unused.items() if not when_off)
    return sentences or [Message("terror.skills.idle" if is_idle else "terror.skills.none")]
