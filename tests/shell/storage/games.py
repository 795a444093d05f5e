"""Games and libraries for the storage tests."""

from dataclasses import replace
from functools import cache

from pygames import registry
from pygames.core.bots import finish
from pygames.core.record import Record, Seat
from pygames.kit.decks import DECK, NamedDeck
from pygames.match.headless import play_out, replay
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.daily import days
from pygames.noir.decks.rows import clean_rows
from pygames.shell.storage.backup import read_backup
from pygames.shell.storage.game_storage import PerGameStorage
from pygames.shell.storage.library import Library
from pygames.shell.storage.restore import Restore
from tests.fakes import FakeDevice

SEATS = (Seat("scotch", "Aoi"), Seat("wolf", bot="easy"), Seat("lloyd", bot="hard"))


@cache
def finished(deal=1, game="terror"):
    seats = SEATS if game == "terror" else ()
    record = Record(game, seats=seats, deal=deal, bot_seed=deal, id=f"{game}{deal}")
    return play_out(record, ["random"] * max(1, len(seats)))[0]


def begun(deal=1, moves=10, game="terror"):
    record = finished(deal, game)
    return replace(record, moves=record.moves[:moves])


def went_another_way(deal=1):
    """The same game under the same id, with other decisions."""
    record = play_out(replace(begun(deal, 1), bot_seed=999), ["random"] * 3)[0]
    return replace(record, bot_seed=deal)


def ending(*, won):
    """Games, one after another, that the person in seat 0 wins or loses."""
    for deal in range(1, 200):
        if (registry.game("terror").outcome(replay(finished(deal))).shares[0] > 0) == won:
            yield finished(deal)


def deck(name="Harbour", first_victim="A sailor"):
    first, *rest = clean_rows(FIRST_DECK.rows)
    return NamedDeck(name, (first | {"name": first_victim}, *rest))


class Tab(Library):
    """A library that notes its reports. Tabs made from one another share a storage."""

    def __init__(self, device=None):
        self.device = device or FakeDevice()
        self.disk = self.device.storage
        self.reports = []
        super().__init__(self.device, lambda message: self.reports.append(message.key))

    def another(self):
        return Tab(self.device)

    def play(self, record):
        """Start a game, and count it if it is over."""
        self.start(record)
        if (state := replay(record)).over or record.resigned:
            self.finish(record, state)

    def decks(self, game):
        return [NamedDeck(*item) for item in PerGameStorage(self, game).items(DECK).items()]

    def keep_deck(self, game, deck):
        PerGameStorage(self, game).keep(DECK, *deck)

    def forget_deck(self, game, name):
        PerGameStorage(self, game).forget(DECK, name)

    def statistics(self):
        return self.history.totals().level_stats

    def dailies(self):
        return days(PerGameStorage(self, "noir").lists())

    def used(self):
        return sum(len(key + text) for key, text in self.disk.data.items())

    def restore(self, data):
        restore = Restore(self)
        finish(restore.steps(finish(read_backup(data))))
        return restore
