"""Players' names as they are shown. The record keeps them as they were given."""

from __future__ import annotations

import re
from functools import lru_cache

from pygames.core.messages import LANGUAGES, Message, Translator
from pygames.core.reading import fold
from pygames.core.record import Record, Seat

LONGEST_NAME = 16


def shown_seats(record: Record) -> tuple[Seat, ...]:
    """The seats with long names cut short, and a seat's number after a name that another has."""
    if not any(seat.name for seat in record.seats):
        return record.seats
    return _told_apart(record.game, record.seats)


def seat_name(game: str, seat: Seat) -> Message | str:
    """The name given to a seat, or else its role's, which is ``<game>.names.<role>``."""
    return seat.name or Message(f"{game}.names.{seat.role}")


@lru_cache(maxsize=16)
def _told_apart(game: str, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    seats = tuple(seat._replace(name=_short(seat.name)) for seat in seats)
    taken = [name for seat in seats for name in _spellings(game, seat)]
    return tuple(
        seat._replace(name=f"{seat.name} ({number})")
        if seat.name and taken.count(_plain(seat.name)) > 1
        else seat
        for number, seat in enumerate(seats, 1)
    )


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _spellings(game: str, seat: Seat) -> set[str]:
    name = Message("kit.common.text", text=seat_name(game, seat))
    return {_plain(Translator(language)(name)) for language in LANGUAGES}


def _plain(name: str) -> str:
    return re.sub(r" ?\(\d\)$", "", fold(name))
