"""Whose game it was. A seat's result belongs to whoever made most of its decisions."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from pygames.core.errors import PygamesError
from pygames.core.record import Handover, Record, Seat
from pygames.match.match import Match

#: In place of a person's name. Bots of all levels count as one player.
_BOT = None


def handed_over(record: Record, seat: int, name: str, bot: str) -> Record:
    """The record with this player in the seat from now on. A stand-in keeps its person's name."""
    old = record.seats[seat]
    if (old.name, old.bot) == (name, bot):
        return record
    seats = (*record.seats[:seat], Seat(old.role, name, bot), *record.seats[seat + 1 :])
    handover = Handover(seat, len(record.moves), old.name, old.bot)
    return replace(
        record, seats=seats, handovers=(*record.handovers, handover), hot_seat=record.shared
    )


def as_credited(record: Record) -> Record:
    """The record with the person or the bot in each seat that its result belongs to."""
    if not record.handovers:
        return record
    try:
        match = Match(record)
    except PygamesError:  # Whoever opens the game is told what is wrong with it.
        return record
    seats = tuple(_owner(match, seat) for seat in range(len(record.seats)))
    return replace(record, seats=seats)


def _owner(match: Match, seat: int) -> Seat:
    """Of equals a person comes before a bot, and then the one who sat there first."""
    record, moves = match.record, match.moves_of(seat)
    last = record.seats[seat]
    if not moves:
        return last
    spells = [handover for handover in record.handovers if handover.seat == seat]
    spells.append(Handover(seat, len(record.moves), last.name, last.bot))
    made: Counter[str | None] = Counter()
    start = 0
    for spell in spells:
        made[_BOT if spell.bot else spell.name] += sum(start <= at < spell.moves for at in moves)
        start = spell.moves
    name = max(made, key=lambda name: (made[name], name is not _BOT))
    if name is not _BOT:
        return Seat(last.role, name)
    bot = next(spell for spell in reversed(spells) if spell.bot)
    return Seat(last.role, bot.name, bot.bot)
