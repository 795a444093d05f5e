"""The mastermind check, which comes at a season's end and at a martyr's death."""

from __future__ import annotations

from pygames.core.game import Listener
from pygames.terror.rules import contest, events
from pygames.terror.rules.cards import MASTERMIND, VALUE
from pygames.terror.rules.position import (
    Position,
)


def check_masterminds(position: Position, seat: int, tell: Listener | None) -> None:
    if not position.rules.checks_masterminds(position.season):
        return
    detective = position.detectives[seat]
    for card in detective.unset:
        if VALUE[card] != MASTERMIND:
            continue
        escapes = contest.escapes(card, detective.stand)
        if escapes:
            detective.trade_for_assist(card)
            position.discards += (card,)
        if tell:
            tell(events.MastermindChecked(seat, card, arrested=not escapes))
