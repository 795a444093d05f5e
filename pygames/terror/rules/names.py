"""What the cards and detectives are called, and what a skill says."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.rules.cards import VALUE, Card, suit_of
from pygames.terror.rules.skills import printed_skill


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
    """What a detective's card says in this draft."""
    skill = printed_skill(rules, role)
    sentences = [
        Message(f"terror.skills.{field}", value=value)
        for field, value in skill._asdict().items()
        if value and field not in ("leads", "toughness")
    ]
    if skill.leads:
        key = "leads" if skill.leads < INCIDENTS else "always_leads"
        sentences.insert(0, Message(f"terror.skills.{key}", value=skill.leads))
    if skill.toughness:
        limit = rules.damage_limit
        sentences.append(
            Message("terror.skills.toughness", own=limit + skill.toughness, limit=limit)
        )
    return sentences or [Message("terror.skills.none")]
