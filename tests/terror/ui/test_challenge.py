"""The challenge panel: each choice in words, and figures on demand."""

from dataclasses import replace

import pytest

from pygames.core.messages import Translator
from pygames.core.record import Seat
from pygames.kit.table import Scene
from pygames.terror.manifest import MANIFEST
from tests.shell.games import open_table, saved
from tests.terror.tables import Table
from tests.terror.ui.story import before, buttons, tap, words


def said(step):
    return list(buttons(before(step), "confirm option").values())


def test_each_choice_says_what_it_adds_what_it_may_win_and_what_it_risks():
    # 4 against 6, with the lower first card: second unless 3 or more are added.
    assert said("1.3") == [
        "Pass You finish 2nd Safe",
        "Green May add 1–2 power Wins no better place 38% risk of 1 damage",
        "Red May add 2–3 power 13% for 1st 38% risk: a casualty, out for the season",
        "Both May add 1–5 power 44% for 1st 38% risk: a casualty, out for the season",
    ]


def test_a_tie_is_told_from_a_place():
    # 0 against 3, with equal first cards. Both dice add 3 in 5 * 5 + 2 of 64 rolls, and more in 11.
    passing, green, red, both = said("2.2")
    assert "No prize as it stands" in passing
    assert "Cannot reach a prize" in green
    assert "13% for tied 2nd 25% risk of 2 damage" in red
    assert "17% for 2nd, 42% to tie" in both


def test_a_throw_under_full_cover_is_safe():
    assert all(choice.endswith("Safe") for choice in said("2.2 scotch"))


def test_a_throw_that_only_guards_a_place_says_so():
    table = Table("scotch wolf lloyd").bid(scotch="6 5", wolf="3 1", lloyd="1 3")
    seats = tuple(map(Seat, table.roles))
    page = MANIFEST.table().draw(Scene(table.view(), Translator("en"), seats, decider=1))
    assert page.count("Helps to hold your place") == 3


@pytest.mark.parametrize(
    ("step", "success", "damage", "fall"),
    [
        # Dokaben has no skill yet, so a failed red die fells him.
        ("1.3", "63 63 86", "38 38 61", "0 38 38"),
        ("2.1", "88 88 98", "0 13 13", "0 13 13"),
        ("2.2 scotch", "75 75 94", "0 0 0", "0 0 0"),
        ("2.2", "75 75 94", "25 25 44", "0 0 6"),
        # Dokaben has 1 damage of his 3.
        ("2.5", "38 38 61", "63 63 86", "0 63 63"),
    ],
)
def test_the_details_open_on_demand(step, success, damage, fall):
    player = before(step)
    assert "Any success" not in words(player)
    sheet = tap(player, *(action for action in player.actions() if "explain odds" in action))
    assert f"Any success 0 {success} Damage 0 {damage} Casualty 0 {fall} " in sheet.replace("%", "")


def test_a_throw_that_can_change_nothing_is_said_to_be_so_and_allowed():
    player = before("2.1")
    assert words(player).count("Wins no better place") == 3
    made = len(saved(player).moves)
    player.tap("confirm option red")
    assert saved(player).moves[made].endswith("challenge red")


def test_a_throw_that_can_only_trade_one_empty_rank_for_another_is_said_to_be_so():
    table = Table("scotch wolf lloyd hibachi").bid(
        scotch="6 5", wolf="6 4", lloyd="1 0", hibachi="0 0"
    )
    seats = tuple(map(Seat, table.roles))
    page = MANIFEST.table().draw(Scene(table.view(), Translator("en"), seats, decider=3))
    assert page.count("Cannot reach a prize") == 3


def test_a_hint_lights_one_choice_which_is_then_confirm():
    player = open_table(replace(saved(before("1.3")), hints=True, assisted=True))
    player.tap("hint")
    assert player.actions("data-play").count("confirm") == player.html.count("aria-current") == 1
    assert len(player.actions("data-play")) == 4
