"""The three kinds of saved item in backups, in two tabs, and when they are damaged."""

import json
from dataclasses import replace

import pytest

from pygames.playtests import FEEDBACK, KINDS, PLAYTEST, RECEIVED
from pygames.playtests.feedback import Feedback, Flag
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import without_names
from pygames.playtests.request import JoinedPlaytest, Request
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.playtests.arrivals import played
from tests.shell.games import pick

REQUEST = Request("terror", "草案", {}, "Please try it", ("Too long?",))
EARLY = Feedback("aoi", 600, 1, {"fun": 2}, flags=(Flag(3, "何？"),))
LATE = Feedback("aoi", 60, 2, {"fun": 5}, (("Too long?", "No"),), (Flag(9, ""),))
BOTH = LATE._replace(seconds=600, flags=EARLY.flags + LATE.flags)
BEN = Feedback("ben", ratings={"fair": 1})
#: For each kind, two copies of one item and what they make together.
COPIES = {
    PLAYTEST: [
        JoinedPlaytest(REQUEST, *rest).to_data() for rest in (("a", 1, 5), ("b", 3), ("a", 3, 5))
    ],
    FEEDBACK: [each.to_data() for each in (EARLY, LATE, BOTH)],
    RECEIVED: [
        ReceivedGame(played(1), (EARLY,)).packed(),
        ReceivedGame(replace(without_names(played(1)), assisted=True), (LATE, BEN)).packed(),
        ReceivedGame(replace(played(1), assisted=True), (BOTH, BEN)).packed(),
    ],
}

pytestmark = pytest.mark.parametrize("kind", KINDS)


def holding(kind, item):
    player = Player("/history")
    player.app.storage("terror").merge(kind, "name", item)
    return player


def restore(player, source):
    pick(player, "restore", write_backup(source.app.library))


def items(player, kind):
    return player.reloaded().app.storage("terror").items(kind)


def test_an_item_survives_a_backup(kind):
    player = Player("/history")
    restore(player, holding(kind, COPIES[kind][0]))
    assert items(player, kind) == {"name": COPIES[kind][0]}


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_two_copies_merge_alike_in_either_order_and_a_second_time_adds_nothing(kind, order):
    player, other = (holding(kind, COPIES[kind][index]) for index in order)
    restore(player, other)
    assert items(player, kind) == {"name": COPIES[kind][2]}
    before = dict(player.device.storage.data)
    restore(player, other)
    assert player.device.storage.data == before
    assert "0 other items added" in player.text


def test_a_tab_keeps_what_another_has_added_meanwhile(kind):
    ours, theirs, both = COPIES[kind]
    first = holding(kind, ours)
    storage = first.app.storage("terror")
    storage.items(kind)
    first.reloaded().app.storage("terror").merge(kind, "name", theirs)
    assert not storage.merge(kind, "name", ours)
    assert storage.items(kind) == {"name": both}


@pytest.mark.parametrize("damage", ["AAAA", {"sender": "No!"}, None])
def test_a_damaged_item_is_set_aside_and_a_good_copy_takes_its_place(kind, damage):
    player = holding(kind, COPIES[kind][0])
    data = player.device.storage.data
    key = f"pygames:{kind}:terror:name"
    damaged = data[key] = json.dumps(json.loads(data[key]) | {kind: damage})
    player.app.storage("terror").merge(kind, "name", COPIES[kind][1])
    assert data[f"pygames:aside:1:{kind}:terror:name"] == damaged
    assert items(player, kind) == {"name": COPIES[kind][1]}
