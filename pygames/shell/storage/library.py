"""The library joins the parts of storage, and does the jobs that need several of them.

Opening and saving a game read a fixed set of values, so a long history does not slow them down.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.core.record import OwnSeat, Record, Result
from pygames.kit.device import Device
from pygames.match.headless import replay
from pygames.match.match import Match
from pygames.records import record_json
from pygames.shell.storage import history, parking, same_game
from pygames.shell.storage.autosaves import Autosaves
from pygames.shell.storage.current_games import CurrentGames
from pygames.shell.storage.deal_index import DealIndex
from pygames.shell.storage.history import History
from pygames.shell.storage.json_store import JsonStore
from pygames.shell.storage.parking import ParkedGame, Parking
from pygames.shell.storage.same_game import DuplicateCheck, StoredGame, fingerprint, is_prefix_of
from pygames.shell.storage.saved_items import Item, SavedItems
from pygames.shell.storage.settings import Settings, read_settings
from pygames.shell.storage.shared_decks import SharedDecks
from pygames.shell.storage.store import Store
from pygames.shell.storage.table_pictures import StorageBeforePictures, TablePictures

_SETTINGS = "settings"
#: The player is warned when more than this percentage of storage is in use.
SHORT_OF_ROOM = 80
#: The percentages in use that can be measured. A lower one would need a very large test write.
MEASURED = range(10, 100)
#: Firefox asks the player before it makes storage persistent, so wait until there is much to lose.
_SAVES_BEFORE_ASKING = 20


class Library:
    """All that is stored. A storage failure is reported, not raised, and data stays in memory."""

    def __init__(self, device: Device, report: Callable[[Message], None]) -> None:
        self._device = device
        self.store = Store(StorageBeforePictures(device.storage), report, uncounted=history.KIND)
        self.pictures = TablePictures(device, self.store)
        self.json_store = JsonStore(self.store)
        self.shared_decks = SharedDecks(self.json_store)
        self.history = History(self.json_store, self.shared_decks)
        self.parking = Parking(self.json_store, self.shared_decks)
        self.saved_items = SavedItems(self.json_store)
        self.autosaves = Autosaves(self.store)
        self._deals = DealIndex(self.history, self.autosaves)
        self.current_games = CurrentGames(self.json_store, self.parking, self.history, self.now)
        self._settings: Settings | None = None
        self._saves = 0
        self._asked_to_persist = False
        self._has_warned_of_room = False

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            # A report of unreadable settings may itself ask for the language.
            self._settings = Settings()
            self._settings = self.stored_settings() or self._settings
        return self._settings

    def stored_settings(self) -> Settings | None:
        return self.json_store.load(_SETTINGS, read_settings)

    def change_settings(self, **changes: Any) -> None:
        stored = self.stored_settings() or Settings()
        self._settings = read_settings(stored._asdict() | changes)
        self.json_store.put(_SETTINGS, self._settings._asdict())

    def open(self, game: str) -> Match | None:
        """Replay and return the game on a table."""
        self._reconcile()
        return self.current_games.open(game)

    def current(self, game: str) -> Record | None:
        opened = self.open(game)
        return opened.record if opened else None

    def in_progress(self, game: str) -> Record | None:
        """The game on a table, unless it is finished."""
        opened = self.open(game)
        return opened.record if opened and not opened.over else None

    def save(self, record: Record) -> bool:
        """Save the game on its table. Return False if another tab has changed that table.

        Neither tab's game is lost then, but the table must be opened again.
        """
        self._saves += 1
        if self._saves == _SAVES_BEFORE_ASKING:
            self.ask_to_persist()
        return self.current_games.save(record)

    def start(self, record: Record) -> None:
        """Put a game on its table, and park the game that was there or add it to the history."""
        self._reconcile()
        parked = self.parking.get(record.id)
        # If it is on the table already, another tab has just parked it and needs that copy.
        on_table = self.store.get(record.game) == record_json(record)
        self.current_games.start(record)
        if parked and not on_table and is_prefix_of(parked.record, record):
            self.parking.release(record.id, once_saved=record.game)

    def parked(self) -> list[ParkedGame]:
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
            self.json_store.set_aside(key, self.store.get(key) or "", error)
            raise
        self.start(parked.record)
        return parked.record

    def delete_parked(self, game_id: str) -> None:
        if self.parking.get(game_id) is None:
            raise PygamesError("shell.storage.gone")
        self.json_store.remove(parking.KIND + game_id)

    def delete_finished(self, game_id: str) -> None:
        """Delete a finished game but for its result. If it went on after an undo, that stays."""
        entry = self.history.get(game_id)
        on_table = self.current_games.find(game_id)
        if entry and on_table and fingerprint(on_table) == entry.result.ending:
            self.json_store.remove(on_table.game)
        self.history.delete(game_id)

    def find(self, game_id: str) -> Record | None:
        if record := self.current_games.find(game_id):
            return record
        found = self.parking.get(game_id) or self.history.get(game_id)
        return found.record if found else None

    def find_duplicate(self, record: Record) -> DuplicateCheck:
        """Compare a record in clean notation with the stored games. This may list every key."""
        self._reconcile()
        if record.deal is not None:
            entries = self._deals.entries(record.game, record.deal)
        elif record.entries and record.id:  # A correction may have changed even the first move.
            entries = self.history.related_to(record.id)
        else:
            entries = self.history.containing(record.moves[0]) if record.moves else []
        # Keeping someone else's finished game does not make a new game of that deal assisted.
        has_begun = bool(record.moves or record.entries)
        entries = [entry for entry in entries if entry.result.counted or has_begun]
        ended = [StoredGame(entry.record, "history", True) for entry in entries if entry.record]
        check = same_game.find_duplicate(record, [*self._outside_history(record.game), *ended])
        deleted = any(entry.result.game == record.game and not entry.record for entry in entries)
        seen_in_deleted = deleted and not (check.duplicate or record.deck or record.real_cards)
        return check._replace(cards_seen=check.cards_seen or seen_in_deleted)

    def deals_seen(self, game: str) -> set[int]:
        deals = (stored.record.deal for stored in self._outside_history(game))
        return {deal for deal in deals if deal is not None} | self._deals.numbers(game)

    def _outside_history(self, game: str) -> list[StoredGame]:
        opened = self.current_games.peek(game)
        found = [StoredGame(opened.record, "table", opened.over)] if opened else []
        records = (parked.record for parked in self.parked() if parked.game == game)
        return found + [StoredGame(record, "parked", False) for record in records]

    def finish(self, record: Record, state: Any, own: OwnSeat | None = None) -> Result | None:
        """Add a finished or resigned game to the history, and return its stored result."""
        stored_at = self.current_games.add_to_history(record, state, own)
        if stored_at.is_new:
            self.ask_to_persist()
            self._warn_if_short_of_room()
        entry = self.history.get(stored_at.key.removeprefix(history.KIND))
        return entry.result if entry else None

    def keep_item(self, item: Item) -> None:
        self.saved_items.keep(item)
        self.ask_to_persist()
        # A running study is saved every few seconds, so warn only once.
        if not self._has_warned_of_room:
            self._warn_if_short_of_room()

    def _warn_if_short_of_room(self) -> None:
        if not self.store.unsaved() and self.store.is_fuller_than(SHORT_OF_ROOM, self._used()):
            self._has_warned_of_room = True
            self.store.report(Message("shell.storage.short_of_room"))

    def _used(self) -> int:
        """Count the characters in storage. The history's come from its totals."""
        return self.history.size() + self.store.used()

    def deduplicate_decks(self) -> None:
        """Store each of the player's decks once, and drop unused ones. This reads every game."""
        if self.shared_decks.extract_decks(history.KIND, self.history.read):
            self.history.discard_totals()
        self.shared_decks.extract_decks(parking.KIND, self.parking.read)
        self.shared_decks.remove_unused()

    def percent_in_use(self, at_most: int | None = None) -> int:
        """Measure the percentage of storage in use, rounded up to one of MEASURED.

        Each test writes a large filler. After a deletion, pass the last figure as ``at_most``.
        """
        used = self._used()
        if at_most is None:
            fits = bisect_left(
                MEASURED, True, key=lambda share: not self.store.is_fuller_than(share, used)
            )
            return MEASURED.start + fits
        while at_most > MEASURED.start and not self.store.is_fuller_than(at_most - 1, used):
            at_most -= 1
        return at_most

    @property
    def needs_attention(self) -> bool:
        """Whether something is only in memory, or has been set aside."""
        return bool(self.store.unsaved() or self.json_store.has_aside())

    def storage_changed(self) -> None:
        """Catch up with another tab's write, which may have made room for our unsaved changes."""
        self._settings = None
        self.store.clear_cache()
        self.json_store.clear_cache()
        self.history.clear_cache()
        self._reconcile()
        was_waiting = self.history.has_unsaved_games()
        self.store.flush()
        if was_waiting and not self.history.has_unsaved_games():
            # The other tab may have counted an ending that a correction of ours has now replaced.
            self.history.discard_totals()

    def ask_to_persist(self) -> None:
        if not self._asked_to_persist:
            self._asked_to_persist = True
            self._device.ask_to_persist()

    def now(self) -> int:
        return int(self._device.clock())

    def _reconcile(self) -> None:
        if self.store.unsaved():
            from pygames.shell.storage.conflicts import reconcile

            reconcile(
                self.json_store, self.current_games, self.parking, self.history, self.saved_items
            )
