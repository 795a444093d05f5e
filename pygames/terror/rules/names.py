"""What the cards and detectives are called."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.core.record import Seat
from pygames.kit import names
from pygames.terror.rules.cards import VALUE, Card, suit_of


def suit_name(suit: str) -> Message:
    return Message(f"terror.names.suit_{suit}")


def card_name(card: Card) -> Message:
    return Message("terror.names.card", suit=suit_name(suit_of(card)), value=VALUE[card])


def detective_name(role: str) -> Message:
    return Message(f"terror.names.{role}")


def seat_name(seat: Seat) -> Message | str:
    return names.seat_name("terror", seat)
