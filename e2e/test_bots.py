"""Bots and coaches think the same in the browser's Python as in CPython."""

import pytest

from harness.thinker import think_through, whole_game
from harness.thinking_page import think_in_page, thinking_page
from pygames.core.bots import LEVELS
from pygames.registry import GAMES


@pytest.fixture(scope="module")
def tab(browser):
    with thinking_page(browser) as opened:
        yield opened


def assert_same_thoughts(tab, game, level, deal, moves):
    here = [note["thought"] for note in think_through(game, level, deal, moves)]
    there = [note["thought"] for note in think_in_page(tab, game, level, deal, moves)]
    assert len(here) >= 10
    assert there == here


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_level_gives_the_same_moves_and_reasons(tab, game, level):
    for deal in (1, 2):
        assert_same_thoughts(tab, game, level, deal, whole_game(game, "normal", deal))


def test_the_coach_of_24_gives_the_same_verdicts(tab):
    assert_same_thoughts(tab, "terror", "coach", 3, whole_game("terror", "easy", 3))
