"""What the results say, on the page, in the report and in the CSV."""

import csv
import io
from dataclasses import replace
from functools import cache

import pytest

from harness.scribe import blank, sheet_taps
from pygames.cli.playtests import _bots
from pygames.core.messages import Translator
from pygames.match.headless import replay
from pygames.playtests import bots, findings
from pygames.playtests.feedback import Flag
from pygames.terror.game import GAME
from tests.playtests.people import game, lab_with, results, samples, sent
from tests.shell.games import open_table, played, saved
from tests.terror.companion.real_table import says, tap_all

EN = Translator("en")
COMMENT = '=cmd("x") <img src=x onerror=alert(1)>'


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(bots, "DEALS", 3)


@cache
def bots_run():
    deals = bots.DEALS
    bots.DEALS = 12
    try:
        return _bots(samples(game(1))[0])
    finally:
        bots.DEALS = deals


def winning_score(record):
    return max(GAME.outcome(replay(record)).scores)


def by_groups(groups, games=2, bot="easy"):
    numbers = range(1, groups * games + 1)
    return [sent(game(number, bot=bot), f"phone{number % groups}") for number in numbers]


def test_the_page_leads_with_peoples_score_and_then_adds_the_bots():
    received = by_groups(1, 3)
    mean = sum(winning_score(each.record) for each in received) / 3
    player = lab_with(*received)
    assert says(player, f"People won with {mean:.0f} points (3 games).")
    assert player.html.count("<circle") == 3
    assert not says(player, "Bots need")
    player.tap("bots")
    assert says(player.reloaded(), "(3 games). Bots need ")
    assert played(player) == 0


@pytest.mark.parametrize(
    ("groups", "which", "sentence"),
    [
        (1, slice(20), "nothing yet about other people"),
        (2, slice(20), "2 separate groups of people played them. That is too few"),
        (4, slice(20), "cannot be told with fewer than 5 groups"),
        (5, slice(20), "clearly lower than the bots’"),
        (5, slice(20, 60), "It cannot be told yet whether people differ"),
    ],
)
def test_it_claims_no_more_than_the_groups_of_people_allow(groups, which, sentence):
    games = sorted(map(game, range(1, 61)), key=winning_score)[which]
    received = (sent(each, f"phone{index % groups}") for index, each in enumerate(games))
    assert sentence in EN.sentences(findings.how_sure(results(*received, bots=bots_run())))


def test_groups_that_differ_widen_the_interval():
    games = sorted(map(game, range(1, 25)), key=winning_score)
    found = results(*(sent(each, f"phone{index // 8}") for index, each in enumerate(games)))
    figure = found.compare(findings.lead_measure(found))
    assert figure.interval[0] < figure.people.interval[0] - 5
    assert figure.interval[1] > figure.people.interval[1] + 5


@pytest.mark.parametrize("bot", ["gambler:normal", "show_off:normal", "easy"])
def test_the_nearest_bot_is_the_one_that_really_played(bot):
    found = results(*by_groups(1, 8, bot), bots=bots_run())
    assert bots.nearest_bot(bots.habits_in(found.by_game), found.bots) == bot


def test_it_says_how_people_play_unlike_the_bots():
    found = results(*by_groups(1, 8, "show_off:normal"), bots=bots_run())
    assert "Opening a season with Hero Time: people" in EN.sentences(
        findings.unlike_the_bots(found, EN)
    )


def test_habits_are_what_the_moves_say():
    moves = game(1).moves
    throws = sum(" challenge " in move for move in moves)
    passes = sum(move.endswith(" pass") for move in moves)
    habits = results(game(1)).counted[0].habits
    assert habits["throws"] == (throws, throws + passes)
    assert habits["both_dice"] == (sum(move.endswith(" both") for move in moves), throws)
    assert habits["dies"] == (sum(each.martyr for each in replay(game(1)).detectives), 4)


def test_a_score_sheet_gives_the_games_own_figures_as_far_as_it_can():
    player = open_table(blank(game(2), "score"))
    tap_all(player, sheet_taps(game(2)))
    of_sheet = results(saved(player)).by_game.cells
    of_game = results(game(2)).by_game.cells
    assert of_sheet == {key: of_game[key] for key in of_sheet}
    assert (0, "winning_score", "") in of_sheet
    assert (0, "fates", "casualty") not in of_sheet


def test_the_designer_changes_which_games_count_and_that_is_remembered():
    player = lab_with(sent(game(1)), sent(replace(game(2), assisted=True)))
    assert says(player, "The figures use 1 of 2 games. Not counted: 1 (with help).")
    tap_all(player, ["count assisted", "list"])
    assert says(player, "The figures use 2 of 2 games.")
    player.tap("leave_out 1")
    assert says(
        player.reloaded(), "The figures use 1 of 2 games. Not counted: 1 (left out by you)."
    )


def test_an_unfinished_game_that_counts_adds_only_to_the_habits():
    half = replace(game(2), moves=game(2).moves[:40])
    found = results(game(1), half, allowed=["unfinished"])
    assert found.by_game.sums((0, "winning_score", "")).games == 1
    assert found.by_game.sums((0, "habits", "throws")).games == 2


def with_feedback(**options):
    first = sent(
        game(1),
        seconds=1200,
        ratings={"fun": 5, "fair": 2},
        answers=(("Too long?", COMMENT),),
        flags=(Flag(14, COMMENT),),
    )
    return lab_with(first, sent(game(2), seconds=1800, ratings={"fun": 4}), **options)


def test_the_page_has_the_times_the_answers_and_the_flags_as_text():
    player = with_feedback()
    assert says(player, "A typical game took 25 minutes. The shortest took 20, and the longest 30")
    assert says(player, "Was it fun? 4.5 of 5 (2 answers)")
    assert player.text.count(COMMENT) == 2
    assert "<img" not in player.html


@pytest.mark.parametrize("moves", [20, None])
def test_a_flag_opens_the_review_at_its_move_and_back_leads_to_the_results(moves):
    player = lab_with(sent(replace(game(1), moves=game(1).moves[:moves]), flags=(Flag(14, "?"),)))
    address = player.device.address
    player.tap("review 1 14")
    screen = player.app._screen
    assert screen._analysis.stops[screen._at].moves == 14
    assert f'href="#{address}"' in player.html


def test_the_report_and_the_csv_hold_it_all_and_comments_stay_text():
    player = with_feedback()
    tap_all(player, ["bots", "report", "csv"])
    report, table = (data.decode("utf-8-sig") for _, data, _ in player.device.downloads)
    for words in ("Bots need", "plays most like them", "25 minutes", "Was it fun?", "&lt;img"):
        assert words in report
    assert "<img" not in report
    assert "/moves/14" in report
    rows = list(csv.DictReader(io.StringIO(table)))
    assert [row["text"] for row in rows if row["measure"] in ("answer", "flag")] == [
        f"'{COMMENT}"
    ] * 2
    assert {"finding", "habits", "seconds", "rating", "counted"} < {row["measure"] for row in rows}
    assert len({row["players"] for row in rows if row["measure"] == "winning_score"}) == 2


def test_every_measure_has_people_beside_the_bots_in_japanese_too():
    player = with_feedback(languages=["ja"])
    tap_all(player, ["bots", "measures"])
    assert player.html.count("data-measure=") > 25
    assert says(player, "人間")


def test_deleting_a_sample_asks_first_and_leaves_the_others():
    player = lab_with(sent(game(1)), sent(game(2)), sent(game(3, seats=3)))
    player.tap("delete")
    player.tap("answer 0")
    assert says(player, "Draft 14, 3 seats")
    assert not says(player, "4 seats")


def test_a_bots_win_is_never_told_as_peoples():
    seats = (game(1).seats[0], *(seat._replace(bot="easy") for seat in game(1).seats[1:]))
    player = lab_with(sent(replace(game(1), seats=seats)))
    tap_all(player, ["count bots", "measures"])
    assert "People won" not in player.text
    assert says(player, "The results include those of the bots at these tables.")
    assert says(player, "People, with the bots at their tables")


def test_two_games_are_too_few_to_name_the_nearest_bot():
    told = findings.unlike_the_bots(results(game(1), game(2), bots=bots_run()), EN)
    assert "It takes 3 games" in EN.sentences(told)
    assert "that plays most like them is" not in EN.sentences(told)
