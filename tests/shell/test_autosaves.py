"""Work in progress outlasts a reload and a visit to another screen."""

from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.record import Record
from pygames.terror.rules.position import Phase
from tests.fakes import FakeStorage, Player
from tests.faults import fault
from tests.shell.games import make_a_move, open_table, pick, saved

ALONE = Record("terror", seats=squad(3, level="easy"), deal=5, bot_seed=5, id="alone")
FRIENDS = replace(ALONE, seats=squad(3, people=3))


def visited_rules(player):
    here = player.device.address
    player.go("/terror/rules")
    player.go(here)
    return player


AWAY = pytest.mark.parametrize("away", [Player.reloaded, visited_rules])


def styling(start):
    return position(start, lambda state: state.phase is Phase.STYLE and state.waiting[0] == 0)


@AWAY
@pytest.mark.parametrize(
    ("record", "taps"),
    [
        (ALONE, ["card 3", "card 8", "slot 0"]),
        (styling(ALONE), ["style 0 stand"]),
        (Record("noir", deal=5000, bot_seed=1, id="solo"), ["just pass"]),
    ],
    ids=["placing", "styling", "noir"],
)
def test_a_half_made_move_comes_back(away, record, taps):
    player = open_table(record)
    blank = player.html
    for tap in taps:
        player.tap(tap)
    chosen = player.html
    assert away(player).html == chosen != blank


@AWAY
def test_among_people_it_comes_back_only_behind_the_curtain(away):
    player = open_table(FRIENDS)
    curtain = player.html
    for tap in ("lift", "card 3", "card 8"):
        player.tap(tap)
    chosen, player = player.html, away(player)
    assert player.html == curtain
    player.tap("lift")
    assert player.html == chosen
    make_a_move(player, Random(1))
    player.tap("lift")
    assert "played" not in player.html


def test_a_hinted_move_stays_lit():
    player = open_table(replace(ALONE, assisted=True))
    player.tap("hint")
    assert "confirm" in player.reloaded().actions()


def test_a_half_made_move_is_not_put_into_another_game():
    player = open_table(ALONE)
    player.tap("card 3")
    player.go("/terror/new")
    player.tap("start")
    assert "card 3" in player.actions()


@AWAY
def test_the_set_up_of_24_comes_back(away):
    player = Player("/terror/new")
    for tap in ("mode friends", "count 5", "preset fair", "more", "hints on"):
        player.tap(tap)
    player.enter("name 1", "葵")
    player.enter("deal", "42")
    for tap in ("edit dokaben", "player dokaben hard", "more"):
        player.tap(tap)
    filled = player.html
    player = away(player)
    player.tap("more")
    assert player.html == filled


@AWAY
def test_the_set_up_of_noir_comes_back(away):
    player = Player("/noir/new")
    pick(player, "load_deck", fault("quoted-word.tsv"), "mine.tsv")
    for tap in ("keep", "level veteran", "deal numbered"):
        player.tap(tap)
    player.enter("number", "123")
    player.tap("rule victims 4")
    player = away(player)
    player.tap("start")
    game = saved(player, "noir")
    assert (game.deal, game.rules["victims"], game.rules["long_case"]) == (123, 4, 7)
    assert game.deck


def test_a_move_in_another_tab_leaves_the_set_up_alone():
    other = Player("/noir/deal/5000")
    player = Player("/noir/new", storage=other.device.storage)
    player.tap("level veteran")
    make_a_move(other, Random(1))
    visited_rules(player).tap("start")
    assert saved(player, "noir").rules["long_case"] == 7


@AWAY
@pytest.mark.parametrize(
    ("game", "taps", "first", "later"),
    [
        ("terror", ["next", "show_me", "confirm"], "Lesson 1", "Lesson 3"),
        ("noir", ["show_me", "confirm"] * 5 + ["next_lesson"], "1/5", "2/5"),
    ],
)
def test_a_lesson_goes_on_where_it_was_and_can_be_started_over(away, game, taps, first, later):
    player = Player(f"/{game}/tutorial")
    for tap in (*taps, "show_me"):
        player.tap(tap)
    reached = player.html
    player = away(player)
    assert player.html == reached
    assert later in player.text
    player.tap("again")
    player.agree()
    assert first in player.reloaded().text


def test_without_storage_an_autosave_still_outlasts_another_screen():
    player = Player("/terror/new", storage=FakeStorage(blocked=True))
    player.tap("count 5")
    assert "edit dokaben" in visited_rules(player).actions()


@pytest.mark.parametrize("damage", [("card", "slot"), ('"3"', '"99"'), ("{", "")], ids=str)
def test_a_damaged_autosave_is_dropped(damage):
    player = open_table(ALONE)
    blank = player.html
    player.tap("card 3")
    data = player.device.storage.data
    data["pygames:draft:move:terror"] = data["pygames:draft:move:terror"].replace(*damage)
    assert player.reloaded().html == blank


def test_back_closes_a_sheet_and_answers_nothing():
    player = open_table(ALONE)
    player.tap("hint")
    player.back()
    assert 'role="dialog"' not in player.html
    assert not saved(player).assisted


@pytest.mark.parametrize("then", [lambda p: p.go("/about"), lambda p: p.tap("deal any")])
def test_an_error_goes_with_its_cause(then):
    player = Player("/noir/new")
    for tap in ("deal numbered", "start"):
        player.tap(tap)
    assert "is not a deal number" in player.text
    then(player)
    assert "is not a deal number" not in player.text
