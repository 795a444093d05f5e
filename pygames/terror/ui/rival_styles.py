"""Deals playing styles to the bots of a game."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.bots import LEVELS
from pygames.core.luck import mix
from pygames.core.record import Record
from pygames.kit.names import shown_seats
from pygames.terror.game import GAME

#: The rivals of each day's deal depend on these styles and on their order: they must never change.
STYLES = ("bluffer", "show_off", "gambler", "worrier", "glory_seeker")
#: Keeps these draws apart from the cards and dice of a deal with the same seed.
_KEY = 0x57F1E5


def with_styles(record: Record, seed: int) -> Record:
    """Give each bot a different playing style. People, their stand-ins and dummies get none.

    A seed gives each seat the same style on every machine and in every release.
    """
    dealt = sorted(STYLES, key=lambda style: mix(seed, _KEY, STYLES.index(style)))
    contenders = GAME.contenders(record.rules, len(record.seats))
    seats = []
    for number, (seat, shown) in enumerate(zip(record.seats, shown_seats(record), strict=True)):
        is_rival = number < contenders and seat.bot in LEVELS and not shown.stands_in
        seats.append(seat._replace(style=dealt[number] if is_rival else ""))
    return replace(record, seats=tuple(seats))
