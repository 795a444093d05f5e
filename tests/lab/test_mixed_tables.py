"""Tables whose bots take the game's characters in turn."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import pytest

from pygames.core.messages import Translator
from pygames.kit.measures import Measurements, win_count
from pygames.kit.rule_sets import RuleSet
from pygames.lab import duration, report
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.labels import Labels, table_name
from pygames.lab.link import route_of, study_in
from pygames.lab.plain_words import PlainWords
from pygames.lab.play_games import SEAT_WINS, DealBatch, play_batch, play_game
from pygames.lab.saved_studies import SavedStudies
from pygames.lab.sentences import level_disagreements
from pygames.lab.study import Study, Variant, comparison, new_study
from pygames.lab.totals import PlayedGame
from pygames.lab.tuning.link import goal_in
from pygames.lab.ui.own_game import start_own_game
from pygames.registry import GAMES
from tests.fakes import FakeDevice, Player

TERROR = GAMES["terror"]
CHARACTERS = set(TERROR.styles.characters)
EN = Translator("en")


def study_of(*tables, deals=100):
    return Study("terror", (Variant(),), tuple(tuple(each.split()) for each in tables), deals)


def seatings(study):
    return [study.record(0, 0, number).seats for number in range(study.deals)]


def shown_study(player):
    return study_in(player.device.route().split("/")[3])


def labels_of(study, winner=lambda table, number: number % 3):
    """Label a study of three seats whose games are made up."""

    def play(study, table, variant, number):
        wins = {str(seat + 1): win_count(seat == winner(table, number)) for seat in range(3)}
        return PlayedGame(Measurements({SEAT_WINS.name: wins}, {}), ())

    batches = [DealBatch(table, 0, study.deals) for table in range(len(study.tables))]
    return Labels(StudyFigures(study, [play_batch(study, each, play) for each in batches]), EN)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_each_character_has_each_detective_in_each_seat_equally_often(seats):
    tables = seatings(study_of("mixed:easy " * seats, deals=50))
    assert all(len({seat.style for seat in table} & CHARACTERS) == seats for table in tables)
    met = Counter((n, seat.role, seat.style) for table in tables for n, seat in enumerate(table))
    assert len(met) == seats * 5 * 5
    assert set(met.values()) == {2}


def test_every_three_characters_meet():
    tables = seatings(study_of("mixed:easy " * 3, deals=500))
    met = {frozenset(seat.style for seat in table) for table in tables}
    assert met == set(map(frozenset, combinations(CHARACTERS, 3)))


def test_no_character_keeps_meeting_one_rival_beside_a_named_one():
    """Four characters come round in 20 deals, and so do the detectives."""
    tables = seatings(study_of("gambler:hard" + " mixed:easy" * 4, deals=1000))
    assert all({seat.style for seat in table} == CHARACTERS for table in tables)
    met = {(first.role, second.role, second.style) for first, second, *_ in tables}
    assert len(met) == 5 * 4 * 4


def test_every_variant_and_level_has_the_same_characters():
    study = study_of("mixed:easy " * 4, "mixed:hard " * 4)
    study = replace(study, variants=(Variant(), Variant({"dummies": 1})))
    for number in range(30):
        styles = [seat.style for seat in study.record(0, 0, number).seats]
        assert [seat.style for seat in study.record(1, 1, number).seats] == [*styles[:3], ""]


def test_the_bots_that_play_are_those_of_the_record(monkeypatch):
    asked = set()

    def bot(style, level):
        asked.add(f"{style}:{level}")
        return TERROR.bot("easy")

    monkeypatch.setattr(TERROR.styles, "bot", bot)
    study = study_of("mixed:hard mixed:easy mixed:normal")
    play_game(study, 0, 0, 7)
    assert asked == {seat.styled_bot for seat in study.record(0, 0, 7).seats}


@pytest.mark.parametrize("question", TERROR.metrics().questions, ids=lambda each: each.name)
def test_every_question_is_asked_of_mixed_bots(question):
    study = new_study("terror", 1, question.name).checked()
    assert {bot for lineup in study.tables for bot in lineup[1:]} == {"mixed:normal"}
    assert study.answered_question == question.name
    assert study.has_first_bot == bool(question.first_bot)


def test_a_comparison_is_among_mixed_bots():
    study = comparison("terror", [RuleSet(), RuleSet("Mine", {"skills": False})])
    assert study.tables == (("mixed:normal",) * 4,)


def test_a_mixed_table_takes_as_long_as_its_level():
    mixed, plain = (study_of(f"{bot} " * 4) for bot in ("mixed:hard", "hard"))
    assert duration.work(mixed, [10]) == duration.work(plain, [10])


@pytest.mark.parametrize(
    ("bots", "name"),
    [
        ("mixed:normal " * 4, "4 seats, normal, mixed styles"),
        ("normal " * 4, "4 seats, normal"),
        ("bluffer:hard " * 3, "3 seats, bluffer (hard)"),
        ("worrier:easy mixed:easy mixed:easy", "worrier vs 2 easy, mixed"),
        ("worrier:hard mixed:easy mixed:easy", "worrier (hard) vs 2 easy, mixed"),
        ("hard mixed:easy mixed:easy", "hard vs 2 easy, mixed"),
        ("hard easy mixed:easy", "3 seats, hard, easy, mixed styles (easy)"),
    ],
)
def test_a_tables_name_says_who_sits_there(bots, name):
    assert table_name("terror", tuple(bots.split()), EN) == name


def test_sentences_tell_tables_of_one_level_apart():
    labels = labels_of(study_of("easy " * 3, "mixed:easy " * 3, "gambler:easy " * 3))
    assert list(map(PlainWords(labels).games, range(3))) == [
        "three-player games among easy bots",
        "three-player games among easy bots of mixed styles",
        "games at the table “3 seats, gambler (easy)”",
    ]


def test_a_seats_label_names_its_bot_once():
    labels = labels_of(study_of("worrier:easy mixed:easy mixed:easy"))
    cell = Cell(SEAT_WINS.name, 0, "1", 0)
    assert labels.label(cell, with_table=True) == "worrier vs 2 easy, mixed · Seat 1"
    assert labels.label(cell, with_table=False) == "Seat 1: worrier (easy)"


def test_the_lab_says_where_mixed_and_plain_bots_disagree():
    labels = labels_of(study_of("easy " * 3, "mixed:easy " * 3), lambda table, number: table)
    assert level_disagreements(labels, SEAT_WINS)[0].startswith("The tables disagree on Seat 1")


def test_the_answer_and_each_chart_of_a_report_name_the_mixed_table():
    study = study_of("mixed:easy " * 3, deals=2)
    labels = Labels(StudyFigures(study, [play_batch(study, DealBatch(0, 0, 2))]), EN)
    answer, *charts = report.to_html(labels).split('class="lab-panel"')
    assert "3 seats, easy, mixed styles" in answer.partition("<details")[0]
    assert {"3 seats, easy, mixed styles" in chart for chart in charts} == {True}


def test_a_mixed_first_seat_is_named_as_many_bots():
    labels = labels_of(study_of("mixed:hard easy easy"))
    subject = PlainWords(labels).subject(Cell(SEAT_WINS.name, 0, "1", 0))
    assert subject == "the win rate of the hard bots of mixed styles in seat 1"


def test_the_form_switches_between_mixed_and_plain():
    player = Player("/lab")
    player.tap("design")
    player.tap("level hard")
    assert shown_study(player).tables == (("mixed:normal",) * 4, ("mixed:hard",) * 4)
    player.tap("style ")
    player.tap("seats 3")
    assert {bot for lineup in shown_study(player).tables for bot in lineup} == {"normal", "hard"}
    player.tap("style mixed")
    assert shown_study(player).tables[0] == ("mixed:normal",) * 3


def test_random_bots_are_plain_and_the_form_stays_mixed():
    player = Player(route_of(new_study("terror", 50)))
    player.tap("level random")
    player.tap("level normal")
    assert shown_study(player).tables == (("random",) * 4,)
    assert "Random bots are always plain." in player.text
    player.tap("level easy")
    assert shown_study(player).tables[1] == ("mixed:easy",) * 4


def test_a_link_to_plain_bots_stays_plain():
    player = Player(route_of(study_of("normal " * 4)))
    player.tap("seats 3")
    assert shown_study(player).tables == (("normal",) * 3, ("normal",) * 4)


@pytest.mark.parametrize("style", sorted(CHARACTERS))
def test_each_character_can_take_the_first_seat(style):
    player = Player(route_of(new_study("terror", 50)))
    player.tap("choose_guest")
    player.tap(f"guest {style}")
    player.tap("level hard")
    assert shown_study(player).tables[1] == (f"{style}:hard", *["mixed:hard"] * 3)
    player.tap("choose_guest")
    player.tap("guest ")
    assert not shown_study(player).has_first_bot


def test_a_link_keeps_its_mixed_first_seat_when_it_is_changed():
    player = Player(route_of(study_of("mixed:hard easy easy")))
    player.tap("seats 4")
    assert shown_study(player).tables[1] == ("mixed:hard", "easy", "easy", "easy")


def test_a_search_is_among_mixed_bots_until_plain_ones_are_chosen():
    player = Player("/lab/tune")
    player.tap("level easy")
    assert goal_in(player.device.route().split("/")[4]).study.tables == (("mixed:easy",) * 4,)
    player.tap("style ")
    player.tap("seats 3")
    assert goal_in(player.device.route().split("/")[4]).study.tables == (("easy",) * 3,)


def test_noirs_form_has_no_styles():
    player = Player("/lab/noir")
    player.tap("design")
    assert "style" not in player.text.lower()
    assert shown_study(player).tables == (("normal",),)


@pytest.mark.parametrize(("bot", "styles"), [("mixed:easy", 2), ("last_minute_martyr:easy", 0)])
def test_a_player_meets_the_tables_characters(bot, styles):
    started = []
    shell = SimpleNamespace(device=FakeDevice(), start=started.append)
    start_own_game(shell, study_of(f"{bot} " * 3), 0, 0)
    person, *rivals = started[0].seats
    assert (person.bot, person.style) == ("", "")
    assert {seat.bot for seat in rivals} == {"easy"}
    assert len({seat.style for seat in rivals} - {""}) == styles


def test_a_stored_study_goes_on_with_the_characters_that_it_began_with():
    tables = seatings(study_of("mixed:easy " * 3))
    dealt = [" ".join(seat.style for seat in tables[number]) for number in (0, 5, 25)]
    assert dealt == [
        "worrier bluffer show_off",
        "bluffer show_off glory_seeker",
        "show_off gambler glory_seeker",
    ]


def test_a_saved_answer_among_plain_bots_is_kept_beside_the_mixed_one():
    plain = new_study("terror", 200, "score").with_tables([3, 4, 5], ["normal"])
    player = Player(route_of(plain))
    player.tap("run", wait=False)
    player.go("/lab")
    player.tap("run score", wait=False)
    player.go("/lab")
    summaries = SavedStudies(player.app.storage("terror")).summaries()
    assert {summary.study.tables[0][0] for summary in summaries.values()} == {
        "normal",
        "mixed:normal",
    }
