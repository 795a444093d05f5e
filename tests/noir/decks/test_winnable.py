from dataclasses import replace
from datetime import date, timedelta

import pytest

from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.letters import packed
from pygames.noir.game import GAME
from tests.noir.positions import dealt_fairly, rows
from tests.sizes import size


@pytest.mark.parametrize("level", winnable.LEVELS)
@pytest.mark.parametrize(("deck", "count"), [(None, 1000), ("reel", 400)])
def test_each_level_has_its_deals_in_three_grades(deck, count, level):
    difficulties = [deal.difficulty for deal in winnable.deals(level, deck)]
    assert len(difficulties) >= count
    assert all(
        difficulties.count(difficulty) >= count / 10 for difficulty in winnable.DEAL_DIFFICULTIES
    )


@pytest.mark.parametrize("level", winnable.LEVELS)
@pytest.mark.parametrize("deck", [deck.choice for deck in DECKS.values()])
def test_every_solution_wins_with_the_cards_that_the_dealer_gives(deck, level):
    rules = dict(GAME.options.presets[level])
    for deal in winnable.deals(level, deck)[:: size(usual=5, full=1)]:
        solved = winnable.solution(Record("noir", rules, deck=deck, deal=deal.number))
        assert dealt_fairly(solved).result == "won"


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
