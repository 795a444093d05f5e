"""Finished games, one key each: a plain record with its result beside it."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.errors import PygamesError, RecordError, quote
from pygames.core.reading import optional
from pygames.core.record import OwnSeat, Record, Result
from pygames.match.credit import as_credited
from pygames.match.headless import replay
from pygames.records import record_data, record_from_data
from pygames.shell.storage.json_store import Data, JsonStore, StoredAt, dump
from pygames.shell.storage.results import (
    placings_of,
    precedence,
    read_result,
    result_data,
    result_of,
    with_rules,
)
from pygames.shell.storage.same_game import are_related, compare, derived_id, origin_id
from pygames.shell.storage.shared_decks import SharedDecks
from pygames.shell.storage.statistics import (
    Totals,
    checksum,
    chronological,
    read_totals,
)
from pygames.shell.storage.store import PREFIX

KIND = "history:"
_TOTALS = "statistics"
#: The oldest format whose readers understand a result's achievements.
_ACHIEVEMENTS_FORMAT = 2
_GAME = re.compile(r'"game":"(\w+)"')
_DEAL = re.compile(r'"deal":([0-9]{1,15}),')


class HistoryEntry(NamedTuple):
    result: Result
    #: None once the player has deleted the game.
    record: Record | None
    #: A deleted game's deal number, kept because the player has seen those cards.
    deal: int | None = None
    #: How many entries a deleted game with real cards had, which tells its corrections from it.
    entered: int = 0

    @property
    def entry_count(self) -> int:
        return len(self.record.entries) if self.record else self.entered

    @property
    def deal_number(self) -> int | None:
        return self.record.deal if self.record else self.deal

    def complete_result(self) -> Result:
        """Return the result, with any missing rules, placings or grade taken from the record."""
        result, record = self.result, self.record
        if record:
            result = with_rules(result, record)
        if record and _is_incomplete(result, shared=record.shared):
            with suppress(PygamesError):
                if (state := replay(record)).over or record.resigned:
                    grade = registry.manifest(record.game).progress.grade(record, state)
                    return result._replace(
                        placings=placings_of(as_credited(record), state), grade=grade
                    )
        return result

    def to_data(self) -> Data:
        data: Data = {}
        if self.record:
            data = record_data(self.record)
        else:
            if self.result.achievements:
                data = {"format": _ACHIEVEMENTS_FORMAT, "game": self.result.game}
            if self.deal is not None:
                data["deal"] = self.deal
            if self.entered:
                data["entered"] = self.entered
        return data | {"result": result_data(self.result)}


def _is_incomplete(result: Result, *, shared: bool) -> bool:
    lacks_grade = bool(registry.manifest(result.game).progress.grades) and result.grade is None
    return lacks_grade or (shared and not result.placings)


def read_entry(data: Data) -> HistoryEntry:
    result = read_result(data.get("result"))
    if "moves" not in data:
        entered = optional(data, "entered", int) or 0
        return HistoryEntry(result, None, optional(data, "deal", int), entered)
    record = record_from_data(data)
    if (record.id, record.game) != (result.id, result.game):
        raise RecordError("shell.storage.bad_field", name="id", value=quote(record.id))
    return HistoryEntry(result, record)


def _uncounted(entry: HistoryEntry) -> HistoryEntry:
    """Return the entry as uncounted and under a derived id, which leaves its own id free."""
    result, record = entry.result, entry.record
    other = derived_id(result.id, result.ending)
    result = result._replace(id=other, counted=False, seat=None)
    return entry._replace(result=result, record=record and replace(record, id=other))


class History:
    def __init__(self, json_store: JsonStore, decks: SharedDecks) -> None:
        self._json_store = json_store
        self._decks = decks
        self._store = json_store.store
        self.read = decks.reader(read_entry)
        #: Stands in for the stored totals while there is no room for them.
        self._totals: Totals | None = None

    def get(self, game_id: str) -> HistoryEntry | None:
        return self._json_store.load(KIND + game_id, self.read)

    def all(self) -> list[HistoryEntry]:
        return list(self._json_store.load_all(KIND, self.read).values())

    def results(self, *, with_moves: bool = False) -> dict[str, Result]:
        """Return the results by key, oldest first. ``with_moves`` leaves out deleted games."""
        found = self._json_store.load_all(
            KIND, lambda data: (read_result(data.get("result")), "moves" in data)
        )
        results = {
            key: result for key, (result, has_moves) in found.items() if has_moves or not with_moves
        }
        return dict(sorted(results.items(), key=lambda item: chronological(item[1])))

    def containing(self, text: str) -> list[HistoryEntry]:
        """Return the entries whose stored text contains ``text``. Only those are parsed."""
        keys = [key for key in self._store.scan(KIND) if text in (self._store.get(key) or "")]
        return [entry for key in keys if (entry := self._json_store.load(key, self.read))]

    def ids(self) -> list[str]:
        return [key.removeprefix(KIND) for key in self._store.scan(KIND)]

    def related_to(self, game_id: str) -> list[HistoryEntry]:
        """Return the entries under this id, and under any that has the same origin."""
        ids = (other for other in self.ids() if are_related(game_id, other))
        return list(filter(None, map(self.get, ids)))

    def deal_of(self, game_id: str) -> list[str | int] | None:
        """Find an entry's game and deal number in its text, as parsing thousands would be slow."""
        text = self._store.get(KIND + game_id) or ""
        game, deal = _GAME.search(text), _DEAL.search(text)
        return [game[1], int(deal[1])] if game and deal else None

    def add(self, record: Record, state: Any, now: int, own: OwnSeat | None = None) -> StoredAt:
        """Add a game that ended here. Only one ending of a game is counted."""
        # Checking the totals would list every key. If they are wrong, their checksum stays wrong.
        totals = self._stored_totals() or self.totals()
        entry = HistoryEntry(result_of(record, state, now, totals.results, own), record)
        if self._other_endings(entry):
            return self.merge(entry)
        first = self.get(entry.result.id)
        if first and first.result.ending != entry.result.ending:
            if not record.assisted:  # Without an undo, the first ending came from elsewhere.
                return self.merge(entry)
            entry = _uncounted(entry)
        key = KIND + entry.result.id
        if self.get(entry.result.id):
            return StoredAt(key, is_new=False)
        self._write(entry)
        if totals.can_add(entry.result):
            totals.add(key, entry.result, self._size(key))
            self._store_totals(totals)
        return StoredAt(key, is_new=True)

    def merge(self, entry: HistoryEntry) -> StoredAt:
        """Add a game from elsewhere, unless it is here already.

        If a game has two endings, the better one counts, so that all devices agree.
        A correction of a game with real cards takes the place of the ending that it corrects.
        """
        first = self.get(entry.result.id)
        if first and _corrects(entry, first):
            self._write(entry)
            return StoredAt(KIND + entry.result.id, is_new=True)
        if first and first.result.ending != entry.result.ending and not _corrects(first, entry):
            if _rank(entry) > _rank(first):
                return self._replace_worse(first, entry)
            entry = _uncounted(entry)
        for other in self._other_endings(entry):
            if _corrects(other, entry):
                if (dated := _with_earlier_time(other, entry)) != other:
                    self._write(dated)
                return StoredAt(KIND + other.result.id, is_new=False)
        if known := self.get(entry.result.id) or self._original_of(entry):
            entry = _combined(known, entry)
            if entry == known:
                return StoredAt(KIND + known.result.id, is_new=False)
        self._write(entry)
        is_new = not known or (entry.record is not None and known.record is None)
        return StoredAt(KIND + entry.result.id, is_new=is_new)

    def _other_endings(self, entry: HistoryEntry) -> list[HistoryEntry]:
        """Return the other stored endings of a game with real cards."""
        related = self.related_to(entry.result.id) if entry.entry_count else []
        return [other for other in related if other.result.ending != entry.result.ending]

    def _replace_worse(self, worse: HistoryEntry, better: HistoryEntry) -> StoredAt:
        key = KIND + worse.result.id
        displaced = _uncounted(worse)
        if better.entry_count:
            better = _with_earlier_time(better, worse)
        is_new = self.get(_uncounted(better).result.id) is None
        self._write(displaced)
        self._store.protect(key, until=KIND + displaced.result.id)
        self._write(better)
        return StoredAt(key, is_new=is_new)

    def store_streak(self, result: Result) -> None:
        """Update the ``streak`` of a stored result."""
        if entry := self.get(result.id):
            self._write(entry._replace(result=entry.result._replace(streak=result.streak)))

    def add_uncounted(self, record: Record, state: Any, now: int) -> None:
        """Add a game that others may have played. It counts for no statistics or progress."""
        result = result_of(record, state, now, 0)._replace(notes={}, achievements=())
        self.merge(_uncounted(HistoryEntry(result, record)))

    def delete(self, game_id: str) -> None:
        """Delete a game's moves. Its result stays, so the totals need no recount."""
        if (entry := self.get(game_id)) and (record := entry.record):
            key = KIND + game_id
            totals = self._stored_totals() or self._totals
            before = self._size(key)
            deal = None if record.deck else record.deal
            self._write(HistoryEntry(entry.complete_result(), None, deal, entry.entry_count))
            if totals:
                totals.size -= before - self._size(key)
                self._store_totals(totals)

    def totals(self) -> Totals:
        """Return the totals, counting them again if their checksum does not match the history."""
        expected = checksum(self._store.scan(KIND))
        for known in (self._stored_totals(), self._totals):
            if known and known.checksum == expected:
                return known
        results = self.results()
        totals = Totals.for_results(results.values())
        for key, result in results.items():
            totals.add(key, self._completed(result), self._size(key))
        self._store_totals(totals)
        return totals

    def clear_cache(self) -> None:
        """Forget the totals in memory, since another tab may have changed a result."""
        self._totals = None

    def discard_totals(self) -> None:
        self._totals = None
        self._store.cache(_TOTALS, None)

    def _completed(self, result: Result) -> Result:
        manifest = registry.manifest(result.game)
        is_incomplete = _is_incomplete(result, shared=bool(manifest.role_field))
        needs_record = is_incomplete or manifest.is_mixed_level(result.level)
        entry = self.get(result.id) if needs_record else None
        return entry.complete_result() if entry else result

    def size(self) -> int:
        """About how many characters the history takes."""
        return (self._stored_totals() or self.totals()).size

    def _original_of(self, copy: HistoryEntry) -> HistoryEntry | None:
        """Return the stored game of which an uncounted entry is a copy, if there is one."""
        original = None if copy.result.counted else self.get(origin_id(copy.result.id))
        return original if original and _same_ending(original, copy) else None

    def _write(self, entry: HistoryEntry) -> None:
        """Store an entry, and remove any uncounted copy of it and the endings that it corrects."""
        key = KIND + entry.result.id
        copy = self.get(_uncounted(entry).result.id)
        if copy and (copy.result.id == entry.result.id or not _same_ending(entry, copy)):
            copy = None
        if copy and copy.record and not entry.record:
            entry = entry._replace(record=replace(copy.record, id=entry.result.id))
        corrected = [other for other in self._other_endings(entry) if _corrects(entry, other)]
        for other in corrected:
            entry = _with_earlier_time(entry, other)
        self.discard_totals()
        self._decks.put(key, entry.to_data())
        for other in filter(None, (copy, *corrected)):
            if other.result.id != entry.result.id:
                self._store.protect(KIND + other.result.id, until=key)
                self._json_store.remove(KIND + other.result.id)

    def _stored_totals(self) -> Totals | None:
        return None if self.has_unsaved_games() else self._json_store.load(_TOTALS, read_totals)

    def _store_totals(self, totals: Totals) -> None:
        # Stored totals must not count a game that is only in memory, as it may never be saved.
        if not self.has_unsaved_games():
            self._store.cache(_TOTALS, dump(totals.to_data()))
        self._totals = totals

    def has_unsaved_games(self) -> bool:
        return any(key.startswith(KIND) for key in self._store.unsaved())

    def _size(self, key: str) -> int:
        text = self._store.get(key)
        return 0 if text is None else len(PREFIX + key + text)


def _rank(entry: HistoryEntry) -> tuple[object, ...]:
    """Return a sort key for the endings of one game. With real cards, more entries are better."""
    return entry.result.counted, entry.entry_count, precedence(entry.result)


def _corrects(later: HistoryEntry, earlier: HistoryEntry) -> bool:
    """Whether ``later`` is the same game with real cards, corrected after it had ended.

    An uncounted entry replaces no counted one, and a deleted game none that is still stored.
    """
    if not 0 < earlier.entry_count < later.entry_count:
        return False
    if earlier.result.counted and not later.result.counted:
        return False
    if earlier.record is None:
        return later.result.id == earlier.result.id
    if later.record is None:
        return False
    return compare(replace(later.record, id=earlier.result.id), earlier.record) == "later"


def _with_earlier_time(entry: HistoryEntry, other: HistoryEntry) -> HistoryEntry:
    """Date a corrected game by its first ending, so that it stays in the evening that it was in."""
    finished, serial, _ = min(chronological(entry.result), chronological(other.result))
    return entry._replace(result=entry.result._replace(finished=finished, serial=serial))


def _combined(known: HistoryEntry, other: HistoryEntry) -> HistoryEntry:
    """Merge two entries for one ending: take the better result, and the moves of either."""
    ours, theirs = known.result, other.result
    if ours.game != theirs.game:
        return known
    # Each device of a shared table has the result of its own seat.
    if ours.seat == theirs.seat and precedence(theirs) > precedence(ours):
        known, other = other, known
    record = known.record or other.record
    if record is None:
        return known._replace(result=known.result._replace(id=ours.id))
    if other.record and not record.rules_name:
        record = replace(record, rules_name=other.record.rules_name)
    return HistoryEntry(known.result._replace(id=ours.id), replace(record, id=ours.id))


def _same_ending(entry: HistoryEntry, other: HistoryEntry) -> bool:
    if entry.record and other.record:
        return compare(entry.record, other.record) == "same"
    return entry.result.ending == other.result.ending
