"""Studies are saved, extended and swept, and never mix two versions of the bots."""

import json
import re
from dataclasses import replace
from zlib import crc32

import pytest

from pygames import registry
from pygames.core.bots import LEVELS
from pygames.core.errors import RecordError
from pygames.lab.lineups import styled, usual_style
from pygames.lab.link import route_of
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.run import Run
from pygames.lab.saved_studies import SavedStudies
from pygames.lab.study import Study, Variant, new_study
from pygames.shell.storage.backup import write_backup
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.lab.test_screen import STUDY, saved_csv, shared_study

NAME = "Is an assist worth 2 too good a swap?"
#: When these games change, so have the bots: raise the game's bots_version, and add a line.
GAMES_OF = {("terror", 3): 1469493067, ("noir", 2): 1059008871}


def summaries(player):
    return SavedStudies(player.app.storage("terror")).summaries()


def action(player, word):
    return next(each for each in player.actions() if each.startswith(word))


def sweep(player, option):
    player.tap("choose_sweep")
    player.tap(f"sweep {option}")


def more(player, deals):
    player.app.tap(f"more {deals}", player.device.page.version)


def played(study):
    run = Run(study)
    while batch := run.next_batch(1):
        run.add_result(batch, play_batch(study, batch))
    return run


@pytest.fixture
def finished():
    player = Player(route_of(STUDY))
    player.tap("run")
    return player


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_bots_version_goes_up_when_a_bot_moves_differently(game):
    study = new_study(game, 1)
    bots = dict.fromkeys(styled(s, level) for s in ("", usual_style(game)) for level in LEVELS)
    study = study.with_tables([len(study.tables[0])], list(bots))
    tables = range(len(bots))
    moves = [play_game(study, table, 0, deal).moves for table in tables for deal in range(2)]
    assert crc32(json.dumps(moves).encode()) == GAMES_OF[game, study.bots_version]


def test_a_study_is_named_reopened_and_deleted(finished):
    figures = saved_csv(finished)
    finished.enter("rename", " <b>第1案 ")
    finished.go("/lab")
    finished.tap("run score", wait=False)
    finished.go("/lab")
    player = finished.reloaded()
    assert list(summaries(player)) == ["Is the winning score about 25?", "<b>第1案"]
    player.tap(f"open {'<b>第1案'.encode().hex()}")
    assert "<b>第1案" in player.text
    assert saved_csv(player) == figures
    for name, refusal in (("Is the winning score about 25?", "already"), (" ", "needs a name")):
        player.enter("rename", name)
        assert refusal in player.text
        assert len(summaries(player)) == 2
    player.go("/lab")
    player.tap(action(player, "delete"))
    assert len(summaries(player)) == 2
    player.tap("answer 0")
    assert list(summaries(player)) == ["<b>第1案"]


def test_more_games_are_added_to_those_played_and_the_link_gives_the_same_figures(finished):
    more(finished, 40)
    finished.wait()
    assert list(summaries(finished)) == [NAME]
    assert "160 games played" in finished.reloaded().text
    finished.tap("share")
    friend = Player(finished.device.clipboard.partition("#")[2])
    friend.tap("run")
    assert saved_csv(friend) == saved_csv(finished)
    assert summaries(friend)[NAME].study == replace(STUDY, deals=80, analysis_round=2)


def test_asking_for_more_deals_in_the_form_starts_another_analysis_round(finished):
    for tap in ("change", "games 50", "run"):
        finished.tap(tap)
    assert [each.study for each in summaries(finished).values()] == [
        replace(STUDY, deals=50, analysis_round=2)
    ]


def test_a_stopped_study_gives_no_findings():
    player = Player(route_of(replace(STUDY, deals=400)))
    player.tap("run", wait=False)
    while "Stopped" not in player.text:
        player.device.tick()
        if player.app._screen._page.run.games_done > 100:
            player.tap("stop")
    assert "Also found" not in player.text
    player.tap("details")
    assert "clearly" not in player.text


def test_a_tab_that_is_behind_does_not_overwrite_a_longer_run(finished):
    saved = SavedStudies(finished.app.storage("terror"))
    assert saved.save(NAME, played(replace(STUDY, deals=3))) == f"{NAME} (2)"
    assert saved.open(NAME).games_done == 80
    assert saved.save(NAME, Run(STUDY)) == f"{NAME} (3)"
    assert saved.find(STUDY) == NAME


@pytest.mark.parametrize(("seed", "left"), [(STUDY.seed, {"new": 80}), (99, {"new": 6, NAME: 80})])
def test_renaming_in_a_tab_that_is_behind_loses_no_games(finished, seed, left):
    saved = SavedStudies(finished.app.storage("terror"))
    saved.rename(NAME, "new", played(replace(STUDY, deals=3, seed=seed)))
    assert {name: each.games_done for name, each in summaries(finished).items()} == left


def test_two_studies_whose_long_name_is_cut_at_a_space_are_both_kept():
    saved = SavedStudies(Player("/").app.storage("terror"))
    for seed in (1, 2):
        saved.save("a" * 59 + " b", Run(replace(STUDY, seed=seed)))
    assert len(saved.summaries()) == 2


def test_studies_travel_in_a_backup_and_a_damaged_one_is_set_aside(finished):
    assert json.loads(write_backup(finished.app.library))["runs"][0]["name"] == NAME
    key = f"pygames:run:terror:{NAME}"
    text = finished.device.storage.get(key)
    finished.device.storage.set(key, text[:-40] + text[-30:])
    finished.go("/lab")
    player = finished.reloaded()
    assert not summaries(player)
    assert len(player.app.library.json_store.aside()) == 1


def test_an_older_link_opens_with_a_notice_and_is_played_by_these_bots():
    player = Player(route_of(replace(STUDY, other_bots_version=1)))
    assert "made with version 1 of the bots" in player.text
    assert shared_study(player) == STUDY
    assert "version 1" not in player.text


def test_the_run_that_an_earlier_release_left_opens_and_takes_no_new_games():
    old = played(replace(STUDY, deals=5)).to_data()
    old["study"] = {k: v for k, v in STUDY.to_data().items() if k not in ("bots", "look", "sweep")}
    player = Player("/", FakeDevice())
    player.app.autosave("lab:results", {"run": old, "topic": "answer", "table": 0})
    player.go("/lab")
    player.tap(action(player, "open"))
    assert "played by version 1" in player.text
    assert "Stopped at 10 of 80" in player.text
    player.tap("run")
    runs = [(each.study.bots_version, each.games_done) for each in summaries(player).values()]
    assert runs == [(STUDY.bots_version, 80), (1, 10)]
    with pytest.raises(RecordError, match="version 1"):
        play_batch(replace(STUDY, other_bots_version=1), DealBatch(0, 0, 1))


def test_a_sweep_plots_each_measure_against_the_values():
    player = Player(route_of(Study("terror", (Variant({"skills": False}),), (("random",) * 3,), 3)))
    sweep(player, "assist_value")
    sweep(player, "die_faces")
    study = shared_study(player)
    assert study.swept_values() == [8, 6, 10, 12]
    assert [variant.rules.keys() - {"die_faces"} for variant in study.variants] == [{"skills"}] * 4
    player.device.run()
    assert "Sweep: Faces of a die" in player.text
    player.tap("details")
    chart = player.html.split('data-measure="winning_score"')[1].split("</svg>")[0]
    assert re.findall(r">(\d+)</text>", chart)[:4] == ["6", "8", "10", "12"]
    assert re.findall(r'<circle cx="(\d+)', chart) == ["37", "12", "62", "87"]


def test_a_sweep_starts_from_the_rules_in_force_and_gives_them_back():
    study = replace(STUDY, variants=(Variant({"suit_values": "2 3 4 4 7"}),))
    player = Player(route_of(study))
    sweep(player, "suit_values")
    assert shared_study(player).swept_values()[:2] == ["2 3 4 4 7", "1 1 2 2 3"]
    player.tap("stop")
    player.tap("change")
    player.tap("sweep")
    assert shared_study(player) == study


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_option_can_be_swept_at_the_smallest_table(game):
    rules = registry.game(game)
    study = new_study(game, 1).with_tables(rules.seat_counts[:1], ["random"])
    for option in rules.options.all:
        assert len(study.with_sweep(option.name).checked().variants) > 1


def report(player):
    player.tap("report")
    return player.device.downloads[-1][1]


def test_stopping_on_the_way_to_more_games_leaves_the_finished_findings(finished):
    before, figures = report(finished), saved_csv(finished)
    more(finished, 40)
    for _ in range(3):
        finished.device.tick()
    finished.tap("stop")
    for player in (finished, finished.reloaded()):
        assert "those of the first 80 games" in player.text
        assert "Also found" in player.text
        assert re.sub(rb"<p>A run for more was stopped.*?</p>", b"", report(player)) == before
        assert b"of 160 games" in report(player)
        assert saved_csv(player) == figures
    finished.tap("run")
    assert "160 games played" in finished.text
    assert "those of the first" not in finished.text


@pytest.mark.parametrize("deals", [4, 80])
def test_compare_opens_a_finished_study_and_adds_nothing_to_it(finished, deals):
    finished.go(f"{route_of(replace(STUDY, deals=deals))}/run")
    assert "80 games played" in finished.text
    assert [each.study for each in summaries(finished).values()] == [STUDY]


def test_the_form_says_that_it_adds_to_a_saved_study(finished):
    for tap in ("change", "games 50", "run"):
        finished.tap(tap)
    assert "the rest are added to it" in finished.text


def test_a_sweep_gives_the_other_rule_sets_back():
    player = Player(route_of(STUDY))
    for option in ("die_faces", "skills"):
        sweep(player, option)
    player = player.reloaded()
    assert "get your other rule sets back" in player.text
    player.tap("sweep")
    assert shared_study(player) == STUDY


def test_each_saved_study_is_unpacked_once_however_many_there_are(monkeypatch):
    player = Player("/")
    for seed in range(140):
        SavedStudies(player.app.storage("terror"))._put(
            str(seed), Run(replace(STUDY, seed=seed)), seed
        )
    unpacked, from_data = [], Run.from_data
    monkeypatch.setattr(Run, "from_data", lambda data: unpacked.append(1) or from_data(data))
    for _ in range(3):
        player.go("/lab")
    assert len(unpacked) == 140


def test_a_study_that_does_not_fit_is_not_said_to_be_kept():
    player = Player(route_of(STUDY), storage=FakeStorage(capacity=0))
    player.tap("run")
    assert "kept on this device" not in player.text
    assert "lasts only while this tab is open" in player.text


def test_a_link_cannot_bring_an_endless_name():
    player = Player(route_of(replace(STUDY, variants=(Variant(name="x" * 100_000),))))
    assert "name of 100000 characters" in player.text
