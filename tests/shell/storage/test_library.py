"""Tables, parked games, history, statistics, settings and decks, while storage is well."""

import json
import re
from dataclasses import replace

import pytest

from pygames import registry
from pygames.core.errors import PygamesError
from pygames.core.record import Record, Seat
from pygames.match.headless import replay
from pygames.records import record_data, record_from_json, record_json
from pygames.shell.storage.history import HistoryEntry
from pygames.shell.storage.results import result_of
from pygames.shell.storage.settings import Settings
from pygames.shell.storage.statistics import StatsGroup
from tests.fakes import Player
from tests.noir.ui.tabletop import game_ending_in
from tests.shell.storage.games import SEATS, Tab, begun, deck, ending, finished, went_another_way

HARD = StatsGroup("terror", "hard")


@pytest.fixture
def tab():
    return Tab()


def test_a_table_holds_the_plain_record(tab):
    assert tab.open("terror") is None
    assert tab.save(begun())
    assert record_from_json(tab.disk.get("pygames:terror")) == begun()
    assert tab.another().open("terror").state == replay(begun())
    assert tab.another().current("terror") == begun()


def test_a_bare_record_is_returned_as_it_is_and_may_be_saved_with_its_numbers(tab):
    bare = replace(begun(), id="", deal=None, bot_seed=None)
    tab.disk.set("pygames:terror", json.dumps(record_data(bare), indent=2))
    assert tab.current("terror") == bare
    assert tab.save(begun())
    assert tab.parked() == []


def test_starting_parks_the_game_in_progress_and_resuming_swaps_them(tab):
    tab.start(begun(1))
    tab.start(begun(2, moves=4))
    assert [(parked.id, len(parked.record.moves)) for parked in tab.parked()] == [("terror1", 10)]
    assert tab.resume("terror1") == tab.another().current("terror") == begun(1)
    assert [parked.record for parked in tab.another().parked()] == [begun(2, moves=4)]
    assert tab.find("terror2") == begun(2, moves=4)
    tab.delete_parked("terror2")
    with pytest.raises(PygamesError, match="no longer here"):
        tab.resume("terror2")


def test_starting_an_earlier_copy_of_the_game_keeps_the_later_one(tab):
    tab.start(begun(moves=20))
    tab.start(begun(moves=5))
    (parked,) = tab.parked()
    assert parked.record.moves == begun(moves=20).moves
    assert parked.id != begun().id


def test_a_parked_game_that_the_first_releases_index_lost_is_found(tab):
    tab.start(begun(1))
    tab.start(begun(2))
    tab.disk.set("pygames:index", '{"format":1,"keys":[]}')
    assert [parked.record for parked in tab.another().parked()] == [begun(1)]


def test_a_finished_game_that_was_never_counted_is_counted_when_it_makes_way(tab):
    tab.disk.set("pygames:terror", record_json(replace(finished(), id="")))
    tab.start(begun(2))
    assert tab.parked() == []
    assert tab.statistics()[HARD].played == 1


def test_streaks_and_best_scores(tab):
    wins, losses = ending(won=True), ending(won=False)
    games = [next(wins), next(wins), next(losses), next(wins)]
    for record in games:
        tab.play(record)
    best = max(registry.game("terror").outcome(replay(record)).scores[0] for record in games)
    assert tab.statistics() == {HARD: (4, 3, 1, 2, best, None)}
    tab.disk.remove("pygames:statistics")
    assert tab.another().statistics() == tab.statistics()


def daily_case(date, *, won, assisted=False):
    record = game_ending_in("won" if won else "victims", "normal" if won else "random", puzzles=1)
    return replace(record, id=date.replace("-", ""), notes={"daily": date}, assisted=assisted)


def test_totals_that_the_first_release_left_wrong_mend_themselves(tab):
    tab.play(next(ending(won=True)))
    tab.play(daily_case("2027-01-03", won=True))
    stale = {"format": 1, "tallies": [], "daily_wins": {}, "results": 0, "size": 0}
    tab.disk.set("pygames:statistics", json.dumps(stale))
    later = tab.another()
    later.play(next(ending(won=False)))
    assert later.statistics()[HARD].played == 2
    assert later.dailies() == {"2027-01-03": "won"}
    assert later.reports == []


def test_totals_that_lack_a_game_are_counted_again(tab):
    tab.play(finished(1))
    stale = tab.disk.get("pygames:statistics")
    tab.play(finished(2))
    tab.disk.set("pygames:statistics", stale)
    tab.another().play(finished(3))
    assert tab.another().statistics()[HARD].played == 3


def test_a_clock_that_was_set_back_leaves_streaks_in_the_order_of_the_history(tab):
    tab.play(next(ending(won=True)))
    tab.device.now -= 60
    tab.play(next(ending(won=False)))
    assert tab.statistics()[HARD].streak == 1


def test_resigning_loses_and_assisted_games_count_apart(tab):
    tab.play(replace(begun(150), resigned=True))
    tab.play(replace(next(ending(won=True)), assisted=True))
    assert tab.statistics()[HARD] == (1, 0, 0, 0, None, None)
    assert tab.statistics()[StatsGroup("terror", "hard", assisted=True)].won == 1


def test_a_game_of_bots_alone_is_kept_but_not_counted(tab):
    tab.play(replace(finished(), seats=tuple(s._replace(bot="easy") for s in finished().seats)))
    assert len(tab.history.all()) == 1
    assert tab.statistics() == {}


def test_a_second_ending_is_kept_and_the_first_alone_counts(tab):
    tab.play(finished())
    first = dict(tab.statistics())
    for record in (finished(), went_another_way(), went_another_way()):
        tab.save(record)
        tab.finish(record, replay(record))
    assert tab.statistics() == first
    assert {e.record.moves for e in tab.history.all()} == {
        finished().moves,
        went_another_way().moves,
    }


def test_deleting_frees_room_and_leaves_the_statistics(tab):
    tab.play(finished())
    statistics, used = dict(tab.statistics()), tab.used()
    tab.delete_finished(finished().id)
    tab.finish(finished(), replay(finished()))
    tab.disk.remove("pygames:statistics")
    assert tab.another().statistics() == statistics
    assert tab.find(finished().id) is None
    assert tab.used() < used / 4


def test_deleting_a_finished_game_spares_its_sequel_on_the_table(tab):
    tab.play(finished())
    tab.save(begun(moves=50))
    tab.delete_finished(finished().id)
    assert tab.current("terror") == begun(moves=50)


def test_each_day_is_marked_with_what_became_of_its_deal(tab):
    tab.play(daily_case("2027-01-03", won=True))
    tab.play(daily_case("2027-01-01", won=True))
    tab.play(daily_case("2027-01-02", won=True, assisted=True))
    tab.play(daily_case("2027-01-04", won=False))
    days = {"2027-01-01": "won", "2027-01-02": "helped", "2027-01-03": "won", "2027-01-04": "lost"}
    assert tab.another().dailies() == days


@pytest.mark.parametrize(
    ("record", "level"),
    [
        (Record("terror", seats=(Seat("wolf"), Seat("lloyd"))), "people"),
        (Record("terror", seats=(Seat("a", bot="normal"), Seat("b", bot="random"))), "normal"),
        (Record("noir", {"keys_spent": False}), "normal"),
        (Record("noir", dict(registry.game("noir").options.presets["easy"])), "easy"),
        (Record("noir", {"time_limit": 10}), "custom"),
        (Record("noir", deck=deck().rows), "custom"),
    ],
)
def test_levels(record, level):
    assert registry.manifest(record.game).level_of(record) == level


def test_settings_are_kept_and_two_tabs_each_keep_their_change(tab):
    other = tab.another()
    assert tab.settings == other.settings == Settings()
    tab.change_settings(language="ja")
    other.change_settings(sound=False)
    tab.storage_changed()
    assert tab.settings == Settings(language="ja", sound=False)


def test_decks(tab):
    tab.keep_deck("noir", deck("港: <b>"))
    tab.keep_deck("noir", deck("Attic"))
    tab.keep_deck("noir", deck("Attic", "A lodger"))
    assert tab.another().decks("noir") == [deck("Attic", "A lodger"), deck("港: <b>")]
    assert tab.decks("terror") == []
    tab.forget_deck("noir", "Attic")
    assert tab.decks("noir") == [deck("港: <b>")]


def test_persistence_is_asked_for_once_there_is_something_to_lose(tab):
    tab.start(begun(moves=0))
    assert not tab.device.persistent
    for moves in range(30):
        tab.save(begun(moves=moves))
    assert tab.device.persistent


def traffic(games, monkeypatch):
    """What a session asks of the browser, in calls and in characters."""
    tab = Tab()
    state = replay(finished())
    for number in range(games):
        tab.finish(replace(finished(), id=f"old{number}"), state)
    tab.start(begun(2))
    assert not tab.needs_attention
    read, get = [], tab.disk.get
    monkeypatch.setattr(tab.disk, "get", lambda key: read.append(get(key) or "") or get(key))
    listings, keys = [], tab.disk.keys
    monkeypatch.setattr(tab.disk, "keys", lambda: listings.append(1) or keys())
    tab = tab.another()
    assert tab.settings
    assert tab.open("terror")
    assert not tab.needs_attention
    assert tab.save(finished(2))
    tab.finish(finished(2), replay(finished(2)))
    tab.start(begun(3))
    tab.start(begun(4))
    assert not tab.needs_attention
    assert len(listings) == 1
    assert tab.parked()
    assert tab.statistics()[HARD].played == games + 1
    return len(read), sum(map(len, read))


def test_a_long_history_costs_a_session_nothing(monkeypatch):
    (calls, size), (later_calls, later_size) = traffic(10, monkeypatch), traffic(1000, monkeypatch)
    assert later_calls == calls
    assert later_size < size * 1.01


def long_history(games):
    tab, state = Tab(), replay(finished())
    for number in range(games):
        tab.finish(replace(finished(), id=f"old{number}", deal=1000 + number), state)
    return tab


def games_read(disk, monkeypatch):
    read, get = set(), disk.get
    monkeypatch.setattr(disk, "get", lambda key: (":history:" in key and read.add(key)) or get(key))
    return read


def test_finding_a_deal_reads_only_its_own_game_and_those_that_are_new(monkeypatch):
    tab = long_history(200)
    assert not tab.find_duplicate(Record("terror", seats=SEATS, deal=5)).cards_seen
    tab.another().finish(finished(5), replay(finished(5)))
    read = games_read(tab.disk, monkeypatch)
    assert (
        tab.another().find_duplicate(Record("terror", seats=SEATS, deal=1007)).duplicate.record.id
        == "old7"
    )
    assert tab.deals_seen("terror") == {5, *range(1000, 1200)}
    assert not tab.deals_seen("noir")
    assert read == {"pygames:history:old7", "pygames:history:terror5"}


def test_deleting_a_game_reads_only_the_page_that_is_shown(monkeypatch):
    disk = long_history(200).disk
    player = Player("/history", storage=disk)
    read = games_read(disk, monkeypatch)
    player.tap("ask_delete 0")
    player.tap("answer 0")
    assert "old199" not in player.html
    assert "old191" in player.html
    player.go("/")
    assert len(read) <= 10
    assert player.app.library.history.totals().level_stats[HARD].played == 200
    kept = json.loads(disk.get("pygames:statistics"))
    disk.remove("pygames:statistics")
    assert Tab(player.device).history.totals().to_data() | {"format": 1} == kept


def test_the_room_in_use_is_right_after_a_deletion_whatever_other_tabs_have_added():
    def usage(player):
        return re.search(r'class="usage".*?width:(\d+)%', player.html)[1]

    tab = long_history(2)
    tab.disk.capacity = 60_000
    player = Player("/history", storage=tab.disk)
    for deal in range(12):
        tab.finish(replace(finished(), id=f"new{deal}"), replay(finished()))
    player.app.signal("storage")
    for _ in range(2):
        player.tap("ask_delete 0")
        player.tap("answer 0")
        assert "10" != usage(player) == usage(player.reloaded())


def test_parking_a_later_position_does_not_forget_that_the_game_was_assisted():
    tab = Tab()
    tab.parking.add(replace(begun(moves=5), assisted=True), 1, on_table=None)
    tab.parking.add(begun(moves=10), 2, on_table=None)
    assert [parked.record for parked in tab.parked()] == [replace(begun(moves=10), assisted=True)]


def test_another_seats_win_of_the_same_game_does_not_replace_our_loss():
    tab = Tab()
    result = result_of(finished(), replay(finished()), 1, 0)
    tab.history.merge(HistoryEntry(result._replace(seat=0, won=False), finished()))
    tab.history.merge(HistoryEntry(result._replace(seat=1, won=True), finished()))
    assert [(entry.result.seat, entry.result.won) for entry in tab.history.all()] == [(0, False)]
