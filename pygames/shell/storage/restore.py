"""Merging a backup into a library. Nothing is destroyed, and a second restore adds nothing."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError
from pygames.core.record import Record
from pygames.match.match import Match
from pygames.records import record_json
from pygames.shell.storage.backup import Backup
from pygames.shell.storage.documents import SetAside
from pygames.shell.storage.history import Finished
from pygames.shell.storage.library import Library
from pygames.shell.storage.same_game import identified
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
            self.items += library.shelves.merge(kept)
            yield
        yield from self._history(backup.history)
        for record, parked_at in in_play:
            if record.id in ended:
                self._game_in_play(record, parked_at)
            yield
        for item in backup.aside:
            library.documents.keep_aside(item)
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
        opened = self._replayed(identified(source))
        if opened is None:
            return
        library = self.library
        kinship, known, record, _ = library.meet(opened.record)
        if kinship in ("same", "earlier") or self._ended_and_deleted(opened):
            return
        self.helped += bool(known and record.assisted and not known.record.assisted)
        if opened.over:
            self.games += library.tables.file(record, opened.state).new
            return
        table_is_free = parked_at is None and library.tables.peek(record.game) is None
        if known.kept_in == "table" if known else table_is_free:
            library.start(record)
        else:
            library.parking.add(record, parked_at or library.now(), beside=None)
        self.games += 1

    def _ended_and_deleted(self, match: Match) -> bool:
        """Only an undo, which assists it, takes a game on from its ending."""
        entry = self.library.history.get(match.record.id)
        return bool(entry and not (entry.record or match.record.assisted or match.over))

    def _history(self, entries: list[Finished]) -> Thinking[None]:
        history = self.library.history
        made = streaks_made(history.results().values(), (entry.result for entry in entries))
        for entry in sorted(entries, key=lambda entry: not entry.result.counted):
            yield
            self._finished(entry)
        for result in cut_short(history.results().values(), made):
            yield
            history.note_streak(result)

    def _finished(self, entry: Finished) -> None:
        if entry.record and not self._replayed(entry.record):
            entry = Finished(entry.result, None)
        kept = self.library.history.merge(entry)
        if kept.new and entry.record:
            self.games += 1
            self.library.tables.clear_away(entry.record, kept.key)

    def _replayed(self, record: Record) -> Match | None:
        try:
            return Match(record)
        except PygamesError:
            self.broken += 1
            self.library.documents.keep_aside(SetAside(record.game, record_json(record)))
            return None
