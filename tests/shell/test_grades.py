"""Grades in place of the score, for new results and for those that an earlier release stored."""

import json

from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.noir.decks import winnable
from pygames.noir.options import LETTER_GRADES
from pygames.noir.rules.grade import grade
from tests.shell.games import open_table

WON = winnable.solution(Record("noir", deal=1))
LETTER = LETTER_GRADES[grade(replay(WON), 40)]


def without_grades(player, *, deleted):
    data = player.device.storage.data
    (key,) = (key for key in data if key.startswith("pygames:history:"))
    entry, totals = json.loads(data[key]), json.loads(data["pygames:statistics"])
    del entry["result"]["grade"], entry["result"]["case"], data["pygames:noir"]
    del totals["case_stars"], totals["cases_solved"], totals["tallies"][0]["best_grade"]
    data[key] = json.dumps({"format": 1, "result": entry["result"]} if deleted else entry)
    data["pygames:statistics"] = json.dumps(totals)
    return player


def last_cell(player):
    return player.reloaded("/").html.rpartition("<td>")[2].partition("<")[0]


def test_a_grade_is_shown_and_the_score_is_kept():
    player = open_table(WON)
    assert f"<b>{LETTER}</b>" in player.html
    assert last_cell(player) == LETTER
    history = player.reloaded("/history").text
    assert f"Grade {LETTER}" in history
    assert "Score" not in history
    assert [entry.result.score for entry in player.app.library.history.all()] == [5]


def test_an_old_result_is_graded_from_its_game():
    player = without_grades(open_table(WON), deleted=False)
    assert last_cell(player) == LETTER
    assert f"Grade {LETTER}" in player.reloaded("/history").text


def test_one_whose_game_was_deleted_still_counts_and_has_no_grade():
    player = without_grades(open_table(WON), deleted=True)
    (stats,) = player.reloaded("/").app.library.history.totals().level_stats.values()
    assert (stats.won, stats.best_score, last_cell(player)) == (1, 5, "–")
