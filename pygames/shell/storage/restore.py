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
    """Run ``steps`` to its end. The counts are of what was new here."""

    library: Library
    games: int = 0
    items: int = 0
    #: Games that do not replay. They are set aside, so that one cannot spoil a whole backup.
    broken: int = 0
    #: Games that were unassisted here, and had gone on with help.
    helped: int = 0

    def steps(self, backup: Backup) -> Thinking[None]:
        library = self.library
        if backup.settings:
            self._settings(backup.settings)
        # A backup may not fit, so the history, which is missed least, comes late. A game that the
        # history knows to have ended comes later still.
        ended = {entry.result.id for entry in backup.history}
        in_play = [*((record, None) for record in backup.tables), *backup.parked]
        for record, parked_at in in_play:
            if record.id not in ended:
                self._game_in_play(record, parked_at)
            yield
        for kept in backup.items:
            self.items += library.saved_items.merge(kept)
            yield
        yield from self._history(backup.history)
        for record, parked_at in in_play:
            if record.id in ended:
                self._game_in_play(record, parked_at)
            yield
        for item in backup.aside:
            library.json_store.keep_aside(item)
            yield
        library.ask_to_persist()

    def _settings(self, theirs: Settings) -> None:
        """Each setting that is still at its default here."""
        ours = self.library.stored_settings() or Settings()
        triples = zip(Settings._fields, zip(Settings(), ours, theirs, strict=True), strict=True)
        changes = {name: new for name, (default, old, new) in triples if default == old != new}
        if changes:
            self.library.change_settings(**changes)

    def _game_in_play(self, source: Record, parked_at: int | None) -> None:
        opened = self._replayed(with_id(source))
        if opened is None:
            return
        library = self.library
        relation, duplicate, record, _ = library.find_duplicate(opened.record)
        if relation in ("same", "earlier") or self._ended_and_deleted(opened):
            return
        self.helped += bool(duplicate and record.assisted and not duplicate.record.assisted)
        if opened.over:
            self.games += library.current_games.add_to_history(record, opened.state).is_new
            return
        table_is_free = parked_at is None and library.current_games.peek(record.game) is None
        if duplicate.where == "table" if duplicate else table_is_free:
            library.start(record)
        else:
            library.parking.add(record, parked_at or library.now(), beside=None)
        self.games += 1

    def _ended_and_deleted(self, match: Match) -> bool:
        """Only an undo, which assists it, takes a game on from its ending."""
        entry = self.library.history.get(match.record.id)
        return bool(entry and not (entry.record or match.record.assisted or match.over))

    def _history(self, entries: list[HistoryEntry]) -> Thinking[None]:
        history = self.library.history
        made = streaks_made(history.results().values(), (entry.result for entry in entries))
        for entry in sorted(entries, key=lambda entry: not entry.result.counted):
            yield
            self._finished(entry)
        for result in cut_short(history.results().values(), made):
            yield
            history.store_streak(result)

    def _finished(self, entry: HistoryEntry) -> None:
        if entry.record and not self._replayed(entry.record):
            entry = HistoryEntry(entry.result, None)
        kept = self.library.history.merge(entry)
        if kept.is_new and entry.record:
            self.games += 1
            self.library.current_games.remove_earlier_positions(entry.record, kept.key)

    def _replayed(self, record: Record) -> Match | None:
        try:
            return Match(record)
        except PygamesError:
            self.broken += 1
            self.library.json_store.keep_aside(SetAside(record.game, record_json(record)))
            return None
