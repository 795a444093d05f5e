"""Merging a backup into a library. Nothing is destroyed, and a second restore adds nothing."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError
from pygames.core.record import Record
from pygames.match.match import Match
from pygames.records import record_json
from pygames.shell.storage.backup import Backup
from pygames.shell.storage.history import HistoryEntry
from pygames.shell.storage.json_store import SetAside
from pygames.shell.storage.library import Library
from pygames.shell.storage.same_game import with_id
from pygames.shell.storage.settings import Settings
from pygames.shell.storage.streaks import cut_short, streaks_made


@dataclass
class Restore:
    """One restore, which is done by running ``steps`` to its end. It counts what it adds."""

    library: Library
    games: int = 0
    items: int = 0
    #: Games that do not replay. They are set aside, so that one cannot spoil a whole backup.
    broken: int = 0
    #: Games that were unassisted here, but went on with help in the backup.
    helped: int = 0

    def steps(self, backup: Backup) -> Thinking[None]:
        library = self.library
        if backup.settings:
            self._restore_settings(backup.settings)
        # A backup may not fit, so the history, which is missed least, comes late. A game in play
        # whose ending is in that history must come after it.
        ended = {entry.result.id for entry in backup.history}
        in_play = [*((record, None) for record in backup.tables), *backup.parked]
        for record, parked_at in in_play:
            if record.id not in ended:
                self._restore_game_in_play(record, parked_at)
            yield
        for item in backup.items:
            if library.saved_items.merge(item):
                self.items += 1
            yield
        yield from self._restore_history(backup.history)
        for record, parked_at in in_play:
            if record.id in ended:
                self._restore_game_in_play(record, parked_at)
            yield
        for unreadable in backup.aside:
            library.json_store.keep_aside(unreadable)
            yield
        library.ask_to_persist()

    def _restore_settings(self, theirs: Settings) -> None:
        """Restore each setting that is still at its default here."""
        ours = self.library.stored_settings() or Settings()
        rows = zip(Settings._fields, Settings(), ours, theirs, strict=True)
        changes = {name: new for name, default, old, new in rows if default == old != new}
        if changes:
            self.library.change_settings(**changes)

    def _restore_game_in_play(self, source: Record, parked_at: int | None) -> None:
        opened = self._replayed(with_id(source))
        if opened is None:
            return
        library = self.library
        relation, duplicate, record, _ = library.find_duplicate(opened.record)
        if relation in ("same", "earlier") or self._ended_and_deleted(opened):
            return
        if duplicate and record.assisted and not duplicate.record.assisted:
            self.helped += 1
        if opened.over:
            if library.current_games.add_to_history(record, opened.state).is_new:
                self.games += 1
            return
        table_is_free = parked_at is None and library.current_games.peek(record.game) is None
        where = duplicate.where if duplicate else None
        goes_on_table = where == "table" or (table_is_free and where != "parked")
        if goes_on_table:
            library.start(record)
        else:
            library.parking.add(record, parked_at or library.now(), on_table=None)
        self.games += 1

    def _ended_and_deleted(self, match: Match) -> bool:
        """Whether this is an earlier position of a game that was finished and deleted here.

        An assisted game may have gone on after an undo, and one with real cards may have been
        reopened. Neither counts as one.
        """
        record = match.record
        entry = self.library.history.get(record.id)
        if entry is None or entry.record or match.over:
            return False
        return not record.assisted and len(record.entries) <= entry.entry_count

    def _restore_history(self, entries: list[HistoryEntry]) -> Thinking[None]:
        history = self.library.history
        made = streaks_made(history.results().values(), (entry.result for entry in entries))
        for entry in sorted(entries, key=lambda entry: not entry.result.counted):
            yield
            self._restore_finished(entry)
        for result in cut_short(history.results().values(), made):
            yield
            history.store_streak(result)

    def _restore_finished(self, entry: HistoryEntry) -> None:
        if entry.record and not self._replayed(entry.record):
            entry = HistoryEntry(entry.result, None, entered=entry.entry_count)
        stored_at = self.library.history.merge(entry)
        if stored_at.is_new and entry.record:
            self.games += 1
            self.library.current_games.remove_earlier_positions(entry.record, stored_at.key)

    def _replayed(self, record: Record) -> Match | None:
        try:
            return Match(record)
        except PygamesError:
            self.broken += 1
            self.library.json_store.keep_aside(SetAside(record.game, record_json(record)))
            return None
