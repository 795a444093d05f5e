from random import Random

import numpy as np
import pytest
from scipy import stats as scipy

from pygames.kit.measures import Measurements
from pygames.lab import stats, t_distribution
from pygames.lab.totals import PlayedGame, Totals


def sums_of(*variants):
    """Each variant is a list of (x, n), one a game."""
    totals = Totals()
    for number, counts in enumerate(zip(*variants, strict=True)):
        totals.add(number, [PlayedGame(Measurements({"m": {"": c}}, {}), ()) for c in counts], ())
    return [totals.sums((variant, "m", "")) for variant in range(len(variants))]


def plain(values):
    return [(value, 1) for value in values]


@pytest.mark.parametrize("freedom", [1, 2, 5, 29, 200, 9_999, 10**6])
def test_the_t_distribution_is_scipys(freedom):
    assert t_distribution.critical(freedom) == pytest.approx(scipy.t.ppf(0.975, freedom), abs=1e-5)
    for t in (0, 0.01, -0.7, 1.7, 1.96, 4.5, 12):
        expected = 2 * scipy.t.sf(abs(t), freedom)
        assert t_distribution.p_value(t, freedom) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("games", [2, 7, 500])
def test_a_mean_has_the_t_interval(games):
    rng = Random(games)
    values = [rng.randrange(20, 60) for _ in range(games)]
    estimate = stats.mean(*sums_of(plain(values)))
    assert estimate.value == pytest.approx(np.mean(values))
    expected = scipy.ttest_1samp(values, 0).confidence_interval()
    assert estimate.interval == pytest.approx(expected, rel=1e-5)


def test_a_mean_of_one_game_has_no_interval():
    assert stats.mean(*sums_of(plain([4]))) == (4, None, 1)


@pytest.mark.parametrize(("won", "games"), [(0, 50), (1, 50), (3, 9), (400, 1000), (50, 50)])
def test_a_share_has_wilsons_interval(won, games):
    estimate = stats.share(*sums_of(plain([1] * won + [0] * (games - won))))
    expected = scipy.binomtest(won, games).proportion_ci(method="wilson")
    assert estimate.interval == pytest.approx(expected, abs=1e-9)


def test_players_of_one_game_do_not_count_as_independent():
    together = stats.share(*sums_of([(4, 4)] * 30 + [(0, 4)] * 70))
    assert together == stats.share(*sums_of(plain([1] * 30 + [0] * 70)))


def test_a_difference_is_the_paired_t_test():
    rng = Random(1)
    before = [rng.randrange(60) for _ in range(80)]
    after = [value + rng.randrange(-3, 5) for value in before]
    base, sums = sums_of(plain(before), plain(after))
    estimate, p = stats.difference(sums, base, of_shares=False)
    expected = scipy.ttest_rel(after, before)
    assert estimate.interval == pytest.approx(expected.confidence_interval(), rel=1e-4)
    assert p == pytest.approx(expected.pvalue, rel=1e-4)


def test_a_difference_of_ratios_agrees_with_the_bootstrap():
    rng = np.random.default_rng(2)
    m = rng.integers(0, 6, 1500)
    n = m + rng.integers(0, 2, 1500)
    y = rng.binomial(m, 0.3)
    x = y + rng.binomial(n - y, 0.1)
    pairs = [list(zip(a.tolist(), b.tolist(), strict=True)) for a, b in ((y, m), (x, n))]
    base, sums = sums_of(*pairs)

    def change(x, n, y, m, axis):
        return x.sum(axis) / n.sum(axis) - y.sum(axis) / m.sum(axis)

    expected = scipy.bootstrap(
        (x, n, y, m), change, paired=True, n_resamples=2000, method="percentile", rng=rng
    ).confidence_interval
    estimate, _ = stats.difference(sums, base, of_shares=True)
    assert estimate.interval == pytest.approx(expected, abs=0.001)


def test_shares_that_never_differed_may_still_differ_a_little():
    base, sums = sums_of(plain([0] * 40), plain([0] * 40))
    estimate, p = stats.difference(sums, base, of_shares=True)
    assert p == 1
    assert estimate.interval[1] == pytest.approx(stats.share(sums).interval[1])


def test_none_of_a_few_is_not_clearly_less_than_some_of_many():
    base, sums = sums_of(plain([1] * 50 + [0] * 950), [(0, 0)] * 970 + [(0, 1)] * 30)
    assert stats.difference(sums, base, of_shares=True)[1] > 0.1


def test_few_games_make_no_difference_clear():
    base, sums = sums_of(plain([0] * 10), plain([1] * 10))
    assert stats.difference(sums, base, of_shares=True)[1] == stats.p_against_share(sums, 0.25) == 1


def test_a_share_is_tested_against_an_even_one_as_by_chi_squared():
    (sums,) = sums_of(plain([1] * 64 + [0] * 136))
    expected = scipy.chisquare([64, 136], [50, 150]).pvalue
    assert stats.p_against_share(sums, 0.25) == pytest.approx(expected, rel=1e-4)


def test_two_levels_are_compared_as_by_welch():
    rng = Random(3)
    samples = [[rng.randrange(50) + shift for _ in range(900)] for shift in (0, 1)]
    one, other = (stats.mean(*sums_of(plain(sample))) for sample in samples)
    expected = scipy.ttest_ind(*samples, equal_var=False).pvalue
    assert stats.p_between(one, other) == pytest.approx(expected, rel=0.02)


def test_holm_steps_down_and_keeps_the_order():
    assert stats.holm([0.04, 0.005, 0.03, 0.01, 0.9]) == pytest.approx(
        [0.09, 0.025, 0.09, 0.04, 0.9]
    )
    assert stats.holm([0.6, 0.7]) == [1, 1]
