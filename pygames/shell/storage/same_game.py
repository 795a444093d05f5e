"""Whether two records are one game. Every route by which a game comes in is decided here."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from pygames import registry
from pygames.core.record import Record
from pygames.records import record_json

Relation = Literal["same", "earlier", "later", "apart"]

#: A derived id is the start of another, and a mark of eight digits.
_STEM, _MARK = 16, 8


class StoredGame(NamedTuple):
    """A game that is stored here."""

    record: Record
    where: Literal["table", "parked", "history"]
    finished: bool


class DuplicateCheck(NamedTuple):
    """How a record that comes in stands to the games that are here."""

    relation: Relation
    #: The game that it is a position of, unless it is apart from all.
    duplicate: StoredGame | None
    #: The record to go on with: the later position, under the id that it is to have here.
    record: Record
    #: Whether the player has seen, in another game, cards that are still to come in this one.
    cards_seen: bool = False


def compare(record: Record, other: Record) -> Relation:
    """What ``record`` is to ``other``. Two games that began as one and parted ways are apart."""
    if not (_have_same_origin(record, other) and _set_up(record) == _set_up(other)):
        return "apart"
    ours, theirs = _steps(record), _steps(other)
    if ours == theirs:
        return "same"
    if ours == theirs[: len(ours)]:
        return "earlier"
    return "later" if theirs == ours[: len(theirs)] else "apart"


def is_prefix_of(record: Record, other: Record) -> bool:
    """Whether ``other`` is the same game, and holds every move of ``record``."""
    return compare(record, other) in ("same", "earlier")


def find_duplicate(record: Record, here: Iterable[StoredGame]) -> DuplicateCheck:
    """Of several matches, the first choice is unfinished, then alike in notes, then unassisted."""

    def precedence(stored: StoredGame) -> tuple[bool, ...]:
        return stored.finished, stored.record.notes != record.notes, stored.record.assisted

    games = sorted(here, key=precedence)
    for stored in games:
        if is_prefix_of(record, stored.record):
            duplicate = replace(stored.record, notes=stored.record.notes | record.notes)
            return DuplicateCheck(compare(record, duplicate), stored, duplicate)
    for stored in games:
        if compare(record, stored.record) == "later":
            return DuplicateCheck("later", stored, merge_positions(stored.record, record))
    if any(stored.record.id == record.id and not stored.finished for stored in games):
        record = replace(record, id=branch_id(record))
    return DuplicateCheck(
        "apart", None, record, any(_reveals_cards(stored, record) for stored in games)
    )


def merge_positions(earlier: Record, later: Record) -> Record:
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


def with_id(record: Record) -> Record:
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


def _have_same_origin(record: Record, other: Record) -> bool:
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


def _reveals_cards(stored: StoredGame, record: Record) -> bool:
    """Before its first decision, a game shows only what any other with its deal begins with."""
    other = stored.record
    same_cards = (other.game, other.deal, other.deck) == (record.game, record.deal, record.deck)
    begun = stored.finished or other.assisted or registry.game(other.game).has_begun(other)
    return same_cards and record.deal is not None and begun
