"""Opening the app on a saved game."""

from e2e.positions import on_table
from pygames.core.record import Record
from tests.fakes import FakeStorage, Player


def open_table(record, **host_options):
    return Player(f"/{record.game}", storage=FakeStorage(on_table(record)), **host_options)


def saved(player, game="terror"):
    return Record.from_json(player.host.storage.get(f"pygames:{game}"))


def make_a_move(player, rng):
    while player.tap_any_play_button(rng) != "confirm":
        pass
