"""Which puzzle comes next."""

import random

import pytest

from pygames.noir.puzzles.climb import next_puzzle
from pygames.noir.puzzles.listing import LEVELS, puzzles

WAYS = {"+": "flawless", "-": "solved"}


def level_after(solved):
    return LEVELS.index(puzzles()[next_puzzle(solved)].level)


def climbed(results):
    """The level of each puzzle that is offered to a player who always takes the next one."""
    solved, levels = {}, ""
    for result in results:
        levels += str(level_after(solved))
        solved[next_puzzle(solved)] = WAYS[result]
    return levels


@pytest.mark.parametrize(
    ("results", "levels"),
    [
        ("+++++++++++++++", "000111222333444"),
        ("+-+-++", "000001"),
        ("+++-++++", "00011112"),
        ("+++--++", "0001101"),
        ("++++++---+-", "00011122112"),
        ("-------------", "0000000000001"),
    ],
)
def test_flawless_solutions_climb_and_slips_hold_or_step_back(results, levels):
    assert climbed(results) == levels


def test_a_player_who_has_solved_hard_puzzles_is_not_sent_to_the_starters():
    tricky = [number for number, puzzle in puzzles().items() if puzzle.difficulty == 2]
    assert level_after(dict.fromkeys(tricky[:3], "flawless")) == 4


def test_a_flawless_solution_never_leads_down_and_a_slip_never_up():
    rng = random.Random(1)
    for _ in range(300):
        *earlier, last = rng.sample(sorted(puzzles()), rng.randrange(1, 25))
        solved = {number: rng.choice(["flawless", "solved", "solved"]) for number in earlier}
        assert level_after(solved | {last: "flawless"}) >= level_after(solved)
        assert level_after(solved | {last: "solved"}) <= level_after(solved)


@pytest.mark.parametrize("how", ["flawless", "solved"])
def test_every_puzzle_is_offered_once(how):
    solved = {}
    for _ in puzzles():
        solved[next_puzzle(solved)] = how
    assert solved.keys() == puzzles().keys()
    assert next_puzzle(solved) is None
