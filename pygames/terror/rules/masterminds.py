"""The mastermind check, which comes at a season's end and at a martyr's death."""

from __future__ import annotations

from pygames.core.game import Listener
from pygames.terror.options import Rules
from pygames.terror.rules import events
from pygames.terror.rules.cards import Card, is_mastermind, suit_of, suits_of
from pygames.terror.rules.position import Position


def escapes(rules: Rules, card: Card, stand: tuple[Card, ...]) -> bool:
    """Whether this is a mastermind who gets away from the owner of this Stand."""
    return is_mastermind(rules, card) and suit_of(card) not in suits_of(stand)


def check_masterminds(position: Position, seat: int, tell: Listener) -> None:
    if not position.rules.checks_masterminds(position.season):
        return
    detective = position.detectives[seat]
    for card in [card for card in detective.unset if is_mastermind(position.rules, card)]:
        if escaped := escapes(position.rules, card, detective.stand):
            position.trade_for_assist(seat, card)
        tell(events.MastermindChecked(seat, card, arrested=not escaped))
