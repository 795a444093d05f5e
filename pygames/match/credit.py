"""Credits each seat's result to whoever made most of its decisions."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from pygames.core.bots import LEVELS
from pygames.core.errors import PygamesError
from pygames.core.record import Handover, Record, Seat
from pygames.match.match import Match

#: Stands for a bot in place of a person's name. Bots of all levels count as one player.
_BOT = None


def handed_over(record: Record, seat: int, name: str, bot: str) -> Record:
    """Return the record with a new player in the seat. A bot that stands in keeps the name."""
    old = record.seats[seat]
    if (old.name, old.bot) == (name, bot):
        return record
    # A rival keeps its style when only its level changes.
    new = Seat(old.role, name, bot, style=old.style if bot in LEVELS else "")
    seats = (*record.seats[:seat], new, *record.seats[seat + 1 :])
    handover = Handover(seat, len(record.moves), old.name, old.bot)
    return replace(
        record, seats=seats, handovers=(*record.handovers, handover), hot_seat=record.shared
    )


def lent_for_one_move(record: Record, seat: int, bot: str) -> Record:
    """Return the record with its next move put down to a bot. The seat stays its person's."""
    name = record.seats[seat].name
    made = len(record.moves)
    there_and_back = Handover(seat, made, name, ""), Handover(seat, made + 1, name, bot)
    return replace(record, handovers=(*record.handovers, *there_and_back))


def is_stand_ins_move(record: Record, seat: int, index: int) -> bool:
    """Whether a bot made the move at this index for the person whose seat it is."""
    later = (each for each in record.handovers if each.seat == seat and each.moves > index)
    stint = next(later, None)
    return bool(stint and stint.bot) and seat in record.people


def as_credited(record: Record) -> Record:
    """Return the record with each seat given to the person or bot who gets its result."""
    if not record.handovers:
        return record
    try:
        match = Match(record)
    except PygamesError:  # Whoever opens the game is told what is wrong with it.
        return record
    seats = tuple(_owner(match, seat) for seat in range(len(record.seats)))
    return replace(record, seats=seats)


def _owner(match: Match, seat: int) -> Seat:
    """Return who made most of a seat's moves. A tie goes to a person, then to the earlier one."""
    record = match.record
    moves = match.moves_of(seat)
    last = record.seats[seat]
    if not moves:
        return last
    stints = [handover for handover in record.handovers if handover.seat == seat]
    stints.append(Handover(seat, len(record.moves), last.name, last.bot))
    made: Counter[str | None] = Counter()
    start = 0
    for stint in stints:
        own_moves = [at for at in moves if start <= at < stint.moves]
        made[_BOT if stint.bot else stint.name] += len(own_moves)
        start = stint.moves
    name = max(made, key=lambda name: (made[name], name is not _BOT))
    if name is not _BOT:
        return Seat(last.role, name)
    bot = next(stint for stint in reversed(stints) if stint.bot)
    return last._replace(name=bot.name, bot=bot.bot)
