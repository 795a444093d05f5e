"""The coach of 24. build/measure/terror_coach.py measures how true its chances are."""

import pytest

from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.terror.bots.coach import COACH
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Challenge
from pygames.terror.rules.position import Phase
from tests.terror.bots.test_bots import advice, decisions, last_challenge, new


def judge(state, seat, move, seed=0):
    return finish(COACH.judge(GAME.view(state, seat), move, Rng(seed)))


def loss(verdict):
    return verdict.best_chance - verdict.played_chance


def test_the_last_throw_is_judged_exactly():
    verdict = judge(last_challenge(()), 0, Challenge(0, "pass"))
    assert verdict.best.move.dice in ("red", "both")
    assert verdict.best_chance == pytest.approx(5 / 8, abs=0.002)
    assert verdict.played_chance == pytest.approx(0, abs=0.002)


def test_it_judges_any_move_and_finds_fault_with_random_play():
    rng, losses = Rng(0), {}
    for deal in (3, 4):
        for state, seat in decisions(new(deal, 3), ["random"] * 3):
            verdict = judge(state, seat, GAME.random_move(state, seat, rng))
            assert 0 <= verdict.played_chance <= verdict.best_chance <= 1
            losses.setdefault(state.phase, []).append(loss(verdict))
            state.apply(verdict.best.move)
    for phase in (Phase.FIRST, Phase.SECOND, Phase.CHALLENGE):
        assert max(losses[phase]) > 0.05


def test_its_own_advice_is_no_blunder_under_other_samples():
    for state, seat in decisions(new(5), ["normal"] * 4)[::2]:
        best = judge(state, seat, GAME.random_move(state, seat, Rng(0))).best.move
        assert loss(judge(state, seat, best, seed=1)) < 0.02


def test_second_cards_that_a_hint_may_give_are_never_faulted():
    state, seat = next(e for e in decisions(new(6), ["normal"] * 4) if e[0].phase is Phase.SECOND)
    hints = {advice("hard", state, seat, seed).move for seed in range(40)}
    assert len(hints) > 3
    assert {loss(judge(state, seat, move)) for move in hints} == {0}
