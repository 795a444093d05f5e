"""Backups hold everything and merge, and what a release has stored opens for ever."""

import json
from pathlib import Path

import pytest

from pygames.core.errors import NewerFormatError, RecordError
from pygames.match.entered_match import as_entered
from pygames.match.headless import replay
from pygames.match.links import unpack
from pygames.match.match import Match
from pygames.records import record_from_json, record_json
from pygames.shell.storage.backup import MAX_BYTES, write_backup
from pygames.shell.storage.saved_items import kinds
from pygames.shell.storage.settings import Settings
from pygames.shell.storage.statistics import StatsGroup
from pygames.terror.companion.dummy import dummy_cards
from pygames.terror.game import GAME
from pygames.terror.options import Rules
from pygames.terror.rules.cards import action_name
from tests.fakes import Player
from tests.shell.storage.games import Tab, begun, deck, finished, went_another_way

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_4 = FORMAT_1.with_name("format-4")


def contents(tab):
    return {key: tab.store.get(key) for key in tab.store.scan() if key != "statistics"}


@pytest.fixture
def phone():
    tab = Tab()
    tab.disk.set("pygames:noir", "\ud800 torn")
    tab.change_settings(language="ja")
    tab.keep_deck("noir", deck())
    for record in (finished(1), finished(2), begun(3), begun(4), finished(1, "noir")):
        tab.play(record)
    tab.delete_finished("terror2")
    return tab


def test_an_empty_library_gets_everything_and_a_second_restore_nothing(phone):
    laptop = Tab()
    first, second = laptop.restore(write_backup(phone)), laptop.restore(write_backup(phone))
    assert (first.games, first.items, second.games, second.items) == (4, 1, 0, 0)
    # A finished game goes into the history, and not back onto its table.
    assert contents(laptop) == {key: text for key, text in contents(phone).items() if key != "noir"}
    assert laptop.statistics() == phone.statistics()


def test_restoring_changes_nothing_that_is_there(phone):
    laptop = Tab()
    laptop.change_settings(speed="slow")
    laptop.keep_deck("noir", deck(first_victim="A lodger"))
    for record in (finished(5), begun(6)):
        laptop.play(record)
    before = contents(laptop)
    laptop.restore(write_backup(phone))
    assert before.items() - contents(laptop).items() == {("settings", before["settings"])}
    assert laptop.settings == Settings("ja", "slow")
    assert laptop.restore(write_backup(phone)).games == 0
    assert {parked.id for parked in laptop.parked()} == {"terror3", "terror4"}
    assert [saved.name for saved in laptop.decks("noir")] == ["Harbour", "Harbour (2)"]
    assert laptop.statistics()[StatsGroup("terror", "hard")].played == 3


def test_a_game_that_ended_otherwise_elsewhere_keeps_both_endings_and_counts_once(phone):
    laptop = Tab()
    laptop.play(went_another_way(1))
    laptop.restore(write_backup(phone))
    endings = {entry.record.moves for entry in laptop.history.all() if entry.record}
    assert endings >= {finished(1).moves, went_another_way(1).moves}
    assert laptop.statistics()[StatsGroup("terror", "hard")].played == 2


def test_an_old_backup_brings_back_deleted_games_but_not_earlier_positions(phone):
    backup, statistics = write_backup(phone), phone.statistics()
    phone.delete_finished("terror1")
    phone.save(begun(4, moves=30))
    assert phone.restore(backup).games == 1
    assert phone.find("terror1") == finished(1)
    assert phone.statistics() == statistics
    assert phone.current("terror") == begun(4, moves=30)
    assert len(phone.parked()) == 1


def test_a_later_position_carries_the_game_on_its_table_forward(phone):
    laptop = Tab()
    laptop.start(begun(4, moves=2))
    laptop.restore(write_backup(phone))
    assert laptop.current("terror") == begun(4)


def test_a_game_that_does_not_replay_is_set_aside_and_the_rest_restored(phone):
    data = json.loads(write_backup(phone))
    data["parked"][0]["moves"][3] = "roll 9"
    laptop = Tab()
    restored = laptop.restore(json.dumps(data).encode())
    assert (restored.games, restored.broken) == (3, 1)
    assert any("roll 9" in item.text for item in laptop.json_store.aside().values())


def test_a_backup_that_does_not_fit_stays_in_memory_whole(phone):
    laptop = Tab()
    laptop.disk.capacity = 3000
    laptop.restore(write_backup(phone))
    assert laptop.reports == ["kit.common.storage_full"]
    assert laptop.another().current("terror") == begun(4)
    assert laptop.statistics() == phone.statistics()
    assert laptop.decks("noir") == [deck()]


def test_a_faulty_backup_is_refused_whole(phone):
    data = json.loads(write_backup(phone))
    laptop = Tab()
    with pytest.raises(NewerFormatError):
        laptop.restore(json.dumps(data | {"format": 99}).encode())
    with pytest.raises(RecordError, match="20 MB"):
        laptop.restore(write_backup(phone).ljust(MAX_BYTES + 1))
    with pytest.raises(RecordError, match="not a backup"):
        laptop.restore(record_json(begun()).encode())
    data["history"][1]["result"]["won"] = "yes"
    with pytest.raises(RecordError, match=r"Entry 2 of “history”.*“won”"):
        laptop.restore(json.dumps(data).encode())
    assert contents(laptop) == {}


def test_an_imported_ending_does_not_keep_ones_own_from_counting():
    tab = Tab()
    tab.history.add_uncounted(went_another_way(), replay(went_another_way()), now=0)
    assert tab.statistics() == {}
    tab.play(finished())
    tab.history.add_uncounted(finished(), replay(finished()), now=0)
    assert len(tab.history.all()) == 2
    assert tab.statistics()[StatsGroup("terror", "hard")].played == 1


@pytest.mark.parametrize("source", ["storage.json", "backup.json"])
def test_format_1_opens(source):
    tab = Tab()
    if source == "backup.json":
        tab.restore((FORMAT_1 / source).read_bytes())
    else:
        for key, text in json.loads((FORMAT_1 / source).read_bytes()).items():
            tab.disk.set(key, text)
    assert tab.settings == Settings("ja", "fast", sound=False, vibration=True)
    assert tab.current("terror") == record_from_json((FORMAT_1 / "terror.json").read_bytes())
    assert tab.current("noir") == record_from_json((FORMAT_1 / "noir.json").read_bytes())
    assert [(parked.id, len(parked.record.moves)) for parked in tab.parked()] == [("terror3", 10)]
    assert replay(tab.find("terror1")).over
    assert tab.find("terror2") is None
    assert tab.statistics()[StatsGroup("terror", "hard")].played == 2
    assert [saved.name for saved in tab.decks("noir")] == ["港の事件"]
    assert list(tab.json_store.aside().values()) == [("settings", '{"format":99}')]
    assert tab.reports == []


def test_a_format_1_link_opens():
    record = unpack((FORMAT_1 / "link.txt").read_text().strip())
    assert Match(record).record == record_from_json((FORMAT_1 / "terror.json").read_bytes())
    assert record.seats[0].name == "葵"


@pytest.mark.parametrize("source", ["storage.json", "backup.json"])
def test_format_2_opens(source):
    tab, stored = Tab(), json.loads((FORMAT_2 / "storage.json").read_bytes())
    if source == "backup.json":
        tab.restore((FORMAT_2 / source).read_bytes())
    else:
        tab.disk.data.update(stored)
    assert sum(stats.played for stats in tab.statistics().values()) == 6
    tab.deduplicate_decks()
    for key, text in stored.items():
        if '"moves"' in text and not key.startswith("pygames:draft:"):
            record = record_from_json(text)
            assert tab.find(record.id) == record
        elif key.split(":")[1] in kinds():
            assert tab.store.get(key.removeprefix("pygames:")) == text
    assert [len(tab.saved_items.all(kind)) for kind in ("rule_set", "deck", "run")] == [2, 1, 2]
    totals = tab.history.totals()
    assert totals.lists["case_stars"] == {"1a", "1b", "1c"}
    assert tab.dailies() == {"2027-01-15": "won"}
    assert [row.points for row in totals.leaderboards["terror"].ever.values()] == [45, 37, 33]
    assert tab.settings.speed == "fast"
    assert len(tab.json_store.aside()) == 1
    assert tab.reports == []


@pytest.fixture(params=["storage.json", "backup.json"])
def format_4(request):
    tab = Tab()
    source = (FORMAT_4 / request.param).read_bytes()
    if request.param == "backup.json":
        tab.restore(source)
    else:
        tab.disk.data.update(json.loads(source))
    return tab


def test_format_4_opens_with_its_scores(format_4):
    followed, sheet = map(format_4.find, ("9b49f3c6da5d7", "f52f8656412a9"))
    assert GAME.outcome(replay(followed)).scores == (39, 26, 26)
    assert followed.unknown == ((32, (2, 3, 4, 5)), (54, (4, 5)), (56, (2, 3, 4, 5)))
    assert GAME.outcome(replay(sheet)).scores == (31, 35, 52)
    rows = format_4.history.totals().leaderboards["terror"].ever.values()
    assert {row.name: row.points for row in rows} == {"葵": 70, "Ben": 61, "Chie": 78}
    assert format_4.reports == []


def test_format_4_entries_still_give_their_moves_and_unknown_cards(format_4):
    records = [format_4.current("terror"), *(entry.record for entry in format_4.history.all())]
    assert list(map(as_entered, records)) == records


def test_a_format_4_game_goes_on_with_the_same_cards_for_its_dummy(format_4):
    stored = format_4.current("terror")
    assert Player("/terror", storage=format_4.disk).state == "ready"
    assert format_4.current("terror") == stored
    rules = Rules.of(stored.rules)
    drawn = (dummy_cards(rules, stored.bot_seed, season, seat=2) for season in (1, 2, 3))
    assert ["".join(map(action_name, cards)) for cards in drawn] == [
        "30531H6024",
        "612H543030",
        "026H130453",
    ]
