"""The daily puzzle's streak, and its line to share."""

import json

from pygames.noir.puzzles.progress import of_the_day
from pygames.shell.storage.backup import write_backup
from tests.fakes import FakeStorage, Player
from tests.noir.puzzles.solving import go_wrong, kept, make, solved, steps
from tests.shell.games import pick

FRIDAY, SATURDAY, SUNDAY, MONDAY = (f"2027-01-{day}" for day in (15, 16, 17, 18))


def on(day, player):
    player.device.date = day
    player.app.signal("shown")
    return player


def after_days(*days):
    player = Player()
    for day in days:
        solved(of_the_day(day), on(day, player))
    return player


def listed(player):
    player.go("/noir/puzzle")
    return player.text


def test_the_streak_grows_lasts_while_today_is_open_and_ends_with_a_missed_day():
    player = after_days(FRIDAY, SATURDAY)
    assert "Streak: 2 days" in player.text
    assert "Streak: 2 days" in listed(on(SUNDAY, player))
    assert "Streak: 0 days" in on(MONDAY, player).text


def test_another_puzzle_adds_nothing_and_has_nothing_to_share():
    player = solved(241)
    assert "Streak" not in player.text
    assert "Streak: 0 days" in listed(player)
    assert f"share {FRIDAY}" not in player.actions()


def test_the_line_names_the_day_the_result_and_the_streak_and_nothing_else():
    player = after_days(FRIDAY)
    player.tap(f"share {FRIDAY}")
    link = "https://games.example/#/noir/puzzle/"
    line = f"Arkham Noir, puzzle of {FRIDAY}: flawless. Streak: 1 day. {link}{of_the_day(FRIDAY)}"
    assert player.device.clipboard == line
    number = of_the_day(SATURDAY)
    on(SATURDAY, player).go(f"/noir/puzzle/{number}")
    listed(make(go_wrong(player, number), *steps(number)))
    player.tap(f"share {SATURDAY}")
    line = f"Arkham Noir, puzzle of {SATURDAY}: solved. Streak: 2 days. {link}{number}"
    assert player.device.clipboard == line


def test_a_puzzle_that_was_solved_before_its_day_counts_once_it_is_solved_again():
    number = of_the_day(SATURDAY)
    storage = solved(number).device.storage  # The tab is closed on the ending.
    player = on(SATURDAY, Player("/noir/puzzle", storage=storage))
    assert "Streak: 0 days" in player.text
    assert "Solve this one again" in player.text
    assert "Streak: 1 day" in solved(number, player).text
    player.tap(f"share {SATURDAY}")
    assert "flawless" not in player.device.clipboard
    assert kept(player) == {number: "flawless"}


def test_a_puzzle_that_was_begun_on_its_day_counts_after_midnight_and_a_reload():
    number = of_the_day(FRIDAY)
    first, *rest = steps(number)
    player = make(Player(f"/noir/puzzle/{number}"), first)
    player = on(SATURDAY, player.reloaded("/"))
    player.go(f"/noir/puzzle/{of_the_day(SATURDAY)}")
    player.go(f"/noir/puzzle/{number}")
    assert "Yesterday’s puzzle Streak: 1 day" in make(player, *rest).text
    assert "Streak: 2 days" in solved(of_the_day(SATURDAY), player).text


def test_a_missed_day_cannot_be_made_up():
    player = solved(of_the_day(FRIDAY), on(SATURDAY, Player()))
    assert "Streak: 0 days" in listed(player)


def test_the_home_page_offers_the_days_puzzle_until_it_is_solved_that_day():
    player = solved(of_the_day(SATURDAY))
    player.go("/")
    assert f'href="#/noir/puzzle/{of_the_day(FRIDAY)}"' in player.html
    solved(of_the_day(FRIDAY), player).go("/")
    assert "Flawless" in player.text
    assert "Flawless" not in on(SATURDAY, player).text
    assert f"No. {of_the_day(SATURDAY)}" in player.text
    solved(of_the_day(SATURDAY), player).go("/")
    assert "2 days in a row" in player.text


def test_two_devices_days_join_into_one_streak_in_either_order_and_only_once():
    for here, there in (((FRIDAY, SUNDAY), (SATURDAY,)), ((SATURDAY,), (FRIDAY, SUNDAY))):
        player = on(SUNDAY, after_days(*here))
        backup = write_backup(after_days(*there).app.library)
        for _ in range(2):
            player.go("/history")
            pick(player, "restore", backup)
            assert "Streak: 3 days" in listed(player)
            assert len(player.app.storage("noir").items("solved_puzzle")) == 6


def test_a_day_needs_no_newer_format_and_is_not_counted_as_a_puzzle():
    backup = json.loads(write_backup(after_days(FRIDAY).app.library))
    assert backup["format"] == 2
    names = {item["name"] for item in backup["solved_puzzles"]}
    assert names == {f"{FRIDAY} flawless", f"{of_the_day(FRIDAY)} flawless"}
    assert "1 of 300 solved" in listed(after_days(FRIDAY))


def test_the_streak_is_shown_even_if_storage_is_blocked():
    player = solved(of_the_day(FRIDAY), Player(storage=FakeStorage(blocked=True)))
    assert "Streak: 1 day" in player.text


def test_the_home_page_leads_to_the_starters_until_a_puzzle_is_solved():
    player = Player("/noir/deal/5")
    player.go("/")
    assert "Start easy" in player.text
    assert "Daily puzzle" not in player.text
    player.app.storage("noir").keep("solved_puzzle", "241 flawless", True)
    assert "Daily puzzle" in player.reloaded().text
