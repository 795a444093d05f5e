"""The numbers that make a record one game of its own."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.record import MAX_NUMBER, Record
from pygames.kit.host import Host

#: Short enough to read out to a friend.
_DEAL_NUMBERS = 10**9


def numbered(record: Record, host: Host) -> Record:
    """The record with an id, a deal number and a bot seed, drawing those that it lacks."""
    draw = host.random_number
    return replace(
        record,
        id=record.id or f"{draw(2**52):013x}",
        deal=1 + draw(_DEAL_NUMBERS - 1) if record.deal is None else record.deal,
        bot_seed=draw(MAX_NUMBER) if record.bot_seed is None else record.bot_seed,
    )
