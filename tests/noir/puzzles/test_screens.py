"""A puzzle as a player meets it."""

import pytest

from harness.gestures import taps_for
from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.progress import of_the_day, solved_puzzles
from pygames.noir.rules.moves import Pass, Take
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.noir.ui.tabletop import taps_through
from tests.shell.games import pick


def steps(number):
    puzzle = puzzles()[number]
    return list(taps_through(puzzle.solution(), len(puzzle.position().moves)))


def make(player, *decisions):
    for taps in decisions:
        for action in taps:
            player.tap(action)
    return player


def solved(number, player=None):
    player = player or Player()
    player.go(f"/noir/puzzle/{number}")
    return make(player, *steps(number))


def go_wrong(player, number):
    view = GAME.view(replay(puzzles()[number].position()), 0)
    wrong = (taps_for(view, move) for move in (Pass(), Take()))
    return make(player, next(taps for taps in wrong if taps != steps(number)[0]))


def has_remark(player):
    return 'class="remark"' in player.html


def kept(player):
    return solved_puzzles(player.app.storage("noir"))


@pytest.mark.parametrize("number", [1, 2, 3, 6, 8])
def test_a_puzzle_is_solved_and_touches_no_game(number):
    player = Player("/noir/deal/5")
    game = player.device.storage.data["pygames:noir"]
    solved(number, player)
    assert player.state == "over"
    assert "no false step" in player.text
    assert f'href="#/noir/puzzle/{number + 1}"' in player.html
    assert kept(player) == {number: "flawless"}
    assert player.device.storage.data["pygames:noir"] == game
    assert not player.app.library.history.totals().level_stats


def test_a_wrong_move_is_answered_not_made_and_not_forgotten():
    player = Player("/noir/puzzle/2")
    table = player.html.partition('class="stage"')[2]
    go_wrong(player, 2)
    assert has_remark(player)
    assert player.device.sounds[-1] == "bad"
    assert player.html.partition('class="stage"')[2] == table
    later = solved(2, solved(1, player.reloaded("/")))
    assert kept(later) == {1: "flawless", 2: "solved"}


@pytest.mark.parametrize("action", ["dismiss", "just pass", "rules"])
def test_the_next_tap_dismisses_an_objection_and_the_same_slip_brings_it_back(action):
    player = go_wrong(Player("/noir/puzzle/2"), 2)
    player.tap(action)
    assert not has_remark(player)
    player.app.signal("back")
    assert has_remark(go_wrong(player, 2))


def test_a_double_tap_on_confirm_does_not_dismiss_the_objection():
    player = Player("/noir/puzzle/2")
    player.tap("just pass")
    player.tap("confirm", wait=False)
    while not has_remark(player):
        player.device.tick()
    player.tap("dismiss")
    assert has_remark(player)


def test_a_reload_goes_on_and_starting_over_goes_back():
    first, *rest = steps(2)
    player = make(Player("/noir/puzzle/2"), first).reloaded()
    assert "whatever is drawn" not in player.text
    player.tap("again")
    assert "Win in 3 turns" in player.text
    make(player, first).go("/noir/puzzle/3")
    make(player, steps(3)[0])
    assert make(player.reloaded("/noir/puzzle/2"), *rest).state == "over"


def test_a_reload_during_the_first_of_two_moves_made_by_one_drag_keeps_both():
    player = Player("/noir/puzzle/67")
    for action in ("grab c22", "confirm drop c22 discard"):
        player.app.tap(action, player.device.page.version)
    while not player.device.sounds.count("card"):
        player.device.tick()
    moves = player.reloaded().app.autosaved("exercise:noir")["moves"]["67"]
    assert moves[:2] == ["take", "choose c22"]


def test_a_hint_costs_nothing_once_it_is_solved_and_leaves_the_players_plan():
    player = solved(2)
    player.go("/noir/puzzle/2")
    for action in ("plan", "just pass", "hint"):
        player.tap(action)
    assert "Hint:" in player.text
    assert "n-tag" in player.html
    assert "Hint:" in player.reloaded().text
    assert kept(player) == {2: "flawless"}


def test_hints_ask_first_and_lead_to_a_solution_that_is_not_flawless():
    player = Player("/noir/puzzle/3")
    player.tap("hint")
    assert "not as flawless" in player.text
    player.agree()
    while player.tap("confirm") or player.state != "over":
        player.tap("hint")
    assert kept(player) == {3: "solved"}
    player.app.autosave("exercise:noir", None)
    assert kept(solved(3, player.reloaded("/"))) == {3: "solved"}


def test_the_home_page_offers_the_days_puzzle_until_it_is_solved():
    player = Player("/noir/deal/1").reloaded("/")
    number = of_the_day(player.device.date)
    assert f'href="#/noir/puzzle/{number}"' in player.html
    solved(number, player).go("/")
    assert "Flawless" in player.text
    player.device.date = "2027-01-16"
    player.app.signal("shown")
    assert "Flawless" not in player.text
    assert f"No. {of_the_day('2027-01-16')}" in player.text


def test_solved_puzzles_merge_from_a_backup():
    backup = write_backup(solved(1, solved(2)).app.library)
    here = make(go_wrong(Player("/noir/puzzle/2"), 2), *steps(2))
    here.go("/history")
    pick(here, "restore", backup)
    here.go("/noir/puzzle")
    assert "2 of 240 solved, 2 flawless" in here.text


@pytest.mark.parametrize("number", ["0", "9999", "one"])
def test_an_unknown_puzzle_is_named(number):
    assert f"There is no puzzle “{number}”" in Player(f"/noir/puzzle/{number}").text
