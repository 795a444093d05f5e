from dataclasses import replace
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.kit.measures import Measurements
from pygames.lab import stats
from pygames.lab.figures import Cell, StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.sentences import level_disagreements
from pygames.lab.study import Study, Variant
from pygames.lab.totals import PlayedGame, Totals

RANDOM = ("random",) * 3
SAME_RULE_TWICE = Study("terror", (Variant(), Variant()), (RANDOM,), deals=60)


def figures_of(study):
    tables = range(len(study.tables))
    return StudyFigures(
        study, [play_batch(study, DealBatch(table, 0, study.deals)) for table in tables]
    )


def test_a_rule_against_itself_on_fresh_seeds_raises_one_false_alarm_in_twenty():
    def on_its_own_seed(study, table, variant, number):
        return play_game(replace(study, seed=2 * study.seed + variant), table, 0, number)

    p_values, studies_with_an_alarm = [], 0
    for seed in range(40):
        study = replace(SAME_RULE_TWICE, seed=seed, deals=50)
        totals = play_batch(study, DealBatch(0, 0, study.deals), on_its_own_seed)
        figures = StudyFigures(study, [totals])
        tested = [(at, f.change_test) for at, f in figures.by_cell.items() if f.change_test]
        studies_with_an_alarm += any(test.is_clear for _, test in tested)
        for (name, _, row, _), _ in tested:
            sides = [totals.sums((variant, name, row)) for variant in (1, 0)]
            of_shares = figures.measures[name].unit == "share"
            change, p = stats.difference(*sides, of_shares=of_shares)
            if change.games >= stats.ENOUGH_GAMES and any(side.x for side in sides):
                p_values.append(p)
    assert 0.03 < sum(p < stats.ALPHA for p in p_values) / len(p_values) < 0.07
    assert studies_with_an_alarm <= 4


def test_a_rule_against_itself_on_the_same_deals_changes_nothing():
    figures = figures_of(SAME_RULE_TWICE)
    assert {figure.change.value for figure in figures.by_cell.values() if figure.change} == {0}


def test_pairing_finds_a_difference_that_is_small_beside_the_luck():
    study = replace(SAME_RULE_TWICE, variants=(Variant(), Variant({"assist_value": 1})))
    figure = figures_of(study).by_cell[Cell("winning_score", 0, "", 1)]
    (low, high), (change_low, change_high) = figure.estimate.interval, figure.change.interval
    assert figure.change_test.is_clear
    assert change_high < 0
    assert change_high - change_low < (high - low) / 2


def invented(*means):
    rng, totals = Random(0), Totals()
    for number in range(200):
        counts = [{"margin": {"": (mean + rng.randrange(5), 1)}} for mean in means]
        totals.add(number, [PlayedGame(Measurements(count, {}), ()) for count in counts], ())
    return totals


@pytest.mark.parametrize(("hard", "variants"), [((5, 7), []), ((9, 11), [0]), ((5, 3), [1])])
def test_levels_disagree_on_a_figure_or_on_what_a_rule_does(hard, variants):
    study = SAME_RULE_TWICE.with_tables([3], ["normal", "hard"])
    figures = StudyFigures(study, [invented(5, 7), invented(*hard)])
    assert [disagreement.cell.variant for disagreement in figures.disagreements] == variants
    lines = level_disagreements(Labels(figures, Translator("en")), figures.measures["margin"])
    assert len(lines) == len(variants)
    assert all("3 seats, normal" in line and "3 seats, hard" in line for line in lines)


def test_tables_of_different_sizes_are_expected_to_differ():
    study = SAME_RULE_TWICE.with_tables([3, 5], ["normal"])
    assert not StudyFigures(study, [invented(5, 7), invented(20, 1)]).disagreements
