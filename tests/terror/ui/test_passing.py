"""A solo player is not stopped at a challenge in which there is nothing to decide."""

from functools import cache

import pytest

from harness.positions import on_table, position, squad
from pygames.core.record import Record
from pygames.shell.app import App
from pygames.terror.bots.idle_dice import changes_no_prize, has_nothing_to_decide
from pygames.terror.game import GAME
from pygames.terror.rules.position import Phase
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.shell.games import open_table, saved
from tests.terror.tables import Table
from tests.terror.ui.story import words


@cache
def challenge(wanted=has_nothing_to_decide, people=1):
    def is_asked(state):
        is_due = state.phase is Phase.CHALLENGE and state.waiting[0] == 0
        return is_due and wanted(GAME.view(state, 0))

    return position(Record("terror", seats=squad(4, people)), is_asked)


def offered():
    """A player who has just been offered an idle throw, and can tap."""
    player = Player("/about", storage=FakeStorage(on_table(challenge())))
    player.device.address = "/terror"
    player.app.navigate("/terror")
    while "you pass." not in words(player) or " inert" in player.html:
        player.device.tick()
    return player


def next_moves(player, record):
    return saved(player).moves[len(record.moves) :]


def test_the_throw_is_offered_for_a_moment_and_then_the_game_goes_on():
    player = offered()
    assert player.state == "busy"
    assert "confirm option red" in player.actions()
    assert next_moves(player, challenge()) == ()
    player.wait()
    assert next_moves(player, challenge())[0] == "scotch pass"
    assert not saved(player).assisted


def test_the_offer_lasts_its_full_time_after_a_reload():
    device = FakeDevice(storage=FakeStorage(on_table(challenge())))
    device.address = "/terror"
    device.app = App(device)
    device.app.navigate("/terror")
    opened = device.clock()
    assert "you pass." in device.page.html
    while "you pass." in device.page.html:
        device.tick()
    assert device.clock() - opened == pytest.approx(1.5)


def test_the_offer_can_be_taken():
    player = offered()
    player.tap("confirm option red")
    assert next_moves(player, challenge())[0] == "scotch challenge red"


@pytest.mark.parametrize("action", ["explain odds 0", "menu"])
def test_a_player_who_looks_into_it_is_waited_for(action):
    player = offered()
    player.tap(action)
    player.tap("close_sheet")
    assert player.state == "ready"
    assert next_moves(player, challenge()) == ()


def test_undo_goes_back_to_the_throw_and_stays_there():
    player = offered()
    player.wait()
    for _ in [move for move in next_moves(player, challenge()) if move.startswith("scotch")]:
        player.tap("undo")
        if "answer 0" in player.actions():
            player.agree()
    player.device.run()
    assert player.state == "ready"
    assert saved(player).moves == challenge().moves


def test_a_setting_turns_it_off():
    player = offered()
    player.go("/settings")
    player.tap("setting auto_pass false")
    player = player.reloaded("/terror")
    assert player.state == "ready"
    assert next_moves(player, challenge()) == ()


def is_idle_for_a_casualty(view):
    return view.me.flipped and changes_no_prize(view, view.seat)


@pytest.mark.parametrize(
    ("wanted", "people"), [(is_idle_for_a_casualty, 1), (has_nothing_to_decide, 2)]
)
def test_a_casualty_is_always_asked_and_so_are_people_who_share_a_phone(wanted, people):
    record = challenge(wanted, people)
    assert next_moves(open_table(record), record) == ()


@pytest.mark.parametrize(
    ("season", "incident", "rules", "is_asked"),
    [
        (1, 2, {}, False),
        (1, 5, {}, True),
        (2, 2, {}, True),
        (3, 5, {}, False),
        (2, 5, {"martyr_bonus": "none"}, False),
        (2, 5, {"green_damage": 0, "red_damage": 0}, False),
        (3, 2, {"assist_value": 6}, True),
    ],
)
def test_a_player_is_asked_where_a_first_fall_may_pay(season, incident, rules, is_asked):
    table = Table(season=season, **rules).bid(on=incident, scotch="H 0", wolf="6 5", lloyd="6 4")
    assert table.deciders == ["scotch"]
    assert has_nothing_to_decide(table.view("scotch")) != is_asked
