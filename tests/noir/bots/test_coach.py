from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.bots.coach import COACH
from pygames.noir.game import GAME
from tests.noir.positions import FIVE_TYPES, table


def judge(state, text):
    return finish(COACH.judge(GAME.view(state, 0), GAME.parse(state, text), Rng(0)))


def test_throwing_away_a_won_game_costs_everything():
    state = table(
        {"puzzles": 1, "time_limit": 1},
        [f"{FIVE_TYPES} a"],
        victims_left=0,
        a="person any any puzzle",
        f1="person any any clock",
    )
    verdict = judge(state, "close v1")
    assert (verdict.best_chance, verdict.played_chance) == (1, 0)
    assert judge(state, "close v1 a").played_chance == 1


def test_any_move_can_be_judged_and_none_beats_the_best():
    costs = []

    def review(state, move):
        if state.deciders():
            verdict = judge(state, GAME.notation(state, move))
            assert 0 <= verdict.played_chance <= verdict.best_chance <= 1
            state.copy().apply(verdict.best.move)
            costs.append(verdict.best_chance - verdict.played_chance)

    play_out(Record("noir", deal=2, bot_seed=2), ["random"], before_move=review)
    assert min(costs) == 0
    assert max(costs) > 0.03
