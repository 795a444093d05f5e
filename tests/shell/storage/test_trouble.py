"""Storage that is full, blocked, unreadable or shared with another tab loses nothing."""

import json
import random
from dataclasses import replace

import pytest

from pygames.core.errors import PygamesError
from pygames.match.headless import replay
from pygames.records import record_data, record_json
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.history import HistoryEntry
from pygames.shell.storage.results import result_of
from pygames.shell.storage.settings import Settings
from tests.shell.storage.games import Tab, begun, deck, finished, went_another_way

FULL = "kit.common.storage_full"


@pytest.fixture
def tab():
    return Tab()


def leave_room(tab, characters):
    tab.disk.capacity = tab.used() + characters


def games_in(tab):
    """The moves of every game that the library holds."""
    on_table = tab.current_games.peek("terror")
    kept = [entry.record for entry in (*tab.parked(), *tab.history.all())]
    return [record.moves for record in (*kept, on_table and on_table.record) if record]


def test_full_storage_is_reported_once_and_saving_goes_on_when_there_is_room(tab):
    tab.start(begun(moves=5))
    leave_room(tab, 0)
    assert all(tab.save(begun(moves=moves)) for moves in range(6, 30))
    assert tab.reports == [FULL]
    assert tab.needs_attention
    assert tab.current("terror") == begun(moves=29)
    assert tab.another().current("terror") == begun(moves=5)
    leave_room(tab, 10_000)
    tab.storage_changed()
    assert not tab.needs_attention
    assert tab.another().current("terror") == begun(moves=29)


@pytest.mark.parametrize("old", [begun(moves=60), finished()], ids=["unfinished", "finished"])
def test_a_game_stays_on_its_table_until_its_copy_is_saved(tab, old):
    tab.start(old)
    leave_room(tab, 100)
    tab.start(begun(2, moves=1))
    assert tab.current("terror") == begun(2, moves=1)
    assert tab.find(old.id) == old
    assert games_in(tab.another()) == [old.moves]


def test_deleting_an_old_game_makes_room_for_the_one_in_memory(tab):
    tab.play(finished())
    tab.start(begun(2, moves=1))
    leave_room(tab, 0)
    tab.save(begun(2, moves=20))
    tab.delete_finished(finished().id)
    assert not tab.needs_attention
    assert tab.another().current("terror") == begun(2, moves=20)


def test_a_deck_that_does_not_fit_does_not_hold_up_the_game(tab):
    leave_room(tab, 2000)
    tab.keep_deck("noir", deck())
    tab.save(begun())
    assert tab.decks("noir") == [deck()]
    assert tab.needs_attention
    assert tab.another().current("terror") == begun()


def test_the_player_is_told_before_room_runs_out_however_little_the_browser_gives(tab):
    tab.disk.capacity = len(record_json(finished())) * 40
    deals = iter(range(1, 100))
    while not tab.reports:
        record = finished(next(deals))
        tab.finish(record, replay(record))
    assert tab.reports == ["shell.storage.short_of_room"]
    assert not tab.needs_attention
    assert 0.75 < tab.used() / tab.disk.capacity < 0.9


def test_with_blocked_storage_everything_works_and_goes_into_a_backup(tab):
    tab.disk.blocked = True
    tab.change_settings(speed="fast")
    tab.keep_deck("noir", deck())
    for record in (finished(1), begun(2), begun(3)):
        tab.play(record)
    assert tab.reports == ["kit.common.storage_blocked"]
    assert tab.needs_attention
    elsewhere = Tab()
    elsewhere.restore(write_backup(tab))
    assert games_in(elsewhere) == [begun(2).moves, finished(1).moves, begun(3).moves]
    assert elsewhere.statistics() == tab.statistics() != {}
    assert (elsewhere.settings.speed, elsewhere.decks("noir")) == ("fast", [deck()])


UNUSABLE = {
    "cut": (record_json(begun())[:-9], "unreadable"),
    "empty": ("", "unreadable"),
    "illegal": (record_json(replace(begun(), moves=("roll 3",))), "unreadable"),
    "other game": (record_json(begun(game="noir")), "unreadable"),
    "newer": ('{"format": 99, "game": "terror"}', "newer"),
}


@pytest.mark.parametrize("first", ["open", "save", "start"])
@pytest.mark.parametrize("case", UNUSABLE)
def test_an_unusable_save_is_set_aside(tab, case, first):
    text, why = UNUSABLE[case]
    tab.disk.set("pygames:terror", text)
    if first == "open":
        assert tab.open("terror") is None
    (tab.start if first == "start" else tab.save)(begun(2))
    assert tab.reports == [f"shell.storage.{why}"]
    later = tab.another()
    assert later.needs_attention
    assert list(later.json_store.aside().values()) == [("terror", text)]
    assert later.current("terror") == begun(2)


def test_an_unusable_save_is_not_overwritten_even_without_room_to_set_it_aside(tab):
    tab.disk.set("pygames:terror", "x" * 5000)
    leave_room(tab, 100)
    assert tab.open("terror") is None
    tab.start(begun())
    assert tab.disk.get("pygames:terror") == "x" * 5000
    (key,) = tab.json_store.aside()
    tab.json_store.remove(key)
    assert not tab.needs_attention
    assert tab.another().current("terror") == begun()


def test_each_unusable_setting_is_kept(tab):
    texts = ['{"format": 1, "speed": "warp"}', '{"format": 7}', "[]"]
    for text in texts:
        tab.disk.set("pygames:settings", text)
        assert tab.another().settings == Settings()
    assert [item.text for item in tab.json_store.aside().values()] == texts


def test_a_parked_game_that_does_not_replay_leaves_the_table_alone(tab):
    tab.start(begun())
    broken = record_data(replace(begun(2), moves=("roll 3",))) | {"updated": 1}
    tab.json_store.put("parked:terror2", broken)
    with pytest.raises(PygamesError, match="Move 1"):
        tab.resume("terror2")
    (item,) = tab.json_store.aside().values()
    assert json.loads(item.text) == broken
    assert tab.current("terror") == begun()


def test_a_tab_that_is_merely_behind_gives_way(tab):
    other = tab.another()
    tab.start(begun(moves=5))
    other.open("terror")
    tab.save(begun(moves=20))
    assert not other.save(begun(moves=6))
    assert games_in(other) == [begun(moves=20).moves]
    assert other.open("terror")
    assert other.save(begun(moves=21))


def test_tabs_that_part_ways_keep_both_games(tab):
    other = tab.another()
    tab.start(begun(moves=1))
    other.open("terror")
    tab.save(begun(moves=9))
    theirs = replace(went_another_way(), moves=went_another_way().moves[:9])
    assert other.find(theirs.id)
    assert not other.save(theirs)
    assert not other.save(theirs)
    assert games_in(tab) == [theirs.moves, begun(moves=9).moves]
    assert other.reports[0] == "shell.storage.other_tab"


def test_a_game_parked_by_another_tab_takes_our_last_move_along(tab):
    tab.start(begun(moves=5))
    tab.another().start(begun(2))
    assert not tab.save(begun(moves=6))
    assert [parked.record for parked in tab.parked()] == [begun(moves=6)]


def test_a_game_in_memory_does_not_overwrite_another_tabs(tab):
    tab.start(begun(moves=1))
    leave_room(tab, 0)
    tab.save(begun(moves=30))
    leave_room(tab, 10_000)
    tab.another().start(begun(2))
    tab.storage_changed()
    assert tab.current("terror") == begun(2)
    assert games_in(tab.another()) == [begun(moves=30).moves, begun(2).moves]


def act_at_random(rng, tab, record, new_deal):
    """Returns the game that the tab shows afterwards."""
    if record is None or rng.random() < 0.15:
        tab.start(begun(new_deal, moves=1))
    elif rng.random() < 0.2 and tab.parked():
        tab.resume(rng.choice(tab.parked()).id)
    else:
        moves = finished(record.deal).moves[: len(record.moves) + rng.choice([1, 5, 200])]
        record = replace(record, moves=moves)
        if tab.save(record) and (state := replay(record)).over:
            tab.finish(record, state)
    return tab.current("terror")


def holds(games, moves):
    return any(game[: len(moves)] == moves for game in games)


@pytest.mark.parametrize("seed", [*range(20), 179, 299, 416])  # the last three reach rare cases
def test_two_tabs_and_a_quota_that_comes_and_goes_lose_no_move(seed):
    rng = random.Random(seed)
    first = Tab()
    tabs, shown, played, saved = [first, first.another()], [None, None], [], []
    for step in range(1, 25):
        leave_room(first, rng.choice([0, 300, 100_000]))
        which = rng.randrange(2)
        shown[which] = act_at_random(rng, tabs[which], shown[which], new_deal=step)
        tabs[1 - which].storage_changed()
        played += [shown[which].moves] if shown[which] else []
        # Closing both tabs now may cost what is only in memory, but nothing once saved.
        on_disk = games_in(first.another())
        assert all(holds(on_disk, moves) for moves in saved)
        saved = on_disk
    leave_room(first, 10**6)
    for tab in tabs:
        tab.storage_changed()
        tab.open("terror")
    on_disk = games_in(first.another())
    assert all(holds(on_disk, moves) for moves in played)
    assert not any(tab.needs_attention for tab in tabs)
    counted = sum(result.counted for result in first.history.results().values())
    assert sum(stats.played for stats in first.another().statistics().values()) == counted


def test_a_change_that_waits_for_room_never_overwrites_another_tabs_game(tab):
    leave_room(tab, 0)
    tab.start(begun(1))
    tab.disk.capacity = None
    tab.another().start(begun(2))
    tab.change_settings(speed="fast")
    assert tab.disk.get("pygames:terror") == record_json(begun(2))


def test_storage_that_fills_up_a_second_time_is_reported_again(tab):
    tab.start(begun(moves=5))
    for moves in (10, 20):
        leave_room(tab, 0)
        tab.save(begun(moves=moves))
        tab.disk.capacity = None
        tab.save(begun(moves=moves + 1))
    assert tab.reports == [FULL, FULL]


def test_an_earlier_position_stays_on_its_table_until_the_games_ending_is_saved(tab):
    tab.start(begun(moves=10))
    leave_room(tab, 0)
    tab.finish(finished(), replay(finished()))
    assert games_in(tab.another()) == [begun(moves=10).moves]


def test_a_worse_ending_is_not_replaced_until_its_copy_is_saved(tab):
    worse = replace(went_another_way(), resigned=True, moves=went_another_way().moves[:-20])
    tab.finish(worse, replay(worse))
    better = result_of(finished(), replay(finished()), 0, 0)._replace(won=True)
    leave_room(tab, 600)
    tab.history.merge(HistoryEntry(better, finished()))
    assert worse.moves in games_in(tab.another())


def test_starting_a_game_that_another_tab_is_just_parking_leaves_the_parked_copy(tab):
    tab.start(begun(1))
    tab.parking.add(begun(1), tab.now(), on_table=None)
    tab.another().start(begun(1))
    assert [parked.record for parked in tab.another().parked()] == [begun(1)]
