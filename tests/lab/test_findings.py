from dataclasses import replace
from random import Random

import pytest

from pygames.core.messages import Translator
from pygames.kit.measures import Reading
from pygames.lab import stats
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.findings import Cell, Findings
from pygames.lab.study import Study, Variant
from pygames.lab.tally import Played, Tally
from pygames.lab.wording import Wording

RANDOM = ("random",) * 3
SAME_RULE_TWICE = Study("terror", (Variant(), Variant()), (RANDOM,), games=60)


def findings_of(study):
    tables = range(len(study.tables))
    return Findings(study, [play_batch(study, Batch(table, 0, study.games)) for table in tables])


def test_a_rule_against_itself_on_fresh_seeds_raises_one_false_alarm_in_twenty():
    def on_its_own_seed(study, table, variant, number):
        return play_game(replace(study, seed=2 * study.seed + variant), table, 0, number)

    p_values, studies_with_an_alarm = [], 0
    for seed in range(40):
        study = replace(SAME_RULE_TWICE, seed=seed, games=50)
        tally = play_batch(study, Batch(0, 0, study.games), on_its_own_seed)
        findings = Findings(study, [tally])
        tested = [(at, f.changed) for at, f in findings.figures.items() if f.changed]
        studies_with_an_alarm += any(claim.clear for _, claim in tested)
        for (name, _, row, _), _ in tested:
            sides = [tally.sums((variant, name, row)) for variant in (1, 0)]
            of_shares = findings.measures[name].unit == "share"
            change, p = stats.difference(*sides, of_shares=of_shares)
            if change.games >= stats.ENOUGH_GAMES and any(side.x for side in sides):
                p_values.append(p)
    assert 0.03 < sum(p < stats.ALPHA for p in p_values) / len(p_values) < 0.07
    assert studies_with_an_alarm <= 4


def test_a_rule_against_itself_on_the_same_deals_changes_nothing():
    findings = findings_of(SAME_RULE_TWICE)
    assert {figure.change.value for figure in findings.figures.values() if figure.change} == {0}


def test_pairing_finds_a_difference_that_is_small_beside_the_luck():
    study = replace(SAME_RULE_TWICE, variants=(Variant(), Variant({"assist_value": 1})))
    figure = findings_of(study).figures[Cell("winning_score", 0, "", 1)]
    (low, high), (change_low, change_high) = figure.estimate.interval, figure.change.interval
    assert figure.changed.clear and change_high < 0
    assert change_high - change_low < (high - low) / 2


def invented(*means):
    rng, tally = Random(0), Tally()
    for number in range(200):
        counts = [{"margin": {"": (mean + rng.randrange(5), 1)}} for mean in means]
        tally.add(number, [Played(Reading(count, {}), ()) for count in counts], ())
    return tally


@pytest.mark.parametrize(("hard", "variants"), [((5, 7), []), ((9, 11), [0]), ((5, 3), [1])])
def test_levels_disagree_on_a_figure_or_on_what_a_rule_does(hard, variants):
    study = SAME_RULE_TWICE.seated([3], ["normal", "hard"])
    findings = Findings(study, [invented(5, 7), invented(*hard)])
    assert [doubt.cell.variant for doubt in findings.disagreements] == variants
    lines = Wording(findings, Translator("en")).disagreements(findings.measures["margin"])
    assert len(lines) == len(variants)
    assert all("3 seats, normal" in line and "3 seats, hard" in line for line in lines)


def test_tables_of_different_sizes_are_expected_to_differ():
    study = SAME_RULE_TWICE.seated([3, 5], ["normal"])
    assert not Findings(study, [invented(5, 7), invented(20, 1)]).disagreements
