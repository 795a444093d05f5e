import csv
import io
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames import registry
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.lab import export
from pygames.lab.figures import StudyFigures
from pygames.lab.link import route_of, study_in
from pygames.lab.play_games import DealBatch, play_batch
from pygames.lab.study import Study, Variant
from pygames.match import headless
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.records import record_from_json
from tests.fakes import FakeDevice, FakeWorker, Player
from tests.shell.games import under_review

STUDY = Study(
    "terror", (Variant(), Variant({"assist_value": 1})), (("random",) * 3,), 40, 7, "assist"
)
PACKED = route_of(STUDY).rpartition("/")[2]


def shared_study(player):
    player.tap("run", wait=False)
    player.tap("share", wait=False)
    return study_in(player.device.clipboard.rpartition("/")[2])


def saved_csv(player):
    player.tap("csv")
    return player.device.downloads[-1][1].decode("utf-8-sig")


def whole_csv(study):
    return export.to_csv(StudyFigures(study, [play_batch(study, DealBatch(0, 0, study.deals))]))


@pytest.fixture
def finished():
    player = Player(route_of(STUDY))
    player.tap("run")
    return player


def test_one_tap_starts_a_question_and_leaving_stops_its_workers():
    player = Player("/lab")
    player.tap("run assist", wait=False)
    assert (player.state, player.device.awake) == ("busy", True)
    player.go("/lab/noir")
    player.device.run()
    assert not player.device.awake
    assert "run levels" in player.actions()
    player.tap("game terror")
    assert "Stopped at 0 of 400" in player.text


def test_stopping_keeps_what_is_done_and_going_on_ends_as_if_unbroken():
    player = Player(route_of(STUDY))
    player.tap("run", wait=False)
    for _ in range(3):
        player.device.tick()
    assert "seconds left" in player.text
    assert "There is no answer until" in player.text
    player.tap("stop")
    player.device.run()
    games = {int(row["games"]) for row in csv.DictReader(io.StringIO(saved_csv(player)))}
    assert 0 < max(games) < 40
    assert f"Stopped at {2 * max(games)} of 80" in player.text
    player.tap("run")
    assert saved_csv(player) == whole_csv(STUDY)
    assert player.device.announced[-1] == "80 games played"
    assert "Also found" in player.text


def test_a_failed_worker_is_reported_and_the_run_can_be_taken_up_again():
    class FailsOnce(FakeDevice):
        failed = False

        def start_worker(self, on_answer, on_failure):
            if not self.failed:
                self.failed = True
                self.schedule(0, lambda: on_failure("out of memory"), draw=True)
            return FakeWorker(self, on_answer)

    player = Player(route_of(STUDY), FailsOnce())
    player.tap("run")
    assert "out of memory" in player.text
    player.tap("run")
    assert "out of memory" not in player.text
    assert saved_csv(player) == whole_csv(STUDY)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["terror", "noir"])
def test_every_measure_is_under_some_topic_with_its_figures(game, language):
    seats = [3, 4] if game == "terror" else [1]
    study = Study(game, (Variant(), Variant()), (), 2).with_tables(seats, ["random"])
    player = Player(route_of(study), languages=[language])
    player.tap("edit 1")
    player.tap("close_sheet")
    player.tap("run")
    player.tap("details")
    shown = set()
    for topic in [action for action in player.actions() if action.startswith("topic")]:
        player.tap(topic)
        for action in [action for action in player.actions() if action.startswith("figures")]:
            player.tap(action)
            assert "<table" in player.html
            player.tap("close_sheet")
            shown.add(action.split()[1])
    assert shown == {
        "seat_wins",
        *(measure.name for measure in registry.manifest(game).metrics().measures),
    }


def test_the_form_builds_the_study_that_the_link_holds():
    player = Player("/lab")
    for action in ("design", "seats 5", "level easy", "level normal", "games 50", "add"):
        player.tap(action)
    player.tap("rule 1 finale coop_only")
    player.tap("close_sheet")
    player.tap("choose_guest")
    player.tap("guest last_minute_martyr")
    player.enter("seed", "-1")
    player.tap("run")
    assert "Seed cannot be “-1”" in player.text
    assert "share" not in player.actions()
    player.enter("seed", "１２")
    assert "Seed cannot be" not in player.text
    tables = tuple(("last_minute_martyr:easy", *["mixed:easy"] * rivals) for rivals in (3, 4))
    variants = (Variant(), Variant({"finale": "coop_only"}))
    assert shared_study(player) == Study("terror", variants, tables, 50, 12)


def test_the_last_size_level_and_rule_set_stay():
    player = Player(route_of(STUDY))
    for action in ("seats 3", "level random", "remove 0"):
        player.tap(action)
    assert "remove 0" not in player.actions()
    assert shared_study(player) == replace(STUDY, variants=STUDY.variants[1:])


def test_a_players_deck_is_compared_and_travels_in_the_link():
    rows = FIRST_DECK.rows[:-3]
    player = Player("/lab/noir")
    player.app.storage("noir").keep("deck", "<b>mine", rows)
    player.tap("design")
    player.tap("add")
    player.tap("deck 1 0")
    player.tap("close_sheet")
    assert "<b>mine" in player.text
    assert shared_study(player).variants == (Variant(), Variant({}, rows, "<b>mine"))


def test_an_outlier_opens_as_a_whole_game_and_the_results_are_still_there(finished, monkeypatch):
    opened, results = [], finished.device.address
    monkeypatch.setattr(finished.app, "review", opened.append)
    finished.tap("details")
    finished.tap("topic outliers")
    finished.tap("outlier 1 widest_margin")
    assert opened[0].rules == {"assist_value": 1}
    assert headless.replay(opened[0]).over
    finished.go("/")
    finished.go(results)
    assert "80 games played" in finished.text
    assert "outlier 0 comeback" in finished.actions()
    assert "outlier 0 comeback" in finished.reloaded().actions()


def test_an_outlier_is_still_shown_after_a_reload(finished):
    finished.tap("details")
    finished.tap("topic outliers")
    finished.tap("outlier 1 widest_margin")
    assert under_review(finished.reloaded()).rules == {"assist_value": 1}


def test_a_run_cut_off_by_a_reload_goes_on_to_the_same_figures():
    player = Player(route_of(STUDY))
    player.tap("run", wait=False)
    for _ in range(5):
        player.device.tick()
    player.app.signal("hidden")
    again = player.reloaded()
    assert "Stopped at" in again.text
    assert "Stopped at 0" not in again.text
    again.tap("run")
    assert saved_csv(again) == whole_csv(STUDY)


def test_a_half_filled_form_outlasts_a_reload_and_a_visit_to_the_menu():
    player = Player("/lab")
    for action in ("design", "seats 5", "games 50"):
        player.tap(action)
    form = player.html
    assert player.reloaded().html == form
    player.go("/lab")
    player.tap("design")
    assert player.html == form


def test_a_question_with_other_rules_is_a_study_of_ones_own():
    player = Player(route_of(STUDY))
    assert "Is an assist worth 2" in player.text
    player.tap("edit 1")
    player.tap("rule 1 skills false")
    player.tap("close_sheet")
    player.tap("run")
    assert "Is an assist worth 2" not in player.text
    assert str(Message("lab.words.own_study")) in player.text


def test_playing_with_these_rules_seats_one_person(finished):
    finished.tap("details")
    finished.tap("play 1")
    record = record_from_json(finished.device.storage.get("pygames:terror"))
    assert record.rules == {"assist_value": 1}
    assert [seat.bot for seat in record.seats] == ["", "random", "random"]


def test_a_link_of_the_first_release_still_opens():
    text = (
        b'{"format":1,"game":"terror","question":"assist","tables":["random,random,random"],'
        b'"variants":[{"rules":{}},{"rules":{"assist_value":1}}],"games":40,"seed":7}'
    )
    assert study_in(urlsafe_b64encode(zlib.compress(text)).decode() + ").") == replace(
        STUDY, other_bots_version=1
    )


def test_a_link_that_is_cut_or_unpacks_to_too_much_is_refused():
    assert "cut short" in Player(f"/lab/study/{PACKED[:-9]}").text
    bomb = urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    assert "1 MB" in Player(f"/lab/study/{bomb}").text


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["noir", "easy", "rules", "deck"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["rules", "deck"]), inner),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(sorted(STUDY.to_data())), JSON)
def test_a_damaged_study_loads_whole_or_gives_our_own_error(name, value):
    try:
        study = Study.from_data(STUDY.to_data() | {name: value})
    except PygamesError:
        return
    assert play_batch(replace(study, other_bots_version=None), DealBatch(0, 0, 1)).deals == 1
