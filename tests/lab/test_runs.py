import csv
import io
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.messages import LANGUAGES, Translator
from pygames.lab import export, report, worker
from pygames.lab.figures import StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.run import Run
from pygames.lab.study import Study, Variant, new_study
from pygames.lab.totals import Totals
from pygames.match import headless
from pygames.noir.decks.built_in import FIRST_DECK

STUDY = Study("terror", (Variant(), Variant({"assist_value": 1})), (("random",) * 4,), deals=40)
QUESTIONS = [
    (game, q.name) for game in registry.GAMES for q in registry.manifest(game).metrics().questions
]


def test_batches_of_any_size_in_any_order_and_through_a_worker_add_up_the_same():
    run, batches = Run(STUDY), []
    while batch := run.next_batch(3):
        batches.append(batch)
    Random(0).shuffle(batches)
    for batch in batches:
        run.add_result(batch, Totals.from_json(worker.answer(worker.request(STUDY, batch))))
    assert run.finished
    assert run.table_totals == [play_batch(STUDY, DealBatch(0, 0, 40))]


def test_a_batch_that_was_taken_back_is_played_once():
    run = Run(replace(STUDY, deals=5))
    run.take_back(run.next_batch(1))
    numbers = []
    while batch := run.next_batch(1):
        numbers += range(batch.start, batch.stop)
    assert sorted(numbers) == [0, 1, 2, 3, 4]


def test_time_left_follows_each_tables_pace():
    run = Run(STUDY.with_tables([3, 4], ["random"]))
    run.add_result(DealBatch(0, 0, 10), Totals(deals=10, seconds=1))
    assert run.seconds_left(2) is None
    run.add_result(DealBatch(1, 0, 20), Totals(deals=20, seconds=10))
    assert run.seconds_left(2) == (3 + 10) / 2


def test_variants_share_their_luck_and_seating():
    one, other = (STUDY.record(0, variant, 7) for variant in (0, 1))
    assert replace(other, rules={}) == one
    assert one.deal != STUDY.record(0, 0, 8).deal != replace(STUDY, seed=1).record(0, 0, 8).deal


def test_detectives_take_every_seat_equally_often():
    seatings = (STUDY.record(0, 0, number).seats for number in range(20))
    taken = Counter((at, seat.role) for seats in seatings for at, seat in enumerate(seats))
    assert len(taken) == 4 * 5
    assert set(taken.values()) == {4}


def test_an_outlier_replays_to_its_value():
    outlier = play_batch(STUDY, DealBatch(0, 0, 40)).outliers[1, "highest_score"]
    state = headless.replay(replace(STUDY.record(0, 1, outlier.number), moves=outlier.moves))
    scores = [play_game(STUDY, 0, 1, n).measurements.outliers["highest_score"] for n in range(40)]
    assert max(registry.game("terror").outcome(state).scores) == outlier.value == max(scores)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"game": "chess"}, "terror, noir"),
        ({"games": 0}, "1 to"),
        ({"seed": -1}, "0 to"),
        ({"tables": []}, "1 to 12"),
        ({"tables": ["easy,easy"]}, "3, 4, 5"),
        ({"tables": ["easy,easy,boss"]}, "random, easy, normal, hard"),
        ({"variants": [{}] * 11}, "1 to 10"),
        (
            {
                "variants": [{"rules": {"dummies": 2}}],
                "tables": ["easy,easy,easy,easy", "easy,easy,easy"],
            },
            "dummies",
        ),
        ({"sweep": "luck"}, "assist_value"),
        ({"look": -1}, "look"),
        ({"variants": [{"rules": {"assist_value": 7}}]}, "0 to 6"),
        ({"question": "why"}, "assist"),
        ({"format": 2}, "newer"),
    ],
)
def test_a_study_that_cannot_be_played_is_refused_with_the_choices(change, told):
    with pytest.raises(RecordError) as refusal:
        Study.from_data(STUDY.to_data() | change)
    assert told in str(refusal.value)


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_every_ready_made_study_reports_every_figure_in_both_languages(game, question):
    study = new_study(game, 1, question).checked()
    assert Study.from_data(study.to_data()) == study
    study = study.with_tables([len(study.tables[0])], ["random"])
    figures = StudyFigures(study, [play_batch(study, DealBatch(0, 0, 2))])
    assert len(export.to_data(figures, 0)["figures"]) == len(figures.by_cell)
    for language in LANGUAGES:
        page = report.to_html(Labels(figures, Translator(language)))
        assert page.count('role="img"') == len(figures.measures)
        assert page.split('data-measure="')[1].startswith(study.focus[0])
        assert "<script" not in page
        assert "http" not in page


def test_names_stay_text_in_a_report_and_in_a_spreadsheet():

    name = "=1+1<img src=x>"
    rows = tuple(row | {"name": name} for row in FIRST_DECK.rows)
    study = Study("noir", (Variant({}, rows, name),), (("random",),), 2)
    figures = StudyFigures(study, [play_batch(study, DealBatch(0, 0, 2))])
    page = report.to_html(Labels(figures, Translator("en")))
    assert "<img" not in page
    assert "=1+1&lt;img" in page
    assert {row["deck"] for row in csv.DictReader(io.StringIO(export.to_csv(figures)))} == {
        "'" + name
    }


def test_a_run_stopped_before_any_game_still_reports():
    figures = StudyFigures(STUDY, Run(STUDY).table_totals)
    data = export.to_data(figures, 0)
    assert (data["games"], data["complete"], data["win_rate"]) == (0, False, [None] * 4)
    assert "0 deals" in report.to_html(Labels(figures, Translator("en")))
