from dataclasses import replace
from datetime import date, timedelta

import pytest

from build.train.winnable import packed
from pygames.core.record import Record
from pygames.match.play import play_out, replay
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.game import GAME
from tests.noir.positions import rows


@pytest.mark.parametrize("level", winnable.LEVELS)
def test_each_level_has_a_thousand_deals_of_three_grades(level):
    grades = [deal.grade for deal in winnable.deals(level)]
    assert len(grades) >= 1000
    assert all(grades.count(grade) >= 100 for grade in winnable.GRADES)


@pytest.mark.parametrize("level", winnable.LEVELS)
def test_solutions_win_with_the_cards_that_the_dealer_gives(level):
    for deal in winnable.deals(level)[::25]:
        solved = winnable.solution(
            Record("noir", dict(GAME.options.presets[level]), deal=deal.number)
        )
        state = GAME.start(solved)
        for text in solved.moves:
            move = GAME.parse(state, text)
            assert state.deciders() or move == GAME.chance(state, deal.number)
            state.apply(move)
        assert state.result == "won"


def test_a_solution_is_only_for_its_own_deal_rules_and_deck():
    numbers = [deal.number for deal in winnable.deals("normal")]
    record, _ = play_out(Record("noir", {"puzzles": 5}, deal=numbers[0], bot_seed=0), ["random"])
    assert replay(winnable.solution(record)).result == "won"
    for change in ({"deal": 0}, {"deal": None}, {"rules": {"puzzles": 4}}, {"deck": rows()}):
        assert winnable.solution(replace(record, **change)) is None
    assert not winnable.deals("nightmare")


def test_the_daily_case_goes_through_a_thousand_normal_deals():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(1000)]
    dailies = {winnable.daily(day.isoformat()) for day in days}
    assert dailies == {deal.number for deal in winnable.deals("normal")[:1000]}


def test_the_tool_packs_a_solution_into_the_line_that_it_came_from():
    number, _, letters = (FIRST_DECK.folder / "normal.txt").read_text().split()[:3]
    assert packed(winnable.solution(Record("noir", deal=int(number)))) == letters
