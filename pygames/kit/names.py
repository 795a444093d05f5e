"""Players' names as they are shown. The record keeps them as they were given."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import chain, count

from pygames.core.messages import LANGUAGES, Message, Translator
from pygames.core.reading import clean_name, normalise, visible
from pygames.core.record import Record, Seat

LONGEST_NAME = 16


def shown_seats(record: Record) -> tuple[Seat, ...]:
    """Return the seats with long names cut short, and with a number after a shared name."""
    seats = record.seats
    if not (record.handovers or any(seat.name for seat in seats)):
        return seats
    had_a_person = {handover.seat for handover in record.handovers if not handover.bot}
    return _told_apart(record.game, seats, frozenset(had_a_person))


def seat_name(game: str, seat: Seat) -> Message | str:
    """Name a seat as it is shown. A bot that stands in for a person is called a stand-in."""
    name = person_name(game, seat)
    return Message("kit.common.stand_in", name=name) if seat.stands_in else name


def person_name(game: str, seat: Seat) -> Message | str:
    """Return the name given to a seat, or else its role's name (``<game>.names.<role>``)."""
    return seat.name or Message(f"{game}.names.{seat.role}")


def names_on_leaderboard(record: Record) -> dict[int, str]:
    """Return the people's names by seat. A name that two people share gets a seat number."""
    names = {seat: _short(record.seats[seat].name) for seat in record.people}
    taken = [same_person(name) for name in names.values()]
    return {
        seat: f"{name} ({seat + 1})" if name and taken.count(same_person(name)) > 1 else name
        for seat, name in names.items()
    }


def same_person(name: str) -> str:
    """Reduce a name to what its spellings share, whatever their case, width or hidden marks."""
    return normalise(visible(name))


def is_among(name: str, names: Iterable[str]) -> bool:
    """Whether a name is in use among these. An empty name never is."""
    return bool(name) and same_person(name) in map(same_person, names)


def unnumbered(name: str) -> str:
    """Strip the numbers that were added to tell a name apart, as in "Draft (2) (2)"."""
    return re.sub(r"(?: ?\(\d{1,4}\)){1,20}$", "", name)


def free_name(name: str, taken: Container[str]) -> str:
    """Return the name, or if that is taken, the name with the first free number after it."""
    numbered = (f"{unnumbered(name)} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


@lru_cache(maxsize=16)
def _told_apart(
    game: str, seats: tuple[Seat, ...], had_a_person: frozenset[int]
) -> tuple[Seat, ...]:
    seats = tuple(seat._replace(name=_short(seat.name)) for seat in seats)
    taken = [name for seat in seats for name in _spellings(game, seat)]
    shown = []
    for number, seat in enumerate(seats):
        is_taken = seat.name and taken.count(_plain(seat.name)) > 1
        name = f"{seat.name} ({number + 1})" if is_taken else seat.name
        stands_in = bool(seat.bot) and (bool(name) or number in had_a_person)
        shown.append(seat._replace(name=name, stands_in=stands_in))
    return tuple(shown)


def _short(given: str) -> str:
    name = clean_name(given)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _spellings(game: str, seat: Seat) -> set[str]:
    name = Message("kit.common.text", text=person_name(game, seat))
    return {_plain(Translator(language)(name)) for language in LANGUAGES}


def _plain(name: str) -> str:
    return unnumbered(same_person(name))
