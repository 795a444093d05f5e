"""A deck is stored once, everything counts towards a full storage, and no backup holds a key."""

import json
from dataclasses import replace
from functools import cache

import pytest

from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.records import record_from_json, record_json
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.parties import Parties
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.shell.storage.games import Tab, deck, finished

DECK_SIZE = len(json.dumps(deck().rows, ensure_ascii=False, separators=(",", ":")))


@cache
def own_game(number):
    record = Record("noir", deck=deck().rows, deal=number, bot_seed=1, id=f"own{number}")
    return play_out(record, ["random"])[0]


def copies(text):
    return text.count('"A sailor"')


@pytest.fixture
def tab():
    """Three finished games, one that is parked, and one with the usual deck on the table."""
    tab = Tab()
    for number in range(3):
        tab.play(own_game(number))
    tab.play(replace(own_game(3), moves=own_game(3).moves[:12]))
    tab.play(finished(1, "noir"))
    return tab


def test_a_deck_is_stored_once_and_backed_up_once(tab):
    assert copies("".join(tab.disk.data.values())) == 1
    assert copies(write_backup(tab).decode()) == 1
    other = Tab()
    other.restore(write_backup(tab))
    assert [other.find(f"own{number}") for number in range(3)] == list(map(own_game, range(3)))
    assert other.resume("own3").deck == deck().rows


def test_an_exported_game_holds_its_whole_deck(tab):
    player = Player("/history", storage=tab.disk)
    player.tap("offer_export 0")
    player.tap("export file")
    exported = player.device.downloads[-1][1]
    assert record_from_json(exported).deck == deck().rows
    assert json.loads(exported)["format"] == 1


def test_a_deck_goes_with_the_last_game_that_needs_it(tab):
    player = Player("/history", storage=tab.disk)
    left = []
    for _ in range(5):
        player.tap("ask_delete 0")
        player.tap("answer 0")
        left.append(copies("".join(tab.disk.data.values())))
    assert left == [1, 1, 1, 1, 0]


def test_games_that_each_hold_the_deck_come_to_share_it(tab):
    for number in range(3):
        result = json.loads(tab.disk.get(f"pygames:history:own{number}"))["result"]
        whole = json.loads(record_json(own_game(number))) | {"result": result}
        tab.json_store.put(f"history:own{number}", whole)
    before = tab.used()
    Player("/history", storage=tab.disk)
    assert before - tab.used() > 2.9 * DECK_SIZE
    assert tab.another().find("own1") == own_game(1)


def test_a_game_whose_deck_does_not_fit_stays_whole_in_memory():
    tab = Tab(FakeDevice(FakeStorage(capacity=5000)))
    tab.play(own_game(0))
    assert tab.history.get("own0").record == own_game(0)
    tab.disk.capacity = None
    tab.store.flush()
    assert tab.another().history.get("own0").record == own_game(0)


def test_a_game_whose_deck_is_gone_is_set_aside(tab):
    (key,) = (key for key in tab.disk.data if key.startswith("pygames:cards:"))
    tab.disk.remove(key)
    assert tab.find("own0") is None
    assert [item.origin for item in tab.json_store.aside().values()] == ["history:own0"]


@pytest.mark.parametrize("last", ["item", "game"])
def test_items_count_towards_the_warning_of_a_full_storage(last):
    tab = Tab(FakeDevice(FakeStorage(capacity=6 * DECK_SIZE)))
    for number in range(4):
        tab.keep_deck("noir", deck(f"Deck {number}"))
    assert tab.reports == []
    if last == "item":
        tab.keep_deck("noir", deck("One more"))
    else:
        tab.another().keep_deck("noir", deck("One more"))
        tab.storage_changed()
        tab.play(finished())
    assert tab.reports == ["shell.storage.short_of_room"]


@pytest.mark.parametrize("kind", ["party", "visit"])
def test_an_unreadable_table_is_kept_out_of_backups(kind):
    tab = Tab()
    tab.disk.set(f"pygames:{kind}:terror", '{"format":1,"secret":"abcdef"')
    assert getattr(Parties(tab, "terror"), kind)() is None
    assert len(tab.json_store.aside()) == 1
    assert b"abcdef" not in write_backup(tab)
