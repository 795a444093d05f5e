"""The way from a study's answer to the next step and back, its time, and its report."""

import re
from dataclasses import replace

import pytest

from pygames import registry
from pygames.core.bots import BOT_LEVELS
from pygames.core.messages import Translator
from pygames.kit.rule_sets import RuleSet
from pygames.lab import duration
from pygames.lab.link import route_of
from pygames.lab.run import Run
from pygames.lab.saved_studies import SavedStudies
from pygames.lab.study import Study, Variant, new_study
from pygames.lab.totals import Totals
from pygames.lab.ui.device_speed import Stopwatch, seconds_for
from pygames.lab.ui.results import file_stem
from tests.fakes import Dom, Player
from tests.lab.test_answers import STATISTICS, made_up, wins
from tests.lab.test_screen import STUDY

RULES = {"assist_value": 3}
DETECTIVES = replace(new_study("terror", 200, "detectives"), variants=(Variant(RULES),))


def opened(study, values):
    """A player at the results of a study with made-up figures."""
    run = Run(study)
    run.table_totals = list(made_up(study, values).table_totals)
    player = Player("/")
    SavedStudies(player.app.storage(study.game)).save("Mine", run)
    player.go(f"{route_of(study)}/results")
    return player


def links(player):
    return [each["href"][1:] for each in Dom(player.html).elements if each["tag"] == "a"]


def back(player):
    return links(player)[0]


def next_step(player):
    (route,) = (link for link in links(player)[1:] if not link.startswith("/lab/tune"))
    return route


def more_buttons(player):
    return [action for action in player.actions() if action.startswith("more")]


@pytest.fixture
def wolf():
    return opened(DETECTIVES, lambda seats, _: wins(seats, wolf=0.2))


def test_a_study_opens_with_its_answer_and_one_chart_and_keeps_statistics_for_the_details(wolf):
    assert wolf.text.index("Wolf is too strong") < wolf.text.index("games played")
    assert wolf.html.count("<figure") == 1
    assert 'svg class="chart' not in wolf.html
    assert not STATISTICS.search(wolf.text)
    wolf.tap("details")
    assert STATISTICS.search(wolf.reloaded().text)


def test_the_question_is_shown_in_the_pages_language_whatever_the_study_is_named(wolf):
    question = "Are the five detectives equally strong?"
    assert question in wolf.text
    wolf.enter("rename", question)
    wolf.tap("setting language ja")
    assert question not in wolf.text


def test_games_that_cannot_tell_have_one_button_for_more_with_its_time():
    player = opened(DETECTIVES, lambda seats, _: wins(seats, wolf=0.04))
    assert "cannot tell yet" in player.text
    assert len(more_buttons(player)) == 1
    assert re.search(r"more deals\s+about \d+ minutes", player.text)


def test_identical_rule_sets_have_no_button_for_more():
    player = Player(route_of(replace(STUDY, variants=(Variant(), Variant()))))
    player.tap("run")
    player.tap("details")
    for topic in [action for action in player.actions() if action.startswith("topic")]:
        player.tap(topic)
        assert not more_buttons(player)
        assert "more deals" not in player.text


def test_the_next_step_opens_the_editor_at_the_options_with_the_studys_rules(wolf):
    study = wolf.device.address
    wolf.go(next_step(wolf))
    assert "reset assist_value" in wolf.actions()
    wolf.tap("set wolf_leads 4")
    for player in (wolf, wolf.reloaded()):
        elements = Dom(player.html).elements
        marked = [each["data-option"] for each in elements if "marked" in each.get("class", "")]
        assert marked == ["wolf_leads", "wolf_stand_points"]
        assert "role-wolf" in next(each for each in elements if "data-opens-at" in each)["class"]
        assert back(player) == study
    wolf.tap("share")
    assert "wolf_leads" not in wolf.device.clipboard


@pytest.mark.parametrize("origin", ["/", "/terror/new", "/lab/terror"])
def test_back_from_the_editor_leads_to_where_one_came_from(origin):
    player = Player("/about")
    player.go("/terror/draft")
    player.go(origin)
    player.go("/terror/draft")
    assert back(player) == origin
    assert back(player.reloaded()) == origin
    player.tap("set set_size 2")
    assert back(player.reloaded()) == origin
    editor = player.device.address
    player.tap("compare draft14", wait=False)
    player.go(editor)
    assert back(player) == origin
    assert back(player.reloaded(f"/terror/draft/{RuleSet('Sent').packed()}")) == "/terror/new"


def test_back_from_an_outlier_leads_to_the_study_as_it_was_left():
    player = Player(route_of(STUDY))
    for action in ("run", "details", "topic outliers"):
        player.tap(action)
    study = player.device.address
    player.tap("outlier 1 widest_margin")
    assert back(player) == study
    assert back(player.reloaded()) == study
    player.go(study)
    assert "outlier 1 widest_margin" in player.actions()


def test_the_next_step_of_noir_is_its_set_up_with_the_studys_rules_and_deck():
    study = replace(new_study("noir", 200), variants=(Variant({"victims": 3}, "reel"),))
    player = opened(study, lambda *_: {"results/won": 0.5, "results/madness": 0.5})
    results = player.device.address
    player.go(next_step(player))
    player.tap("rule leads 4")
    player = player.reloaded()
    assert back(player) == results
    player.tap("start")
    record = player.app.storage("noir").last_game()
    assert (record.rules, record.deck) == ({"victims": 3, "leads": 4}, "reel")


def test_the_next_step_of_a_study_of_cards_is_the_decks():
    study = new_study("noir", 200, "cards")
    player = opened(study, lambda *_: {"card_played/c01": 0.9, "card_played/c02": 0.1})
    player.go(next_step(player))
    assert player.device.address == "/noir/decks"


def test_every_button_that_starts_a_study_says_how_long_it_will_take():
    menu = Player("/lab")
    questions = [action for action in menu.actions() if action.startswith("run")]
    assert len(re.findall(r"about \d+ (seconds|minutes)", menu.text)) == len(questions)
    huge = new_study("terror", 20_000, "martyr").with_tables([3, 4, 5], ["normal", "hard"])
    assert re.search(r"Play 600,000 games\s+about \d+ (hours|days)", Player(route_of(huge)).text)
    editor = Player(f"/terror/draft/{RuleSet(rules=RULES).packed()}")
    assert re.search(r'compare draft14">.{0,80}about \d+ ', editor.html)


def test_a_question_that_has_its_answer_is_not_said_to_take_time():
    player = opened(new_study("terror", 200, "detectives"), lambda seats, _: wins(seats))
    player.go("/lab")
    assert player.text.count("Already played") == 1


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_table_has_a_shipped_time(game):
    measured = duration.shipped()["game_seconds"][game]
    assert list(map(int, measured)) == list(registry.game(game).seat_counts)
    assert all(tuple(levels) == tuple(BOT_LEVELS) for levels in measured.values())


def test_a_shorter_game_and_a_dummy_take_less_time():
    def work(rules):
        return duration.work(Study("terror", (Variant(rules),), (("hard",) * 4,), 1), [1])

    assert work({"first_season": 3}) == pytest.approx(work({}) / 3)
    assert work({"dummies": 2}) == pytest.approx(work({}) / 2, rel=0.05)


def test_the_estimate_follows_the_speed_that_this_device_measured():
    player = Player("/lab")
    run = Run(new_study("terror", 1000))
    work = duration.work(run.study, [100])
    stopwatch = Stopwatch(player.app, run)
    # The start, then 100 deals in 10 seconds twice, with a night's sleep between.
    for seconds, deals in ((3, 0), (10, 100), (30_000, 200), (10, 300)):
        player.device.now += seconds
        run.table_totals = [Totals(deals)]
        stopwatch.note_batch()
    stopwatch.save()
    assert seconds_for(player.reloaded().app, 6 * work) == pytest.approx(63)


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0, "5 seconds"),
        (72, "70 seconds"),
        (100, "2 minutes"),
        (8 * 3600, "8 hours"),
        (1e6, "12 days"),
    ],
)
def test_a_time_is_given_in_a_unit_that_suits_it(seconds, words):
    assert Translator("en")(duration.in_words(seconds)) == words


def test_the_report_has_the_name_and_the_changes_and_says_that_the_run_was_stopped():
    variants = (Variant(), Variant({"assist_value": 1, "set_size": 2}, name="Tame"))
    player = Player(route_of(replace(STUDY, variants=variants)))
    player.tap("run", wait=False)
    player.device.tick()
    player.tap("stop")
    player.enter("rename", "第1案 <b>/..")
    player.tap("report")
    name, data, _ = player.device.downloads[-1]
    assert name == "terror-第1案-b.html"
    assert "<h1>第1案 &lt;b&gt;/..</h1>" in data.decode()
    assert re.search("Tame.*Points for an assist: 1.*Cards in a set: 2", data.decode())
    assert re.search(r"stopped after \d+ of 80 games", data.decode())


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Is the martyr’s bonus too large?", "noir-Is-the-martyrs-bonus-too-large"),
        ('..\\..//CON:*?"<>|\u202eexe.', "noir-CON-exe"),
        ("???", "noir"),
        ("𠮷" * 60, "noir-" + "𠮷" * 48),
    ],
)
def test_any_name_gives_a_safe_file_name(name, stem):
    assert file_stem("noir", name) == stem
