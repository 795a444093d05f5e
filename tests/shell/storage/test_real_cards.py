"""A game with real cards is stored, listed, moved and merged once, however it is corrected."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from pygames.core.errors import RecordError
from pygames.core.record import Seat
from pygames.match.headless import replay
from pygames.match.links import pack
from pygames.records import record_data, record_from_data, record_json
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.party.network import Network
from tests.party.phones import Phone
from tests.shell import games as app
from tests.shell.real_cards import SEATS, begun, corrected, followed, reopened, sheet, with_entries
from tests.shell.storage import games
from tests.shell.storage.games import Tab

both_tools = pytest.mark.parametrize("make", [followed, sheet])
DAY = 24 * 3600


def having_played(*records):
    """A device on which each of these positions was reached, a day after the one before."""
    tab = Tab()
    for record in records:
        tab.play(record)
        tab.device.now += DAY
    return tab


def endings(tab):
    return [entry.record for entry in tab.history.all()]


def standings(tab):
    rows = tab.history.totals().leaderboards_of("terror").ever.values()
    return {row.name: (row.played, row.points) for row in rows}


CORRECTED_STANDINGS = {"Aoi": (1, 6), "Ben": (1, 10), "Chie": (1, 0)}


def opened(route, *records):
    return Player(route, storage=having_played(*records).disk)


def imported(player, record):
    player.go("/history")
    app.pick(player, "import", record_json(record).encode())


# Corrections


@both_tools
def test_a_correction_replaces_the_ending_and_keeps_its_time(make):
    first = having_played(make()).history.get(make().id).result
    tab = having_played(make(), reopened(make()), corrected(make()))
    assert endings(tab) == [corrected(make())]
    assert tab.history.get(make().id).result.finished == first.finished
    assert [stats.played for stats in tab.statistics().values()] == [1]


def test_a_correction_on_the_page_reaches_the_standings_of_every_tab():
    player = opened("/terror", sheet())
    other = player.reloaded("/").app.library
    assert standings(other)["Ben"] == (1, 4)
    for action in ("reopen", "detective 1", "confirm card B6", "detective 2", "pile coop"):
        player.tap(action)
    player.tap("explain escapes")
    player.tap("confirm end")
    other.storage_changed()
    assert standings(other) == CORRECTED_STANDINGS
    assert app.listed(player) == ["ended"]


def test_a_correction_replaces_a_deleted_ending():
    tab = having_played(sheet(), reopened(sheet()))
    tab.delete_finished("sheet1")
    tab.play(corrected(sheet()))
    assert endings(tab) == [corrected(sheet())]
    assert standings(tab) == CORRECTED_STANDINGS


def test_a_correction_that_had_to_wait_for_room_is_counted_in_the_end():
    tab = having_played(sheet(), reopened(sheet()))
    tab.disk.capacity = 0
    tab.play(corrected(sheet()))
    assert standings(tab) == CORRECTED_STANDINGS
    tab.disk.capacity = None
    assert standings(tab.another())["Ben"] == (1, 4)
    tab.storage_changed()
    assert standings(tab.another()) == CORRECTED_STANDINGS


def test_two_tabs_that_correct_differently_lose_neither_correction():
    tab = having_played(sheet(), reopened(sheet()))
    other = tab.another()
    other.open("terror")
    ours, theirs = (with_entries(reopened(sheet()), f"lloyd stand: G{n}") for n in (2, 3))
    tab.save(ours)
    assert not other.save(theirs)
    assert tab.current("terror") == ours
    assert [parked.record.entries for parked in tab.parked()] == [theirs.entries]


# Backups


def restored(backups):
    tab = Tab()
    for backup in backups:
        tab.restore(backup)
    return tab


@both_tools
def test_backups_of_every_stage_leave_only_the_correction_in_any_order(make):
    stages = [begun(make()), make(), reopened(make()), corrected(make())]
    backups = [write_backup(having_played(*stages[:count])) for count in (1, 2, 3, 4)]
    expected = having_played(*stages).history.all()
    for order in permutations(backups):
        tab = restored(order)
        assert [tab.restore(backup).games for backup in order] == [0] * 4
        assert tab.history.all() == expected
        assert tab.in_progress("terror") is None
        assert tab.parked() == []


def test_a_correction_made_on_another_device_takes_the_time_of_the_first_ending():
    first = having_played(sheet())
    later = having_played(reopened(sheet()), corrected(sheet()))
    for order in permutations(map(write_backup, (first, later))):
        (entry,) = restored(order).history.all()
        assert entry.record == corrected(sheet())
        assert entry.result.finished == first.history.get("sheet1").result.finished


def test_of_two_different_corrections_both_are_kept_and_the_same_one_counts():
    one = corrected(sheet(), "lloyd stand: G2")
    other = corrected(sheet(), "lloyd stand: G3", "lloyd stand: G4")
    again = corrected(one, "lloyd stand: G6")
    lives = [[sheet()], [sheet(), one], [sheet(), other], [sheet(), one, again]]
    for order in permutations(write_backup(having_played(*life)) for life in lives):
        tab = restored(order * 2)
        assert [record.entries for record in endings(tab)] == [again.entries, other.entries]
        assert standings(tab)["Chie"] == (1, 6)


def test_an_old_backup_does_not_undo_a_correction_that_was_deleted():
    tab = having_played(sheet(), corrected(sheet()))
    tab.delete_finished("sheet1")
    before = write_backup(having_played(sheet(), reopened(sheet())))
    for order in permutations([before, write_backup(tab)]):
        assert standings(restored(order * 2)) == CORRECTED_STANDINGS


@both_tools
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_backup_brings_a_reopened_game_back_to_its_table(make, is_deleted):
    tab = having_played(make(), reopened(make()))
    if is_deleted:
        tab.delete_finished(make().id)
    laptop = restored([write_backup(tab)] * 2)
    assert laptop.in_progress("terror") == reopened(make())
    assert laptop.history.all() == tab.history.all()


# The lists


@both_tools
@pytest.mark.parametrize("route", ["/", "/history"])
def test_a_reopened_game_is_parked_and_resumed(make, route):
    player = opened(route, make(), reopened(make()), games.begun())
    assert "With real cards" in player.text
    (resume,) = (action for action in player.actions() if action.startswith("resume"))
    player.tap(resume)
    assert app.saved(player) == reopened(make())
    assert app.played(player) == 1


def test_giving_up_a_correction_leaves_the_ending():
    player = opened("/history", sheet(), reopened(sheet()), games.begun())
    assert "being corrected" in player.text
    player.tap("ask_delete 1")
    player.tap("answer 0")
    assert "being corrected" not in player.text
    assert endings(player.app.library) == [sheet()]


@pytest.mark.parametrize(("make", "verb"), [(followed, "Review"), (sheet, "See the result")])
def test_a_row_says_what_it_opens(make, verb):
    assert f'game-row-verb">{verb}<' in opened("/history", make()).html


# Files and links


def with_a_dummy():
    seats = (*SEATS[:2], Seat("lloyd", bot="random"))
    return replace(begun(followed()), seats=seats, rules={"dummies": 1})


@pytest.mark.parametrize(
    ("make", "said", "warns"),
    [
        (lambda: begun(followed()), "no player’s face-down cards", False),
        (with_a_dummy, "a dummy’s cards still to come", True),
        (followed, "step through", False),
        (sheet, "see the result", False),
    ],
)
def test_the_export_says_what_the_record_holds(make, said, warns):
    player = opened("/history", make())
    player.tap("offer_export 0")
    assert said in player.text
    assert ('class="caution"' in player.html) == warns


@both_tools
def test_an_unfinished_game_goes_to_another_device_and_comes_back_further_on(make):
    player = opened("/terror", begun(make(), 2))
    for action in ("menu", "offer_export", "export link"):
        player.tap(action)
    friend = Player(player.device.clipboard.partition("#")[2])
    assert app.saved(friend) == begun(make(), 2)
    imported(player, begun(make(), 3))
    imported(player, begun(make(), 2))
    assert app.saved(player) == begun(make(), 3)
    assert app.listed(player) == ["on_table"]


@both_tools
def test_an_earlier_position_of_a_finished_game_leads_to_its_result(make):
    player = opened(f"/import/{pack(begun(make()))}", make(), games.begun())
    assert player.device.address == f"/review/{make().id}"
    assert app.listed(player) == ["on_table", "ended"]


@both_tools
def test_a_link_to_a_reopened_game_reopens_it_here(make):
    player = opened(f"/import/{pack(reopened(make()))}", make(), games.begun())
    assert player.device.address == "/terror"
    assert app.saved(player) == reopened(make())


@both_tools
def test_the_link_to_an_ending_opens_while_it_is_being_corrected(make):
    player = opened(f"/import/{pack(make())}", make(), reopened(make()))
    assert player.device.address == f"/review/{pack(make())}"
    assert app.saved(player) == reopened(make())


@pytest.mark.parametrize(("answer", "points"), [("answer 0", 4), ("answer 1", 10)])
def test_a_correction_in_a_link_counts_only_if_it_is_taken(answer, points):
    player = opened(f"/import/{pack(corrected(sheet()))}", sheet())
    assert "corrected elsewhere" in player.text
    player.tap(answer)
    assert standings(player.app.library)["Ben"] == (1, points)
    assert app.listed(player) == ["ended"]


@both_tools
def test_somebody_elses_game_is_kept_once_in_its_corrected_form(make):
    for order in permutations([make(), corrected(make())]):
        player = Player()
        for record in order * 2:
            imported(player, record)
        (kept,) = endings(player.app.library)
        assert kept.entries == corrected(make()).entries
        assert app.played(player) == 0


def test_a_record_cannot_make_a_game_with_real_cards_assisted_or_a_days_deal():
    data = record_data(sheet()) | {"assisted": True, "deal": 7, "daily": "2027-01-15"}
    assert record_from_data(data) == sheet()


def test_moves_that_were_typed_up_go_on_as_an_ordinary_game():
    typed = replace(begun(followed(), 60), entries=(), id="")
    saved = app.saved(Player(f"/import/{pack(typed)}"))
    assert saved.moves[: len(typed.moves)] == typed.moves
    assert not saved.real_cards


def test_moves_that_were_typed_up_to_the_end_keep_their_mark():
    player = Player()
    imported(player, replace(followed(), entries=()))
    assert [record.real_cards for record in endings(player.app.library)] == [True]


def test_the_ordinary_set_up_parks_the_game_and_starts_one_without_its_mark():
    player = opened("/terror/new", begun(followed()))
    player.tap("start")
    assert not app.saved(player).real_cards
    assert [parked.record for parked in player.app.library.parked()] == [begun(followed())]


def test_a_hosted_table_neither_takes_the_game_over_nor_copies_its_mark():
    host = Phone(Network(), "/terror/host", having_played(begun(followed())).disk)
    assert app.saved(host) == begun(followed())
    host.tap("start")
    assert not app.saved(host).real_cards
    assert [parked.record for parked in host.app.library.parked()] == [begun(followed())]


# Records that were edited by hand


@both_tools
@pytest.mark.parametrize(
    "retype",
    [str.upper, str.lower, lambda text: f" {text.replace(': ', '：')} ".replace(" ", "  ")],
)
def test_entries_are_read_in_any_letter_case_and_spacing(make, retype):
    data = record_data(make()) | {"entries": list(map(retype, make().entries))}
    assert record_from_data(data) == make()


def test_entries_without_moves_give_the_moves():
    player = Player("/history")
    app.pick(player, "import", json.dumps(record_data(followed()) | {"moves": []}).encode())
    assert [record.moves for record in endings(player.app.library)] == [followed().moves]


def test_moves_that_the_entries_do_not_give_are_refused():
    player = Player(f"/import/{pack(replace(followed(), entries=followed().entries[:3]))}")
    assert "From move 1 on" in player.text
    assert app.listed(player) == []


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"entries": ["sheet", "wolf coop:" + " A" * 1000], "moves": []}, "Entry 2"),
        ({"unknown": [{"move": 5, "cards": [6]}]}, "cards"),
    ],
)
def test_impossible_entries_and_unknown_cards_are_refused(change, said):
    with pytest.raises(RecordError, match=said):
        replay(record_from_data(record_data(followed()) | change))
