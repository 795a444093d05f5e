"""Opening the app on a saved game."""

import re

from harness.positions import on_table
from pygames.match.links import unpack
from pygames.records import record_from_json
from tests.fakes import FakeStorage, Player


def open_table(record, **host_options):
    return Player(f"/{record.game}", storage=FakeStorage(on_table(record)), **host_options)


def saved(player, game="terror"):
    return record_from_json(player.device.storage.get(f"pygames:{game}"))


def make_a_move(player, rng):
    while not player.tap_any_play_button(rng).startswith("confirm"):
        pass


def under_review(player):
    page, _, name = player.device.address[1:].partition("/")
    assert page == "review"
    assert 'class="play review"' in player.html
    return unpack(name) if "." in name else player.app.library.find(name)


def resign(player):
    for action in ("menu", "ask resign", "answer 0"):
        player.tap(action)


def listed(player):
    """The stamp of each game in History."""
    html = player.reloaded("/history").html
    return re.findall(r'class="game-row-stamp is-(\w+)"', html)


def played(player):
    """How many games the statistics count."""
    return sum(
        stats.played
        for stats in player.reloaded("/").app.library.history.totals().level_stats.values()
    )


def pick(player, action, data, name="file.json"):
    player.device.file_to_pick = (name, data)
    player.tap(action)
