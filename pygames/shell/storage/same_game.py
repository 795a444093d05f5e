"""Whether two records are one game. Every route by which a game comes in is decided here."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from pygames import registry
from pygames.core.record import Record
from pygames.records import record_json

Kinship = Literal["same", "earlier", "later", "apart"]

#: A derived id is the start of another, and a mark of eight digits.
_STEM, _MARK = 16, 8


class Held(NamedTuple):
    """A game that is stored here."""

    record: Record
    kept_in: Literal["table", "parked", "history"]
    finished: bool


class Meeting(NamedTuple):
    """How a record that comes in stands to the games that are here."""

    kinship: Kinship
    #: The game that it is a position of, unless it is apart from all.
    known: Held | None
    #: The record to go on with: the later position, under the id that it is to have here.
    record: Record
    #: Whether the player has seen, in another game, cards that are still to come in this one.
    seen: bool = False


def kinship(record: Record, other: Record) -> Kinship:
    """What ``record`` is to ``other``. Two games that began as one and parted ways are apart."""
    if not (_same_origin(record, other) and _set_up(record) == _set_up(other)):
        return "apart"
    ours, theirs = _steps(record), _steps(other)
    if ours == theirs:
        return "same"
    if ours == theirs[: len(ours)]:
        return "earlier"
    return "later" if theirs == ours[: len(theirs)] else "apart"


def is_within(record: Record, other: Record) -> bool:
    """Whether ``other`` is the same game, and holds every move of ``record``."""
    return kinship(record, other) in ("same", "earlier")


def meet(record: Record, here: Iterable[Held]) -> Meeting:
    """Of several matches, the first choice is unfinished, then alike in notes, then unassisted."""

    def precedence(held: Held) -> tuple[bool, ...]:
        return held.finished, held.record.notes != record.notes, held.record.assisted

    games = sorted(here, key=precedence)
    for held in games:
        if is_within(record, held.record):
            known = replace(held.record, notes=held.record.notes | record.notes)
            return Meeting(kinship(record, known), held, known)
    for held in games:
        if kinship(record, held.record) == "later":
            return Meeting("later", held, carried_on(held.record, record))
    if any(held.record.id == record.id and not held.finished for held in games):
        record = replace(record, id=branch_id(record))
    return Meeting("apart", None, record, any(_gives_away(held, record) for held in games))


def carried_on(earlier: Record, later: Record) -> Record:
    """The later position, with all that is known of the game. Help is never forgotten."""
    return replace(
        later,
        id=earlier.id or later.id,
        deal=earlier.deal if later.deal is None else later.deal,
        bot_seed=earlier.bot_seed if later.bot_seed is None else later.bot_seed,
        notes=earlier.notes | later.notes,
        assisted=later.assisted or earlier.assisted,
    )


def fingerprint(record: Record) -> str:
    """Tells one position of a game from another."""
    return _mark("\n".join((record.game, str(record.resigned), *record.moves)))


def identified(record: Record) -> Record:
    return record if record.id else replace(record, id=branch_id(record))


def branch_id(record: Record) -> str:
    """An id for a game that went another way than its namesake: the same on every device."""
    return derived_id(record.id, _mark(record_json(record)))


def derived_id(game_id: str, mark: str) -> str:
    return game_id[:_STEM] + mark


def origin_id(game_id: str) -> str:
    """What an id would be derived from."""
    return game_id[:-_MARK]


def _mark(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _same_origin(record: Record, other: Record) -> bool:
    if record.id and other.id:
        pairs = ((record.id, other.id), (other.id, record.id))
        return record.id == other.id or any(origin_id(a) == b[:_STEM] for a, b in pairs)
    # A deal's link has only its number to be known by, and a typed-up game only its moves.
    if record.deal is None or other.deal is None:
        return bool(record.moves and other.moves)
    return record.deal == other.deal


def _set_up(record: Record) -> object:
    rules = registry.game(record.game).options.changed(record.rules)
    return record.game, rules, record.deck, [seat.role for seat in record.seats]


def _steps(record: Record) -> tuple[str, ...]:
    return (*record.moves, "resign") if record.resigned else record.moves


def _gives_away(held: Held, record: Record) -> bool:
    """Before its first decision, a game shows only what any other with its deal begins with."""
    other = held.record
    same_cards = (other.game, other.deal, other.deck) == (record.game, record.deal, record.deck)
    begun = held.finished or other.assisted or registry.game(other.game).has_begun(other)
    return same_cards and record.deal is not None and begun
