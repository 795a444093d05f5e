"""History, settings, credits and links, tapped through in the whole app."""

import json
from dataclasses import replace

import pytest

from pygames.core.record import MAX_BYTES, Seat
from pygames.match.links import pack, unpack
from pygames.records import record_from_json, record_json
from pygames.shell.screens.history import PAGE_SIZE
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.settings import Settings
from tests.fakes import Dom, FakeStorage, Player
from tests.shell.games import pick, under_review
from tests.shell.storage.games import Tab, begun, finished, went_another_way


@pytest.fixture
def tab():
    return Tab()


def history(tab, **options):
    return Player("/history", storage=tab.disk, **options)


def reviews(player):
    links = (element.get("href", "") for element in Dom(player.html).elements)
    return [link.rpartition("/")[2] for link in links if link.startswith("#/review/")]


def test_history_is_paged_newest_first_and_a_page_can_be_deleted(tab):
    for deal in range(1, PAGE_SIZE + 3):
        tab.play(finished(deal))
    player = history(tab)
    assert reviews(player) == [f"terror{deal}" for deal in range(PAGE_SIZE + 2, 2, -1)]
    player.tap("page 1")
    assert reviews(player) == ["terror2", "terror1"]
    player.tap("ask_delete_page")
    player.tap("answer 0")
    assert len(reviews(player)) == PAGE_SIZE
    assert tab.find("terror1") is None


def test_deleting_asks_first_and_a_double_tap_deletes_one_game(tab):
    tab.play(finished(1))
    tab.play(finished(2))
    player = history(tab)
    player.tap("ask_delete 0")
    player.tap("close_sheet")
    assert reviews(player) == ["terror2", "terror1"]
    player.tap("ask_delete 0")
    for version in [player.device.page.version] * 2:
        player.app.tap("answer 0", version)
    assert reviews(player) == ["terror1"]


def test_the_first_ending_is_reviewed_though_the_table_holds_a_second(tab):
    tab.play(finished())
    tab.save(went_another_way())
    player = history(tab)
    player.tap("review 0")
    assert under_review(player) == finished()


@pytest.mark.parametrize(
    ("record", "warns"), [(begun(), True), (finished(), False), (begun(game="noir"), False)]
)
def test_a_game_is_exported_with_a_warning_if_it_holds_secrets(tab, record, warns):
    tab.play(record)
    player = history(tab)
    player.tap("offer_export 0")
    assert ("holds the secrets" in player.text) == warns
    player.tap("export file")
    player.tap("offer_export 0")
    player.tap("export link")
    assert record_from_json(player.device.downloads[0][1]) == record
    assert unpack(player.device.clipboard.partition("#/import/")[2]) == record


def test_a_link_starts_its_game_and_parks_the_one_in_progress(tab):
    tab.start(begun(1))
    player = Player(f"/import/{pack(begun(2))}", storage=tab.disk)
    assert player.device.address == "/terror"
    assert tab.current("terror").id == "terror2"
    assert not tab.current("terror").assisted
    assert [parked.record for parked in tab.parked()] == [begun(1)]


def test_a_finished_game_is_reviewed_and_kept_only_from_a_file(tab):
    player = Player(f"/import/{pack(finished())}", storage=tab.disk)
    assert under_review(player.reloaded()) == finished()
    assert tab.history.all() == []
    player.go("/history")
    pick(player, "import", record_json(finished()).encode())
    assert under_review(player).moves == finished().moves
    assert len(tab.history.all()) == 1
    assert tab.statistics() == {}


@pytest.mark.parametrize(
    ("action", "data", "cause"),
    [
        (
            "import",
            record_json(replace(begun(2), moves=(*begun(2).moves, "fly"))).encode(),
            "Move 11",
        ),
        ("import", b" " * (MAX_BYTES + 1), "1 MB"),
        ("import", write_backup(Tab()).ljust(2 * MAX_BYTES), "is a backup"),
        ("restore", record_json(begun()).encode(), "not a backup"),
    ],
    ids=range(4),
)
def test_a_faulty_file_names_its_cause_and_changes_nothing(tab, action, data, cause):
    tab.start(begun())
    player = history(tab)
    before = dict(tab.disk.data)
    pick(player, action, data)
    assert cause in player.text
    assert tab.disk.data == before
    assert player.state == "ready"


def test_a_broken_link_says_so(tab):
    assert "cut short" in Player(f"/import/{pack(begun())[:-9]}", storage=tab.disk).text


def test_a_backup_goes_to_another_device(tab):
    for record in (*map(finished, range(1, 13)), begun(13)):
        tab.play(record)
    phone, laptop = history(tab), Player("/history")
    phone.tap("backup")
    pick(laptop, "restore", phone.device.downloads[0][1])
    assert "13 games and 0 other items added" in laptop.text
    assert reviews(laptop) == reviews(phone)


@pytest.mark.parametrize("trouble", [{"blocked": True}, {"capacity": 500}], ids=str)
def test_a_backup_that_cannot_be_saved_is_not_called_restored(tab, trouble):
    tab.play(finished())
    player = Player("/history", storage=FakeStorage(**trouble))
    pick(player, "restore", write_backup(tab))
    assert "could not save" in player.text
    assert "Backup restored" not in player.text


def test_a_tap_on_the_language_switch_does_not_cost_a_backups_other_settings(tab):
    tab.change_settings(language="en", speed="fast", sound=False)
    player = Player("/history")
    player.tap("setting language ja")
    pick(player, "restore", write_backup(tab))
    assert player.app.library.settings == Settings("ja", "fast", sound=False)


@pytest.mark.parametrize(("capacity", "told"), [(20, "10% or less"), (2.01, "50%"), (1.12, "90%")])
def test_the_room_in_use_is_measured_against_what_this_browser_gives(tab, capacity, told):
    tab.play(finished())
    history(tab)
    tab.disk.capacity = int(tab.used() * capacity) + len("pygames-room")
    text = history(tab).text
    assert told in text
    assert ("nearly full" in text) == (capacity < 1.25)


def test_a_damaged_save_brings_the_banner_at_once(tab):
    tab.disk.set("pygames:noir", "{")
    assert 'class="banner"' in Player("/", storage=tab.disk).html


def test_what_was_set_aside_can_be_downloaded_and_then_deleted(tab):
    tab.disk.set("pygames:history:../<b>", "{torn")
    player = history(tab)
    player.tap("download_aside 0")
    assert player.device.downloads[0][:2] == ("pygames-history-b--set-aside.json", b"{torn")
    player.tap("ask_delete_aside 0")
    player.tap("answer 0")
    assert not tab.needs_attention
    assert "{torn" not in tab.disk.data.values()


def test_two_histories_side_by_side_do_not_keep_waking_each_other(tab, monkeypatch):
    tab.play(finished())
    players = [history(tab), history(tab), Player("/", storage=tab.disk)]
    tab.disk.capacity = tab.used() + 200
    players[0].app.library.start(finished(2))
    players[0].app.library.start(begun(3))
    players[0].app.library.start(begun(4))
    for player in players * 2:
        player.app.signal("storage")
    monkeypatch.setattr(tab.disk, "remove", lambda key: pytest.fail(f"{key} was written again"))
    for player in players:
        player.app.signal("storage")


def test_names_stay_text(tab):
    seats = (Seat("scotch", "<img src=x>"), *begun().seats[1:])
    tab.play(replace(finished(), seats=seats))
    player = history(tab)
    assert "<img src=x>" in player.text
    assert "<img" not in player.html


def test_settings_apply_at_once_and_are_kept():
    player = Player("/settings", languages=["ja"])
    player.tap("setting speed fast")
    player.tap("setting sound false")
    player.enter("setting language", "en")
    assert player.reloaded().device.page.language == "en"
    player.enter("setting language", "")
    assert "演出の速さ" in player.text
    stored = json.loads(player.device.storage.get("pygames:settings"))
    assert (stored["format"], stored["speed"], stored["sound"]) == (1, "fast", False)


def test_the_home_page_counts_assisted_games_apart(tab):
    tab.play(finished(1))
    tab.play(replace(finished(2), assisted=True))
    html = Player("/", storage=tab.disk).html
    assert html.count('<th scope="row">Hard') == 2
    assert html.count("<small>assisted") == 1


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_credits_name_everyone(language):
    text = Player("/about", languages=[language]).text
    for name in ("Yves Tourigny", "Hide", "ash.jp/~md", "game-icons.net", "CC BY 3.0", "Oswald"):
        assert name in text
