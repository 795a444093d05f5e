"""What the player has typed, planned or been shown stays, and "saved" is said only when true."""

from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.record import Record
from pygames.kit.rule_sets import RuleSet
from pygames.noir.decks.files import write_deck
from pygames.terror.rules.position import Phase
from tests.fakes import Dom, FakeStorage, Player
from tests.shell.games import make_a_move, open_table, pick, resign, saved
from tests.shell.storage.games import deck

ALONE = Record("terror", seats=squad(3, level="easy"), deal=1, bot_seed=1, id="alone")


def fields(player):
    return [e.get("value") for e in Dom(player.html).elements if e["tag"] == "input"]


def test_a_draft_that_does_not_fit_is_not_called_saved_until_it_is():
    player = Player("/terror/draft", storage=FakeStorage(capacity=0))
    for name in ("Mine", "Again"):
        player.enter("name", name)
        player.tap("save")
        assert f"“{name}” is not saved" in player.text
        assert "save" in player.actions()
    player.device.storage.capacity = None
    player.tap("save")
    assert "“Again” is saved" in player.text
    assert "save" not in player.reloaded().actions()


def test_a_deck_that_does_not_fit_says_so_every_time():
    player = Player("/noir/new", storage=FakeStorage(capacity=0))
    for name in ("one.csv", "two.csv"):
        pick(player, "load_deck", write_deck(deck().rows), name)
        player.tap("keep")
        assert "lasts only while this tab is open" in player.text


@pytest.mark.parametrize(
    ("draft", "told"),
    [
        (RuleSet("x" * 41), "name of 41 characters, and the limit is 40"),
        (RuleSet(note="x" * 600_000), "note of 600000 characters, and the limit is 600"),
    ],
    ids=["name", "note"],
)
def test_a_drafts_link_keeps_to_the_limits_of_its_fields(draft, told):
    player = Player(f"/terror/draft/{draft.packed()}")
    assert told in player.text
    assert player.device.storage.data.keys() <= {"pygames:statistics"}


def test_a_long_draft_that_is_stored_or_has_been_numbered_still_opens():
    player, long = Player(), RuleSet("x" * 50, note="y" * 700)
    player.app.storage("terror").keep("rule_set", long.name, long.to_item())
    for draft in (long, RuleSet("x" * 40 + " (2)")):
        player.go(f"/terror/draft/{draft.packed()}")
        assert draft.name in fields(player)


@pytest.mark.parametrize("detour", [("mode bots", "mode friends"), ("count 3", "count 4")])
def test_names_outlast_a_change_of_mind_in_the_set_up(detour):
    player = Player("/terror/new")
    player.tap("mode friends")
    player.enter("name 3", "Daisuke")
    for action in detour:
        player.tap(action)
    assert "Daisuke" in fields(player)


def test_a_bot_starts_without_the_name_that_its_seat_kept():
    player = Player("/terror/new")
    player.tap("mode friends")
    player.enter("name 3", "Daisuke")
    for action in ("mode bots", "start"):
        player.tap(action)
    assert [seat.name for seat in saved(player).seats] == [""] * 4


def test_an_undone_placement_leaves_its_five_cards_on_the_table():
    player = open_table(replace(ALONE, assisted=True))
    make_a_move(player, Random(1))
    moves = saved(player).moves
    player.tap("undo")
    player = player.reloaded()
    player.tap("confirm")
    assert saved(player).moves == moves


def test_a_hint_leaves_the_players_own_plan_and_outlasts_a_reload():
    player = open_table(Record("noir", deal=1, bot_seed=1, id="noir", assisted=True))
    for action in ("plan", "just pass", "just pass", "plan"):
        player.tap(action)
    player.tap("hint")
    assert len(player.app.autosaved("move:noir")["memo"]["moves"]) == 2
    assert not player.app.autosaved("move:noir")["memo"]["hinted"]
    assert 'class="coach"' in player.html
    assert player.reloaded().html == player.html


@pytest.mark.parametrize("phase", [Phase.FIRST, Phase.STYLE])
def test_a_reload_in_the_middle_of_a_reveal_shows_the_rest_of_it(phase):
    def is_last_to_choose(state):
        return state.phase is phase and 0 in state.deciders() and len(state.deciders()) > 1

    player, rng = open_table(position(ALONE, is_last_to_choose)), Random(1)
    while not player.tap_any_play_button(rng, wait=False).startswith("confirm"):
        pass
    shown = player.device.announced[-1]
    again = Player("/terror", storage=FakeStorage(player.device.storage.data))
    assert shown in again.device.announced


def test_a_late_tap_on_skip_in_the_tutorial_reaches_nothing_else():
    def top_bar():
        elements = Dom(player.html.partition("</header>")[0]).elements
        return [element["data-act"] for element in elements if "data-act" in element]

    player = Player("/terror/tutorial")
    at_rest = top_bar()
    while "skip_all" not in player.actions():
        player.tap("show_me" if "show_me" in player.actions() else "next", wait=False)
        if "confirm" in player.actions():
            player.tap("confirm", wait=False)
        if "skip_all" not in player.actions():
            player.wait()
    assert top_bar() == at_rest


@pytest.mark.parametrize(
    ("route", "actions", "told"),
    [
        ("/history", ("ask_delete 0", "answer 0"), "taken off the table in another tab"),
        ("/terror/new", ("start",), "put a different game on the table"),
    ],
)
def test_another_tab_is_told_what_really_became_of_its_game(route, actions, told):
    player = open_table(ALONE)
    resign(player)
    other = player.reloaded(route)
    for action in actions:
        other.tap(action)
    player.app.signal("storage")
    assert told in player.text
