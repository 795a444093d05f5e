"""The rules page describes only what can happen under the draft in force."""

import pytest

from pygames.core.messages import Translator
from pygames.terror.manifest import MANIFEST
from tests.fakes import Dom

NO_DAMAGE = {"green_damage": 0, "red_damage": 0}


def page(rules):
    return " ".join(Dom(MANIFEST.rulebook(Translator("en"), rules)).words)


@pytest.mark.parametrize(
    ("rules", "impossible"),
    [
        ({"first_season": 3, "finale": "as_written"}, "builds sets"),
        ({"first_season": 3, "finale": "as_written"}, "Your sets"),
        ({"first_season": 3, "finale": "coop_only"}, "Otherwise it escapes"),
        ({"first_season": 3}, "martyr"),
        ({"first_season": 3}, "already holds its suit"),
        ({"action_cards": "0 1 2 3 4 5 6 7 8 9"}, "Hero Time"),
        ({"set_points": 0}, "Your sets"),
        ({"martyr_bonus": "none"}, "adds the bonus"),
        (NO_DAMAGE, "martyr"),
        (NO_DAMAGE, "cover"),
        (NO_DAMAGE, "Falls at"),
    ],
)
def test_what_cannot_happen_is_left_out(rules, impossible):
    assert impossible in page({})
    assert impossible not in page(rules)


def test_a_skill_that_cannot_come_into_play_says_so():
    assert "has no effect" not in page({})
    assert page({"action_cards": "0 1 2 3 4 5 6 7 8 9"}).count("has no effect") == 1
