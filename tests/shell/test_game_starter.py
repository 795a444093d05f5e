"""A game that is already here goes on, by whatever route it is opened."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest

from pygames.core.record import Record
from pygames.match.links import pack
from pygames.noir.decks import winnable
from pygames.records import record_json
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.noir.ui.tabletop import taps_through
from tests.shell.games import listed, make_a_move, pick, played, resign, saved, under_review
from tests.shell.storage.games import Tab, begun, finished, went_another_way

TODAY = "2027-01-15"
TODAYS_LINK = f"/noir/deal/{winnable.daily(TODAY)}"


def open_daily(player):
    player.go("/noir/daily")
    player.tap("start")


def win(player):
    """From wherever the game has come along its known solution."""
    record = saved(player, "noir")
    solution = winnable.solution(record)
    done = len(list(taps_through(record)))
    for taps in list(taps_through(solution))[done:]:
        for tap in taps:
            player.tap(tap)
    assert player.state == "over"


def holding(*records):
    tab = Tab()
    for record in records:
        tab.play(record)
    return tab


@pytest.mark.parametrize("opened_by", ["daily", "link"])
def test_a_parked_daily_case_goes_on_and_keeps_the_streak(opened_by):
    player = Player()
    open_daily(player)
    for tap in next(taps_through(winnable.solution(saved(player, "noir")))):
        player.tap(tap)
    daily = saved(player, "noir")
    player.go("/noir/deal/5000")
    assert "Your other game is parked" in player.text
    open_daily(player) if opened_by == "daily" else player.go(TODAYS_LINK)
    assert saved(player, "noir") == daily
    assert listed(player) == ["on_table", "parked"]
    win(player)
    assert "Solved today! Streak: 1 day." in player.reloaded("/noir/daily").text


def test_the_link_in_a_friends_result_is_the_daily_case_on_its_day_only():
    player = Player(TODAYS_LINK)
    assert saved(player, "noir").notes.get("daily", "") == TODAY
    open_daily(player)
    win(player)
    assert "Solved today! Streak: 1 day." in player.reloaded("/noir/daily").text
    assert listed(player) == ["won"]
    for route in (f"{TODAYS_LINK}/veteran", f"/noir/deal/{winnable.daily('2027-01-14')}"):
        assert saved(Player(route), "noir").notes.get("daily", "") == ""


def test_a_link_opened_the_day_before_becomes_the_daily_case():
    player = Player()
    player.device.date = "2027-01-14"
    player.go(TODAYS_LINK)
    early = saved(player, "noir")
    player.device.date = TODAY
    open_daily(player)
    assert saved(player, "noir") == replace(early, notes={"daily": TODAY})


def test_a_deal_that_was_only_looked_at_gives_nothing_away():
    player = Player(f"{TODAYS_LINK}/veteran")
    open_daily(player)
    assert saved(player, "noir").notes.get("daily", "") == TODAY
    assert not saved(player, "noir").assisted


def test_a_deal_that_was_played_under_other_rules_is_asked_about():
    player = Player("/noir/deal/5000/easy")
    make_a_move(player, Random(1))
    first = saved(player, "noir")
    player.go("/noir/deal/5000")
    assert "You have seen this deal" in player.text
    assert saved(player, "noir") == first
    player.agree()
    assert saved(player, "noir").assisted
    assert listed(player) == ["on_table", "parked"]


def test_a_finished_deal_is_played_again_only_if_the_player_agrees():
    player = Player("/noir/deal/5000")
    resign(player)
    ended = saved(player, "noir")
    player.go("/noir/deal/5000")
    assert "count as assisted" in player.text
    assert player.device.address == "/"
    player.tap("answer 0")
    assert player.state == "over"
    assert saved(player, "noir") == ended
    player.go("/noir/deal/5000")
    player.agree()
    assert saved(player, "noir").assisted
    assert listed(player) == ["on_table", "resigned"]


@pytest.mark.parametrize("others", [[], [begun(2)]], ids=["on the table", "parked"])
@pytest.mark.parametrize("numbers", [{}, {"id": "", "deal": None, "bot_seed": None}], ids=str)
def test_an_earlier_position_leads_to_the_latest(others, numbers):
    here = begun(game="noir", moves=40)
    tab = holding(here, *(replace(begun(2, game="noir"), id="other") for _ in others))
    link = pack(replace(begun(game="noir", moves=12), **numbers))
    player = Player(f"/import/{link}", storage=tab.disk)
    now = saved(player, "noir")
    assert now.moves[:40] == here.moves
    assert (now.id, now.assisted) == (here.id, False)
    assert len(listed(player)) == 1 + len(others)


@pytest.mark.parametrize("others", [[], [begun(2)]], ids=["on the table", "parked"])
def test_a_later_position_carries_the_game_on_and_forgets_no_help(others):
    tab = holding(replace(begun(moves=5), assisted=True), *others)
    player = Player(f"/import/{pack(begun(moves=30))}", storage=tab.disk)
    assert saved(player).moves[:30] == begun(moves=30).moves
    assert saved(player).assisted
    assert len(listed(player)) == 1 + len(others)


def test_help_that_was_taken_elsewhere_is_asked_about():
    tab = holding(begun(moves=5))
    player = Player(f"/import/{pack(replace(begun(moves=30), assisted=True))}", storage=tab.disk)
    assert "count as assisted" in player.text
    player.tap("answer 0")
    assert not saved(player).assisted
    assert len(saved(player).moves) < 30


def test_a_game_that_went_another_way_is_kept_beside_ours_once():
    tab = holding(begun(moves=20))
    link = f"/import/{pack(replace(went_another_way(), moves=went_another_way().moves[:20]))}"
    player = Player(link, storage=tab.disk)
    player.agree()
    branch = saved(player)
    assert branch.assisted
    assert tab.find(begun().id) == begun(moves=20)
    player.go(link)
    assert saved(player) == branch
    assert listed(player) == ["on_table", "parked"]


@pytest.mark.parametrize("others", [[], [begun(2)]], ids=["on the table", "parked"])
def test_a_backup_in_which_a_game_has_ended_takes_its_place(others):
    player = Player("/history", storage=holding(begun(), *others).disk)
    pick(player, "restore", write_backup(holding(finished())))
    assert listed(player) == ["on_table"] * len(others) + ["won"]
    assert played(player) == 1


@pytest.mark.parametrize("order", [("import", "restore"), ("restore", "import")])
def test_a_game_that_is_imported_and_restored_is_listed_and_counted_once(order):
    files = {
        "import": record_json(finished()).encode(),
        "restore": write_backup(holding(finished())),
    }
    player = Player()
    for action in order * 2:
        player.go("/history")
        pick(player, action, files[action])
    assert listed(player) == ["won"]
    assert played(player) == 1


@pytest.mark.parametrize(
    ("answer", "stamps", "counted"), [(0, ["on_table", "won"], 0), (1, ["won"], 1)]
)
def test_an_ending_of_a_game_in_progress_counts_only_if_it_is_claimed(answer, stamps, counted):
    player = Player("/history", storage=holding(begun()).disk)
    pick(player, "import", record_json(finished()).encode())
    player.tap(f"answer {answer}")
    assert under_review(player).moves == finished().moves
    assert (listed(player), played(player)) == (stamps, counted)


def test_a_winnable_deal_is_never_one_that_was_seen_nor_a_coming_daily_case():
    player = Player("/noir/new")
    draw = player.device.random_number
    player.device.random_number = lambda bound: (
        draw(bound) if bound > 999 else 0
    )  # the first on offer
    for action in ("deal winnable", "grade 3", "start"):
        player.tap(action)
    games = []
    for _ in range(3):
        games.append(saved(player, "noir"))
        resign(player)
        player.tap("rematch")
    player.go("/noir/new")
    player.tap("start")
    games.append(saved(player, "noir"))
    assert len({game.deal for game in games}) == 4
    assert not any(game.assisted for game in games)
    assert all((game.deal, 3) in winnable.deals("normal") for game in games)
    offered = winnable.to_offer("normal", 3, (), TODAY)
    assert not {winnable.daily(f"2027-06-{day:02}") for day in range(1, 31)} & set(offered)


def test_playing_again_after_any_deal_is_any_deal():
    player = Player("/noir/new")
    player.tap("start")
    resign(player)
    player.tap("rematch")
    assert winnable.solution(saved(player, "noir")) is None


@pytest.mark.parametrize(
    "tail",
    ["４２", "42/", "42/normal!", "42?fbclid=x", "42&s=1", "42).", "42。やってみて", "42！遊ぼう"]
    + [f"42{mark}" for mark in ".。】》…～〜»~\u200b🎲"],
)
@pytest.mark.parametrize("escape", [str, lambda tail: quote(tail, safe="/?=&")], ids=["raw", "url"])
def test_a_link_opens_with_whatever_a_chat_app_has_added(tail, escape):
    assert saved(Player(f"/noir/deal/{escape(tail)}"), "noir").deal == 42


@pytest.mark.parametrize("route", ["/noir/daily。", "/lab?utm_source=x", "/terror/rules."])
def test_so_does_any_other_link(route):
    assert Player(route).device.address == route


def test_games_in_progress_say_which_they_are_whose_and_since_when():
    daily = replace(begun(game="noir", moves=10), notes={"daily": TODAY})
    tab = holding(daily, begun(2, game="noir", moves=30), begun(), begun(2, moves=60))
    for route in ("/", "/history"):
        text = " ".join(Player(route, storage=tab.disk).text.split())
        for fact in (f"Daily mystery of {TODAY}", "not begun", "Deal no. 2", "Aoi and 2 bots"):
            assert fact in text
        assert "turns played" in text
        assert "Season 1 of 3" in text
        assert "2027/1/1" in text


def test_new_games_of_the_same_set_up_are_apart():
    player = Player()
    for _ in range(2):
        player.app.start(Record("noir"))
    assert listed(player) == ["on_table", "parked"]


def delete_first(player):
    player.go("/history")
    player.tap("ask_delete 0")
    player.tap("answer 0")


def test_a_deal_is_still_seen_once_its_finished_game_is_deleted():
    player = Player()
    open_daily(player)
    resign(player)
    delete_first(player)
    elsewhere = Player("/history")
    pick(elsewhere, "restore", write_backup(player.app.library))
    for each in (player, elsewhere):
        open_daily(each)
        assert "You have seen this deal" in each.text
        assert winnable.daily(TODAY) in each.app.storage("noir").deals_seen()
    assert saved(Player("/noir/deal/7", storage=player.device.storage), "noir").deal == 7


def test_an_old_backup_does_not_revive_a_game_that_ended_and_was_deleted():
    player = Player("/history", storage=holding(finished()).disk)
    delete_first(player)
    pick(player, "restore", write_backup(holding(begun())))
    assert listed(player) == []
    assert played(player) == 1


def test_a_restore_tells_of_help_that_was_taken_elsewhere():
    backup = write_backup(holding(replace(begun(moves=30), assisted=True)))
    for here, told in ((begun(moves=5), True), (begun(2), False)):
        player = Player("/history", storage=holding(here).disk)
        pick(player, "restore", backup)
        assert ("1 game of yours went on elsewhere with help" in player.text) == told


def test_an_answer_is_about_the_game_as_it_stands_by_then():
    tab = holding(begun(game="noir", moves=12))
    helped = replace(begun(game="noir", moves=20), assisted=True)
    player = Player(f"/import/{pack(helped)}", storage=tab.disk)
    tab.play(begun(game="noir", moves=40))
    player.tap("answer 0")
    assert len(saved(player, "noir").moves) >= 40
    assert listed(player) == ["on_table"]


def test_two_tabs_that_both_play_a_deal_again_share_one_game():
    first = Player("/noir/deal/5000")
    resign(first)
    first.go("/noir/deal/5000")
    second = Player("/noir/deal/5000", storage=first.device.storage)
    first.agree()
    make_a_move(first, Random(1))
    second.agree()
    assert listed(second) == ["on_table", "resigned"]


def test_the_daily_case_is_ones_own_game_before_a_friends():
    player = Player()
    open_daily(player)
    make_a_move(player, Random(1))
    own = saved(player, "noir")
    player.go(f"/import/{pack(replace(own, id='friend'))}")
    player.agree()
    open_daily(player)
    assert saved(player, "noir") == own


def test_a_friends_finished_game_costs_no_more_as_a_file_than_as_a_link():
    friend = Player()
    open_daily(friend)
    resign(friend)
    player = Player("/history")
    pick(player, "import", record_json(saved(friend, "noir")).encode())
    open_daily(player)
    assert player.device.address == "/noir"
    assert not saved(player, "noir").assisted


def test_playing_on_from_a_daily_cases_solution_is_still_that_case():
    daily = Record("noir", deal=winnable.daily(TODAY), notes={"daily": TODAY})
    assert winnable.solution(daily).notes.get("daily", "") == TODAY


def test_a_parked_game_that_another_tab_has_resumed_is_not_said_to_be_deleted():
    tab = holding(begun(), begun(2))
    player = Player("/history", storage=tab.disk)
    player.tap("ask_delete 1")
    tab.resume(begun().id)
    player.tap("answer 0")
    assert "no longer here" in player.text
    assert saved(player).id == begun().id
