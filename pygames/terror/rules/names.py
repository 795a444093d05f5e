"""What the cards and detectives are called."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.terror.rules.cards import VALUE, Card, suit_of


def suit_name(suit: str) -> Message:
    return Message(f"terror.names.suit_{suit}")


def card_name(card: Card) -> Message:
    return Message("terror.names.card", suit=suit_name(suit_of(card)), value=VALUE[card])


def detective_name(role: str) -> Message:
    return Message(f"terror.names.{role}")
