"""Nothing makes a game assisted without asking, and every screen then says the same."""

from random import Random

import pytest

from pygames.noir.decks import winnable
from tests.fakes import Player
from tests.noir.ui.tabletop import taps_through
from tests.shell.games import listed, make_a_move, played, saved
from tests.shell.test_game_starter import open_daily, win


@pytest.fixture
def daily():
    player = Player()
    open_daily(player)
    return player


@pytest.mark.parametrize("action", ["hint", "undo"])
def test_the_first_help_is_asked_about_and_its_cost_is_named(daily, action):
    make_a_move(daily, Random(1))
    before = saved(daily, "noir")
    daily.tap(action)
    assert "count as assisted" in daily.text
    assert "daily streak" in daily.text
    daily.tap("close_sheet")
    assert saved(daily, "noir") == before
    daily.tap(action)
    daily.agree()
    assert saved(daily, "noir").assisted
    daily.tap("hint")
    assert 'role="dialog"' not in daily.html
    assert 'class="coach"' in daily.html


def test_restarting_and_resigning_name_their_cost(daily):
    for action in ("menu", "ask restart"):
        daily.tap(action)
    assert "daily streak" in daily.text
    for action in ("close_sheet", "menu", "ask resign"):
        daily.tap(action)
    assert "daily streak" in daily.text
    daily.tap("answer 0")
    daily.tap("more")
    daily.tap("restart")
    assert "count as assisted" in daily.text
    assert listed(daily) == ["resigned"]


def test_undo_does_not_slide_to_where_skip_was(daily):
    def tools():
        return daily.html.partition("</header>")[0].count("<button")

    during = tools()
    win(daily)
    assert tools() == during


def test_a_daily_case_won_with_help_says_so_everywhere(daily):
    daily.tap("hint")
    daily.agree()
    daily.app.autosave("move:noir", None)
    daily.go("/noir")
    win(daily)
    assert "counts as assisted" in daily.text
    assert "assisted" in daily.reloaded("/history").text
    for route in ("/noir/daily", "/noir/new"):
        assert "Solved with help" in daily.reloaded(route).text


def test_undo_and_redo_after_a_win_take_nothing_from_it(daily):
    win(daily)
    daily.tap("undo")
    assert "streaks stay as they are" in daily.text
    daily.agree()
    daily.tap("redo")
    assert daily.state == "over"
    assert "assisted" not in daily.text
    assert not saved(daily, "noir").assisted
    assert "assisted" not in daily.reloaded("/history").text
    assert listed(daily) == ["won"]
    assert "Solved today!" in daily.reloaded("/noir/daily").text


def test_a_loss_turned_into_a_win_is_solved_with_help_and_not_counted_again(daily):
    solution = list(taps_through(winnable.solution(saved(daily, "noir"))))
    daily.play_to_the_end(Random(1))
    daily.tap("undo")
    daily.agree()
    while "undo" in daily.actions():
        daily.tap("undo")
    for tap in (tap for taps in solution for tap in taps):
        daily.tap(tap)
    assert "another ending of this game counts" in daily.text
    assert "not counted" in daily.reloaded("/history").text
    assert played(daily) == 1
    assert "Solved with help" in daily.reloaded("/noir/daily").text


def test_the_daily_page_shows_the_new_day_when_it_comes_back_into_view(daily):
    win(daily)
    daily.go("/noir/daily")
    daily.device.date = "2027-01-16"
    daily.app.signal("shown")
    assert "2027-01-16" in daily.text
    assert "not solved today’s mystery yet. Streak: 1 day." in daily.text


def open_deal_of(day, player=None):
    player = player or Player()
    player.go(f"/noir/deal/{winnable.daily(day)}")
    return player


def win_the_deal(player):
    record = saved(player, "noir")
    for taps in taps_through(winnable.solution(record), len(record.moves)):
        for action in taps:
            player.tap(action)


@pytest.mark.parametrize("day", ["2027-01-16", "2027-01-17", "2027-03-01"])
def test_a_coming_days_case_that_is_won_early_counts_for_its_own_date(day):
    player = open_deal_of(day)
    win_the_deal(player)
    player.go("/noir/daily")
    assert "not solved today’s mystery yet" in player.text
    player.device.date = day
    player.go("/noir/daily")
    assert "Solved today! Streak: 1 day" in player.text


def test_tomorrows_case_says_which_day_it_is_and_what_help_costs():
    player = open_deal_of("2027-01-16")
    assert "the daily mystery of 2027-01-16" in player.text
    player.tap("hint")
    assert "daily streak" in player.text


def test_yesterdays_deal_mends_no_streak():
    player = open_deal_of("2027-01-14")
    win_the_deal(player)
    assert player.app.storage("noir").lists()["daily_wins"] == set()


def test_a_daily_case_that_was_begun_with_help_as_a_plain_deal_says_so():
    player = open_deal_of("2027-03-01")
    player.tap("hint")
    player.agree()
    player.device.date = "2027-03-01"
    player.go("/noir/daily")
    player.tap("start")
    assert "You began this deal with help" in player.text
    assert "daily streak" in player.text


def test_undoing_a_lost_daily_case_says_what_a_win_would_change(daily):
    daily.play_to_the_end(Random(1))
    daily.tap("undo")
    assert "Solved with help" in daily.text
