"""Merging a backup into a library. Nothing is destroyed, and a second restore adds nothing."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError
from pygames.core.play import checked
from pygames.core.record import Record
from pygames.shell.storage.backup import Backup
from pygames.shell.storage.documents import SetAside
from pygames.shell.storage.history import Finished
from pygames.shell.storage.library import Library
from pygames.shell.storage.parking import identified, leads_to
from pygames.shell.storage.tables import Opened


@dataclass
class Restore:
    """Run ``steps`` to its end. The counts are of what was new here."""

    library: Library
    games: int = 0
    decks: int = 0
    #: Games that do not replay. They are set aside, so that one cannot spoil a whole backup.
    broken: int = 0

    def steps(self, backup: Backup) -> Thinking[None]:
        library = self.library
        if backup.settings and library.stored_settings() is None:
            library.change_settings(**backup.settings._asdict())
        # A backup may not fit, so the history, which is missed least, comes late. A finished game
        # on a table comes later still: the history knows when it ended.
        ended = {entry.result.id for entry in backup.history}
        for record in backup.tables:
            if record.id not in ended:
                self._game_in_play(record, None)
            yield
        for parked in backup.parked:
            self._game_in_play(parked.record, parked.updated)
            yield
        for game, deck in backup.decks:
            self.decks += library.deck_box.merge(game, deck)
            yield
        for entry in sorted(backup.history, key=lambda entry: not entry.result.counted):
            self._finished(entry)
            yield
        for record in backup.tables:
            if record.id in ended:
                self._game_in_play(record, None)
            yield
        for item in backup.aside:
            library.documents.keep_aside(item)
            yield
        library.ask_to_persist()

    def _game_in_play(self, source: Record, parked_at: int | None) -> None:
        opened = self._replayed(identified(source))
        if opened is None:
            return
        (record, state), library = opened, self.library
        on_table = library.tables.peek(record.game)
        current = identified(on_table[0]) if on_table else None
        kept = (library.parking.get(record.id), library.history.get(record.id))
        namesakes = [current, *(entry.record for entry in kept if entry)]
        if any(other and leads_to(record, other) for other in namesakes):
            return
        if state.over or record.resigned:
            self.games += library.history.add(record, state, library.now()).new
        elif leads_to(current, record) if current else parked_at is None:
            library.start(record)
            self.games += 1
        else:
            self.games += library.parking.add(
                record, parked_at or library.now(), beside=current
            ).new

    def _finished(self, entry: Finished) -> None:
        if entry.record and not self._replayed(entry.record):
            entry = Finished(entry.result, None)
        self.games += self.library.history.merge(entry).new and entry.record is not None

    def _replayed(self, record: Record) -> Opened | None:
        try:
            return checked(record)
        except PygamesError:
            self.broken += 1
            self.library.documents.keep_aside(SetAside(record.game, record.to_json()))
            return None
