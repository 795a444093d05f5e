"""A puzzle as a player meets it."""

import pytest

from pygames.core.messages import Translator
from pygames.noir.puzzles.ideas import idea_of
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.progress import keep_solved
from pygames.noir.ui.puzzle_ending import idea_sentence
from pygames.shell.storage.backup import write_backup
from tests.fakes import Dom, Player
from tests.noir.puzzles.solving import (
    go_wrong,
    has_remark,
    kept,
    make,
    solved,
    steps,
    winning_lines,
)
from tests.noir.ui.tabletop import taps_through
from tests.shell.games import pick


@pytest.mark.parametrize("number", [1, 2, 3, 6, 8, 241, 245, 255, 257])
def test_a_puzzle_is_solved_and_touches_no_game(number):
    player = Player("/noir/deal/5")
    game = player.device.storage.data["pygames:noir"]
    solved(number, player)
    assert player.state == "over"
    assert "Flawless" in player.text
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


def main_buttons(player):
    elements = Dom(player.html).elements
    return [each.get("href") for each in elements if "primary" in each.get("class", "")]


def test_the_ending_and_the_list_have_one_main_button_which_climbs():
    player = Player("/noir/puzzle")
    assert player.text.index("0 of 12 solved") < player.text.index("Plain")
    assert main_buttons(player) == ["#/noir/puzzle/241"]
    for number, following in ((241, 242), (242, 243), (243, 253)):
        assert main_buttons(solved(number, player)) == [f"#/noir/puzzle/{following}"]
        player.go("/noir/puzzle")
        assert main_buttons(player) == [f"#/noir/puzzle/{following}"]


def test_the_last_puzzles_ending_leads_to_the_list():
    player = Player()
    for number in puzzles().keys() - {241}:
        keep_solved(player.app.storage("noir"), number, flawless=False)
    assert main_buttons(solved(241, player)) == ["#/noir/puzzle"]


def test_the_ending_tells_the_idea_of_the_line_that_was_played_even_after_a_reload():
    t = Translator("en")

    def told(number, won):
        return t(idea_sentence(idea_of(won, len(puzzles()[number].position().moves)), t))

    number, won = next(
        (number, won)
        for number, puzzle in puzzles().items()
        for won in winning_lines(puzzle)
        if told(number, won) != told(number, puzzle.solution())
    )
    player = Player(f"/noir/puzzle/{number}")
    make(player, *taps_through(won, len(puzzles()[number].position().moves)))
    assert told(number, won) in player.text
    assert told(number, won) in player.reloaded().text


def test_a_slip_in_a_second_try_is_not_called_flawless():
    player = solved(2)
    player.tap("again")
    make(go_wrong(player, 2), *steps(2))
    assert "Solved" in player.text
    assert "Flawless" not in player.text


def test_solved_puzzles_merge_from_a_backup():
    backup = write_backup(solved(1, solved(2)).app.library)
    here = make(go_wrong(Player("/noir/puzzle/2"), 2), *steps(2))
    here.go("/history")
    pick(here, "restore", backup)
    here.go("/noir/puzzle")
    assert "2 of 300 solved, 2 flawless" in here.text


@pytest.mark.parametrize("number", ["0", "9999", "one"])
def test_an_unknown_puzzle_is_named(number):
    assert f"There is no puzzle “{number}”" in Player(f"/noir/puzzle/{number}").text
