"""What a study says: of a difference, of none, and of too few games."""

import re
from dataclasses import replace
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.kit.measures import Measurements, win_count
from pygames.lab import stats
from pygames.lab.answer import answer_of, findings
from pygames.lab.differences import differences, top_differences
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.readings import cell_of
from pygames.lab.run import Run
from pygames.lab.sentences import chart_sentences
from pygames.lab.stats import Estimate
from pygames.lab.study import Study, Variant
from pygames.lab.totals import PlayedGame, Totals
from pygames.terror.rules.skills import DETECTIVES
from tests.lab.test_figures import figures_of

STUDY = Study("terror", (Variant(), Variant({"wolf_leads": 0})), (("random",) * 4,), 50)
WOLF = Cell("detective_wins", 0, "wolf", 1)


def invented(deals, wolf, seed=0, start=0):
    """Wolf wins this often under each variant, and the others a quarter of their games."""
    totals = Totals()
    for number in range(start, deals):
        rng = Random(f"{seed} {number}")
        chances = ({**dict.fromkeys(DETECTIVES, 0.25), "wolf": chance} for chance in wolf)
        counts = ({d: win_count(rng.random() < each[d]) for d in each} for each in chances)
        totals.add(
            number, [PlayedGame(Measurements({"detective_wins": c}, {}), ()) for c in counts], ()
        )
    return totals


def top_findings(figures, language="en"):
    labels = Labels(figures, Translator(language))
    return findings(labels, answer_of(labels))


def on_wolf(study, totals):
    return next(differences(StudyFigures(study, [totals]), [WOLF]))


def sentences(study, totals, language="en"):
    labels = Labels(StudyFigures(study, [totals]), Translator(language))
    return chart_sentences(labels, labels.figures.measures["detective_wins"], [0])


def test_a_large_fall_on_few_deals_asks_for_more_games_and_they_mostly_settle_it():
    asked = settled = 0
    for seed in range(60):
        first = invented(50, (0.35, 0.10), seed)
        found = on_wolf(STUDY, first)
        assert found.kind != "small"
        if found.kind == "likely":
            longer = replace(STUDY, deals=50 + found.more_deals, analysis_round=2)
            asked += 1
            settled += on_wolf(longer, invented(longer.deals, (0.35, 0.10), seed)).kind == "clear"
    assert asked > 10
    assert settled / asked > 0.7


@pytest.mark.parametrize(
    ("language", "few", "none"),
    [("en", "Too few games", "No difference from A is larger than"), ("ja", "足りず", "あっても")],
)
def test_too_few_games_is_told_from_no_difference(language, few, none):
    change, _ = sentences(STUDY, invented(50, (0.25, 0.25)), language)
    assert few in change.text
    assert f"{change.more_deals:,}" in change.text
    assert change.more_deals >= 50
    change, _ = sentences(STUDY, invented(4000, (0.25, 0.25)), language)
    assert none in change.text
    assert not change.more_deals
    assert 1 < float(re.findall(r"\d\.\d", change.text)[0]) <= 5


def test_however_many_analysis_rounds_there_are_they_spend_no_more_than_one_alpha():
    assert 0.99 * stats.ALPHA < sum(map(stats.p_threshold, range(1, 1000))) < stats.ALPHA


def test_adding_games_until_something_is_clear_raises_few_false_alarms():
    def alarms(rounds):
        count = 0
        for seed in range(150):
            totals, heard = Totals(), False
            for analysis_round, deals in zip(rounds, (40, 80, 120, 160, 200, 240), strict=True):
                totals += invented(deals, (0.25, 0.25), seed, totals.deals)
                figures = StudyFigures(
                    replace(STUDY, analysis_round=analysis_round), [totals]
                ).by_cell.values()
                heard |= any(
                    c and c.is_clear for f in figures for c in (f.change_test, f.even_test)
                )
            count += heard
        return count

    assert alarms(range(1, 7)) <= 0.05 * 150 < alarms([1] * 6)


def test_only_deals_added_to_a_finished_run_start_another_analysis_round():
    run = Run(STUDY)
    run.extend(60)
    assert run.study.analysis_round == 1
    run.table_totals = [invented(60, (0.25, 0.25))]
    run.extend(100)
    assert (run.study.analysis_round, run.study.deals) == (2, 100)


def test_a_result_opens_with_different_findings_and_who_wins_is_in_its_answer():
    rules = {"skills_from": 1, "lloyd_insight": 3, "hibachi_wins_ties": True, "assist_value": 0}
    study = replace(STUDY, variants=(Variant(), Variant(rules)), deals=300)
    figures = figures_of(study)
    answer = answer_of(Labels(figures, Translator("en")))
    told = [cell_of(each) for each in answer.named]
    found = top_differences(figures, 2, told)
    assert [each.kind for each in found] == ["clear"] * 2
    assert "detective_wins" in {cell.measure for cell in told}
    assert len({cell.measure for cell in [*told, *(each.cell for each in found)]}) == 4
    for language, stop in (("en", "."), ("ja", "。")):
        assert [line[-1] for line in top_findings(figures, language)] == [stop] * 3


def test_a_question_that_compares_nothing_gives_its_figure_for_each_table():
    study = Study("terror", (Variant(),), (), 30, question="score")
    lines = top_findings(figures_of(study.with_tables([3, 4, 5], ["random"])))
    assert {re.search(r"(\w+)-player", line)[1] for line in lines} == {"three", "four", "five"}


def test_beside_a_dummy_an_even_share_is_that_of_those_who_can_win():
    study = replace(STUDY, variants=(Variant(), Variant({"dummies": 1})), deals=5)
    figures = figures_of(study)
    seats = figures.measures["seat_wins"]
    assert [figures.even_share(seats, 0, variant) for variant in (0, 1)] == [1 / 4, 1 / 3]
    assert Cell("seat_wins", 0, "4", 1) not in figures.by_cell
    before, after = (figures.by_cell[WOLF._replace(variant=variant)] for variant in (0, 1))
    assert after.change.value == pytest.approx(
        after.estimate.value - before.estimate.value - 1 / 12
    )


def test_a_result_leads_with_the_detective_whose_skill_was_changed():
    draft = Variant({"dokaben_toughness": 2, "assist_value": 0, "dummies": 1}, name="15")
    answer, *_ = top_findings(figures_of(replace(STUDY, variants=(Variant(), draft))))
    assert "Dokaben’s win rate" in answer
    assert "a fair share" in answer


def test_a_japanese_range_of_negative_numbers_has_no_dash_between_its_signs():
    labels = Labels(figures_of(replace(STUDY, deals=1)), Translator("ja"))
    margin = labels.figures.measures["margin"]
    assert labels.interval(margin, Estimate(-4, (-8.6, -0.4), 9)) == "(−8.60 から −0.40)"
    assert labels.interval(margin, Estimate(4, (0.4, 8.6), 9)) == "(0.40〜8.60)"
