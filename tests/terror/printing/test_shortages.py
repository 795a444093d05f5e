"""The box list's figures for how often assists and marker sets run short."""

from dataclasses import replace

import pytest

from pygames import registry
from pygames.core.messages import Translator, percent
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.play_games import DealBatch, play_batch
from pygames.lab.study import Variant, new_study
from pygames.lab.ui import needs
from pygames.terror.printing import shortages
from pygames.terror.printing.shortages import Shortages
from tests.fakes import FakeDevice, FakeStorage, FakeWorker, Player

SHORT_GAME = {"first_season": 3}


class WorkersDevice(FakeDevice):
    """A device that keeps its workers, and counts the pages that it shows."""

    def __init__(self, storage=None):
        super().__init__(storage)
        self.workers = []
        self.pages = 0

    def start_worker(self, on_answer, on_failure):
        self.workers.append(FakeWorker(self, on_answer))
        self.fail = on_failure
        return self.workers[-1]

    def show(self, page):
        self.pages += 1
        super().show(page)


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(shortages, "GAMES", 2)


@pytest.fixture
def device():
    return WorkersDevice()


def started(device, rules=SHORT_GAME):
    figures = Shortages(Player("/about", device).app, rules)
    figures.start()
    return figures


def measured(device, rules=SHORT_GAME):
    figures = started(device, rules)
    device.run()
    return figures


def is_playing(figures):
    return "still measuring" in str(figures.of_assists(0))


@pytest.mark.parametrize("rules", [{}, {"dummies": 1, "first_season": 2}])
def test_the_figures_are_those_of_the_labs_own_question(device, rules, monkeypatch):
    monkeypatch.setattr(shortages, "GAMES", 12)
    figures = measured(device, rules)
    study = replace(new_study("terror", 12, "box"), variants=(Variant(rules),))
    totals = play_batch(study, DealBatch(len(study.tables) - 1, 0, 12))
    lab = StudyFigures(study, [totals], tested=False)
    ours = {
        Cell("assist_shortage", 0, size, 0): figures.of_assists(int(size))
        for size in lab.measures["assist_shortage"].rows
    }
    ours[Cell("marker_shortage", 0, "", 0)] = figures.of_marker_sets(3)
    shares = {cell: told.values.get("share", "0%") for cell, told in ours.items()}
    assert shares == {cell: percent(lab.by_cell[cell].estimate.value) for cell in ours}
    assert len(set(shares.values())) > 2


@pytest.mark.parametrize(
    ("dummies", "games"),
    [
        (0, "five-player games"),
        (1, "games with 4 players and 1 dummy"),
        (2, "games with 3 players and 2 dummies"),
    ],
)
def test_the_sentences_name_the_table(device, dummies, games):
    figures = measured(device, SHORT_GAME | {"dummies": dummies})
    assert str(figures.of_marker_sets(0)) == f"Runs short in 100% of {games}."
    assert str(figures.of_assists(45)) == f"Never ran short in 2 {games}."
    assert str(figures.method()).endswith(f" 2 {games}.")


def test_the_method_names_the_bots_that_play(device):
    assert needs.largest_table("terror", {}, 1).tables == (("mixed:normal",) * 5,)
    assert "Normal bots of mixed styles" in str(started(device).method())


def test_the_sentences_are_in_japanese_too(device):
    assert Translator("ja")(measured(device).of_assists(0)) == "5人ゲームの100%で不足します。"


def test_the_page_is_drawn_once_when_the_games_end(device):
    figures = started(device)
    assert is_playing(figures)
    before = device.pages
    device.run()
    assert device.pages == before + 1
    assert not is_playing(figures)
    assert device.workers[0].stopped


def test_a_stop_ends_the_games_and_keeps_nothing(device):
    figures = started(device)
    figures.stop()
    device.run()
    assert device.workers[0].stopped
    assert is_playing(started(device))


def test_a_second_start_leaves_one_worker(device):
    started(device).start()
    assert [worker.stopped for worker in device.workers] == [True, False]


def test_a_failure_is_told_and_the_next_start_tries_again(device):
    figures = started(device)
    device.fail("out of memory")
    assert "could not be measured" in str(figures.of_marker_sets(3))
    assert device.workers[0].stopped
    figures.start()
    assert is_playing(figures)


def test_after_a_reload_the_same_rules_in_any_order_need_no_games(device):
    before = measured(device, {"first_season": 3, "dummies": 1})
    reloaded = WorkersDevice(device.storage)
    after = started(reloaded, {"dummies": 1, "first_season": 3, "skills": True})
    assert after.of_assists(2) == before.of_assists(2)
    assert not reloaded.workers


def test_other_bots_play_the_games_again(device, monkeypatch):
    measured(device)
    monkeypatch.setattr(registry.manifest("terror"), "bots_version", 99)
    assert is_playing(started(device))


def test_only_the_latest_results_are_kept(device, monkeypatch):
    monkeypatch.setattr(needs, "_MOST_KEPT", 2)
    drafts = [SHORT_GAME | {"dummies": count} for count in (2, 0, 1)]
    for rules in drafts:
        measured(device, rules)
    assert [is_playing(started(device, rules)) for rules in drafts] == [True, False, False]


def test_the_figures_are_shown_though_storage_is_blocked():
    assert not is_playing(measured(WorkersDevice(FakeStorage(blocked=True))))
