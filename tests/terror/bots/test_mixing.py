"""The bots of 24 vary their placements. build/measure/terror_best_reply.py measures how soundly."""

from collections import Counter

import pytest

from build.measure._matches import share_of_win
from build.measure.terror_ladder import TIED_DRAFTS
from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.terror.bots import rival_samples, second_mix
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.later_seasons import LaterSeasons
from pygames.terror.bots.regrets import Regrets
from pygames.terror.bots.season_plan import SeasonPlan
from pygames.terror.bots.weights import trained
from pygames.terror.game import GAME
from pygames.terror.options import HERO
from pygames.terror.rules.position import Phase
from tests.terror.bots.test_bots import advice, decisions, new


@pytest.mark.parametrize(("level", "most"), [("easy", 0.35), ("normal", 0.35), ("hard", 0.25)])
def test_no_set_of_first_cards_is_the_rule(level, most):
    sets = Counter()
    for deal in range(300):
        state = GAME.start(new(deal))
        state.apply(GAME.chance(state, deal))
        sets[tuple(sorted(advice(level, state, deal % 4, deal).move.cards))] += 1
    assert len(sets) >= 10
    assert max(sets.values()) <= most * 300
    assert 30 < sum(count for cards, count in sets.items() if HERO in cards) < 270


def second_placements(deal):
    """The state before anybody has placed second cards, in each season of a game."""
    asked = decisions(new(deal), ["normal"] * 4)
    states = [state for state, _ in asked if state.phase is Phase.SECOND]
    return [state for state in states if not any(d.second for d in state.detectives)]


def test_regret_matching_finds_the_even_mix_of_hide_and_seek():
    # One seat gains if its 1 meets the other's 1, and that one loses as much.
    seeker, hider = Regrets((0, 0, 0, 0, 1)), Regrets((0, 0, 0, 0, 1))
    stakes = (100, 100, 200, 200, 200)
    rng = Rng(0)
    for _ in range(600):
        sought, hidden = seeker.draw_evenly(4, rng), hider.draw_evenly(4, rng)
        for mix, own, other, sign in ((seeker, sought, hidden, 1), (hider, hidden, sought, -1)):
            met = [sum(column) for column in zip(*other, strict=True)]
            mix.learn(own, [{0: 0, 1: sign * n * s} for n, s in zip(met, stakes, strict=True)])
    places = Counter(hider.draw(rng).index(1) for _ in range(7000))
    assert [places[at] / 1000 for at in range(5)] == pytest.approx([2, 2, 1, 1, 1], abs=0.3)


def gain_of_a_best_reply(state, placed):
    """What the best second cards bring each seat beyond its own, if it knows all of ``placed``."""
    gains = []
    for seat, own in placed.items():
        plan = SeasonPlan(Forecast(GAME.view(state, seat), trained()))
        finish(plan.weigh_incidents(200, Rng(seat), placed))
        best = plan.values_of(finish(plan.best_placement()))[0]
        gains.append(best - sum(plan.values_of(cards)[0] for cards in own) / len(own))
    return sum(gains) / len(gains)


def test_knowing_how_the_hard_bot_mixes_is_worth_little():
    states = second_placements(1) + second_placements(2)

    def usual_gain(level):
        gains = []
        for state in states:
            placed = {
                seat: [advice(level, state, seat, seed).move.cards for seed in range(40)]
                for seat in state.waiting
            }
            gains.append(gain_of_a_best_reply(state, placed))
        return sum(gains) / len(gains)

    assert usual_gain("hard") < 65 < usual_gain("normal")


def test_a_hard_bots_second_cards_do_not_depend_on_who_worked_out_the_mixes():
    state = second_placements(3)[1]
    first, *_, last = state.waiting
    second_mix._last.clear()
    alone = [advice("hard", state, last, seed) for seed in range(5)]
    second_mix._last.clear()
    state.apply(advice("hard", state, first).move)
    assert [advice("hard", state, last, seed) for seed in range(5)] == alone


def test_outlooks_that_are_kept_between_decisions_are_those_worked_out_afresh():
    def outlooks(view):
        forecast = Forecast(view, trained())
        seats = range(len(view.detectives))
        return [forecast.outlook(s, "R3", falls) for s in seats for falls in (False, True)]

    asked = [each for deal in range(4) for each in decisions(new(deal), ["random"] * 4)]
    views = [GAME.view(state, seat) for state, seat in asked]
    kept = list(map(outlooks, views))
    for view, expected in zip(views, kept, strict=True):
        LaterSeasons.of.cache_clear()
        assert outlooks(view) == expected


def test_the_hard_bot_holds_its_own_where_nearly_every_incident_is_a_dead_heat():
    rules = TIED_DRAFTS["nine 9s"]
    assert sum(share_of_win("hard", "normal", 4, rules, deal) for deal in range(40)) > 10


def test_a_hard_bot_that_falls_early_in_every_sample_still_has_a_reason(monkeypatch):
    state = second_placements(4)[0]
    monkeypatch.setattr(rival_samples, "_after_damage", lambda alive, *_: [0] * len(alive))
    rival_samples._known_prospects.cache_clear()
    second_mix._last.clear()
    reason = advice("hard", state, 0).reason
    rival_samples._known_prospects.cache_clear()
    second_mix._last.clear()
    assert reason.key == "terror.reasons.second_best"
