"""All that the app asks of storage."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pygames.core import registry
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.core.play import replay
from pygames.core.record import Record
from pygames.kit.host import Host
from pygames.kit.screen import SavedDeck
from pygames.shell.storage import history, parking
from pygames.shell.storage.decks import Decks
from pygames.shell.storage.documents import Documents
from pygames.shell.storage.history import History
from pygames.shell.storage.parking import Parking, Summary, identified
from pygames.shell.storage.results import fingerprint
from pygames.shell.storage.settings import Settings, read_settings
from pygames.shell.storage.statistics import Group, Tally
from pygames.shell.storage.store import QUOTA, Store
from pygames.shell.storage.tables import Opened, Tables

_SETTINGS = "settings"
#: The share of the quota from which the player is told that room is short.
SHORT_OF_ROOM = 0.8
#: Firefox puts the question to the player, so it waits until there is something to lose.
_SAVES_BEFORE_ASKING = 20


class Library:
    """Trouble with storage is reported and never raised: data stays in memory, and play goes on."""

    def __init__(self, host: Host, report: Callable[[Message], None]) -> None:
        self._host = host
        self.store = Store(host.storage, report)
        self.documents = Documents(self.store)
        self.history = History(self.documents)
        self.parking = Parking(self.documents)
        self.deck_box = Decks(self.documents)
        self.tables = Tables(self.documents, self.parking, self.history, self.now)
        self._settings: Settings | None = None
        self._saves = 0
        self._asked_to_persist = False

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            # A report of unreadable settings may itself ask for the language.
            self._settings = Settings()
            self._settings = self.stored_settings() or self._settings
        return self._settings

    def stored_settings(self) -> Settings | None:
        return self.documents.load(_SETTINGS, read_settings)

    def change_settings(self, **changes: Any) -> None:
        stored = self.stored_settings() or Settings()
        self._settings = read_settings(stored._asdict() | changes)
        self.documents.put(_SETTINGS, self._settings._asdict())

    def open(self, game: str) -> Opened | None:
        """The game on a table, in clean notation, and its state."""
        self._reconcile()
        return self.tables.open(game)

    def current(self, game: str) -> Record | None:
        opened = self.open(game)
        return opened[0] if opened else None

    def save(self, record: Record) -> bool:
        """False if another tab has the table: both games are safe, and it must be opened again."""
        self._saves += 1
        if self._saves == _SAVES_BEFORE_ASKING:
            self.ask_to_persist()
        return self.tables.save(record)

    def start(self, record: Record) -> None:
        """Put a game on its table. The one there is parked, or if finished is in the history."""
        self._reconcile()
        self.tables.start(record)

    def parked(self) -> list[Summary]:
        return self.parking.all()

    def resume(self, game_id: str) -> Record:
        """Put a parked game back on its table. Raises PygamesError if it is gone or broken."""
        self._reconcile()
        parked = self.parking.get(game_id)
        if parked is None:
            raise PygamesError("shell.storage.gone")
        key = parking.KIND + game_id
        try:
            replay(parked.record)
        except PygamesError as error:
            self.documents.set_aside(key, self.store.get(key) or "", error)
            raise
        # If the table holds it already, another tab has just parked it and counts on that copy.
        on_table = self.store.get(parked.game) == parked.record.to_json()
        self.start(parked.record)
        if not on_table:
            self.store.protect(key, until=parked.game)
            self.documents.remove(key)
        return parked.record

    def delete_parked(self, game_id: str) -> None:
        self.documents.remove(parking.KIND + game_id)

    def delete_finished(self, game_id: str) -> None:
        """Its result stays. So does its table, if the game went on there after an undo."""
        entry, on_table = self.history.get(game_id), self._on_table(game_id)
        if entry and on_table and fingerprint(on_table) == entry.result.ending:
            self.documents.remove(on_table.game)
        self.history.delete(game_id)

    def find(self, game_id: str) -> Record | None:
        if record := self._on_table(game_id):
            return record
        found = self.parking.get(game_id) or self.history.get(game_id)
        return found.record if found else None

    def with_same_deal(self, record: Record) -> list[Record]:
        """The stored games that were dealt the same cards. This looks at every key."""
        mark = f'"deal":{record.deal},'
        found = [self.current(record.game), *(parked.record for parked in self.parked())]
        for key in self.store.scan(history.KIND):
            if mark in (self.store.get(key) or ""):
                entry = self.history.get(key.removeprefix(history.KIND))
                found.append(entry.record if entry else None)
        cards = (record.game, record.deal, record.deck)
        return [other for other in found if other and (other.game, other.deal, other.deck) == cards]

    def finish(self, record: Record, state: Any) -> None:
        """Count a finished or resigned game, once however often it ends."""
        if self.history.add(identified(record), state, self.now()).new:
            self.ask_to_persist()
            if self.history.totals().size > QUOTA * SHORT_OF_ROOM and not self.store.unsaved():
                self.store.report(Message("shell.storage.short_of_room"))

    def statistics(self) -> Mapping[Group, Tally]:
        return self.history.totals().tallies

    def daily_wins(self, game: str) -> list[str]:
        return sorted(self.history.totals().daily_wins.get(game, ()))

    def decks(self, game: str) -> list[SavedDeck]:
        return self.deck_box.of(game)

    def keep_deck(self, game: str, deck: SavedDeck) -> None:
        self.deck_box.keep(game, deck)
        self.ask_to_persist()

    def forget_deck(self, game: str, name: str) -> None:
        self.deck_box.forget(game, name)

    @property
    def troubled(self) -> bool:
        """Whether something is only in memory, or has been set aside."""
        return bool(self.store.unsaved() or self.documents.listed("aside:"))

    def storage_changed(self) -> None:
        """Another tab wrote something, and may have made room."""
        self._settings = None
        self.history.storage_changed()
        self._reconcile()
        self.store.flush()

    def ask_to_persist(self) -> None:
        if not self._asked_to_persist:
            self._asked_to_persist = True
            self._host.ask_to_persist()

    def now(self) -> int:
        return int(self._host.clock())

    def _reconcile(self) -> None:
        if self.store.unsaved():
            from pygames.shell.storage.conflicts import reconcile

            reconcile(self)

    def _on_table(self, game_id: str) -> Record | None:
        for game in registry.GAMES:
            # Looking at the text first spares importing and replaying the other game.
            if game_id and game_id in (self.store.get(game) or ""):
                opened = self.tables.peek(game)
                if opened and opened[0].id == game_id:
                    return opened[0]
        return None
