"""The challenge panel: bars at a glance, and figures on demand."""

import re
from dataclasses import replace

import pytest

from pygames.core.messages import Translator
from pygames.core.record import Seat
from pygames.kit.table import Scene
from pygames.terror.manifest import MANIFEST
from tests.shell.games import open_table, saved
from tests.terror.tables import Table
from tests.terror.ui.story import before, buttons, tap, words


def bars(player):
    """For each choice: the classes and the width of each part of its bar."""
    parts = r'class="t-share ?([^"]*)" style="flex-grow:([\d.]+)"'
    found = re.findall(r'class="t-bar".*?</span>', player.html)
    return [{kind: float(width) for kind, width in re.findall(parts, bar)} for bar in found]


def test_a_bar_has_first_second_and_nothing():
    # 0 against 3, with equal first cards. Both dice add 3 in 5 * 5 + 2 of 64 rolls, and more in 11.
    assert bars(before("2.2")) == [
        {"": 1},
        {"": 1},
        {"place-2 tied": 1 / 8, "": 7 / 8},
        {"place-2": 11 / 64, "place-2 tied": 27 / 64, "": 26 / 64},
    ]
    # 4 against 6, with the lower first card: second unless 3 or more are added.
    assert bars(before("1.3"))[2:] == [
        {"place-1": 1 / 8, "place-2": 7 / 8},
        {"place-1": 28 / 64, "place-2": 36 / 64},
    ]


def test_a_screen_reader_hears_each_bar_and_all_see_the_risk():
    said = buttons(before("1.3"), "confirm option")
    assert said["confirm option pass"].endswith("2nd 100% Safe")
    assert said["confirm option red"].endswith("1st 13%, 2nd 88% Casualty 38%")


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


@pytest.mark.parametrize(("step", "moot"), [("1.3", False), ("2.2", False), ("2.1", True)])
def test_a_throw_that_can_change_nothing_is_said_to_be_so_and_allowed(step, moot):
    player = before(step)
    assert ("No throw can change your rank" in words(player)) == moot
    made = len(saved(player).moves)
    player.tap("confirm option red")
    assert saved(player).moves[made].endswith("challenge red")


def test_a_throw_that_can_only_trade_one_empty_rank_for_another_is_said_to_be_so():
    table = Table("scotch wolf lloyd hibachi").bid(
        scotch="6 5", wolf="6 4", lloyd="1 0", hibachi="0 0"
    )
    seats = tuple(map(Seat, table.roles))
    page = MANIFEST.table().draw(Scene(table.view(), Translator("en"), seats, decider=3))
    assert "No throw can reach 1st or 2nd" in page


def test_a_hint_lights_one_choice_which_is_then_confirm():
    player = open_table(replace(saved(before("1.3")), hints=True, assisted=True))
    player.tap("hint")
    assert player.actions("data-play").count("confirm") == player.html.count("aria-current") == 1
    assert len(player.actions("data-play")) == 4
