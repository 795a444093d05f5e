"""Decides whether two records are the same game, for every way in which a game comes in."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from pygames import registry
from pygames.core.record import Record
from pygames.records import record_json

Relation = Literal["same", "earlier", "later", "different"]

#: A derived id is the start of another id, followed by a checksum.
_STEM_LENGTH = 16
_CHECKSUM_LENGTH = 8


class StoredGame(NamedTuple):
    """A game that is stored here."""

    record: Record
    where: Literal["table", "parked", "history"]
    finished: bool


class DuplicateCheck(NamedTuple):
    """What was found when an incoming record was compared with the stored games."""

    relation: Relation
    #: The stored game of which the record is a position, if there is one.
    duplicate: StoredGame | None
    #: The record to go on with: the later position, under the id that it is to have here.
    record: Record
    #: Whether the player has seen, in another game, cards that are still to come in this one.
    cards_seen: bool = False


def compare(record: Record, other: Record) -> Relation:
    """Compare ``record`` with ``other``. Games whose moves have diverged are different."""
    if not (_have_same_origin(record, other) and _set_up(record) == _set_up(other)):
        return "different"
    ours, theirs = _steps(record), _steps(other)
    if ours == theirs:
        return "same"
    if ours == theirs[: len(ours)]:
        return "earlier"
    return "later" if theirs == ours[: len(theirs)] else "different"


def is_prefix_of(record: Record, other: Record) -> bool:
    """Whether ``other`` is the same game, and holds every move of ``record``."""
    return compare(record, other) in ("same", "earlier")


def find_duplicate(record: Record, here: Iterable[StoredGame]) -> DuplicateCheck:
    """Find the stored game of which ``record`` is a position.

    Of several, it prefers an unfinished one, then one with equal notes, then an unassisted one.
    """

    def precedence(stored: StoredGame) -> tuple[bool, ...]:
        return stored.finished, stored.record.notes != record.notes, stored.record.assisted

    games = sorted(here, key=precedence)
    for stored in games:
        if is_prefix_of(record, stored.record):
            merged = replace(
                stored.record,
                notes=stored.record.notes | record.notes,
                rules_name=stored.record.rules_name or record.rules_name,
                story=stored.record.story or record.story,
            )
            return DuplicateCheck(compare(record, merged), stored, merged)
    for stored in games:
        if compare(record, stored.record) == "later":
            return DuplicateCheck("later", stored, merge_positions(stored.record, record))
    if any(stored.record.id == record.id and not stored.finished for stored in games):
        record = replace(record, id=branch_id(record))
    cards_seen = any(_reveals_cards(stored, record) for stored in games)
    return DuplicateCheck("different", None, record, cards_seen)


def merge_positions(earlier: Record, later: Record) -> Record:
    """Return the later position with what either record knows. It is assisted if either is."""
    return replace(
        later,
        id=earlier.id or later.id,
        deal=earlier.deal if later.deal is None else later.deal,
        bot_seed=earlier.bot_seed if later.bot_seed is None else later.bot_seed,
        notes=earlier.notes | later.notes,
        rules_name=earlier.rules_name or later.rules_name,
        story=earlier.story or later.story,
        assisted=later.assisted or earlier.assisted,
    )


def fingerprint(record: Record) -> str:
    """Return a checksum that tells one position of a game from another."""
    return _checksum("\n".join((record.game, str(record.resigned), *record.moves, *record.entries)))


def with_id(record: Record) -> Record:
    return record if record.id else replace(record, id=branch_id(record))


def branch_id(record: Record) -> str:
    """Return a new id for a game that diverged from another. Every device gets the same one."""
    return derived_id(record.id, _checksum(record_json(replace(record, rules_name="", story={}))))


def derived_id(game_id: str, checksum: str) -> str:
    return game_id[:_STEM_LENGTH] + checksum


def origin_id(game_id: str) -> str:
    """Return the part that a derived id takes from its original."""
    return game_id[:-_CHECKSUM_LENGTH]


def are_related(game_id: str, other: str) -> bool:
    """Whether two ids are equal, one is derived from the other, or both are from a third."""

    def stems(each: str) -> set[str]:
        return {each[:_STEM_LENGTH], origin_id(each)} - {""}

    return not stems(game_id).isdisjoint(stems(other))


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _have_same_origin(record: Record, other: Record) -> bool:
    if record.id and other.id:
        pairs = ((record.id, other.id), (other.id, record.id))
        return record.id == other.id or any(origin_id(a) == b[:_STEM_LENGTH] for a, b in pairs)
    # Without an id, a game is known by its deal number, or failing that by its moves.
    if record.deal is None or other.deal is None:
        return bool(record.moves and other.moves)
    return record.deal == other.deal


def _set_up(record: Record) -> object:
    rules = registry.game(record.game).options.changed(record.rules)
    return record.game, rules, record.deck, record.real_cards, [seat.role for seat in record.seats]


def _steps(record: Record) -> tuple[str, ...]:
    """With real cards a correction rewrites the moves, but only adds to the entries."""
    steps = record.entries or record.moves
    return (*steps, "resign") if record.resigned else steps


def _reveals_cards(stored: StoredGame, record: Record) -> bool:
    """Whether the stored game has the record's deal and has gone past its opening position."""
    other = stored.record
    same_cards = (other.game, other.deal, other.deck) == (record.game, record.deal, record.deck)
    begun = stored.finished or other.assisted or registry.game(other.game).has_begun(other)
    return same_cards and record.deal is not None and begun
