"""The bots' own quick arithmetic agrees with the rules."""

from itertools import product

import pytest

from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.odds import DICE, WAYS, most_power, outcomes
from pygames.terror.bots.situations import STEP, RivalSamples, bids, situations
from pygames.terror.bots.weights import EVEN_ODDS, power_of_two, trained
from pygames.terror.bots.winning import CERTAIN, win_chances
from pygames.terror.game import GAME
from pygames.terror.options import HERO, Rules
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.incident import reveal
from pygames.terror.rules.moves import Challenge
from pygames.terror.rules.position import Phase
from pygames.terror.rules.skills import NO_SKILL, printed_skill
from tests.any_rules import any_rules


def test_dice_odds():
    one = WAYS // 64
    assert outcomes(Rules.of({}), "red", 5, 0) == (
        (40 * one, 0, 2),
        (16 * one, 2, 0),
        (8 * one, 3, 0),
    )
    assert outcomes(Rules.of({}), "both", 1, 1)[0] == (one, 0, 2)
    for faces, dice, incident, cover in product((6, 8, 10, 12), DICE, range(1, 6), range(3)):
        results = outcomes(Rules.of({"die_faces": faces}), dice, incident, cover)
        assert sum(ways for ways, _, _ in results) == WAYS


def test_odds_are_powers_of_two():
    for hundredths in range(-1000, 1000, 7):
        assert power_of_two(hundredths) / EVEN_ODDS == pytest.approx(
            2 ** (hundredths / 100), rel=0.005
        )
    assert power_of_two(-(10**9)) > 0


def test_with_nothing_left_open_the_highest_scores_share_the_win():
    chances = win_chances([3000, 2900, 3000], [0, 0, 0])
    assert [chance / CERTAIN for chance in chances] == pytest.approx([0.5, 0, 0.5], abs=0.001)


@pytest.mark.parametrize("hero_leads", [False, True])
@pytest.mark.parametrize("dead_heat", ["next_is_second", "both_lost"])
def test_a_sampled_situation_is_what_the_rules_would_make_of_it(hero_leads, dead_heat):
    rng = Rng(0)
    for turn in range(1500):
        size, column = 3 + turn % 3, rng.choice((0, 4))
        rules = any_rules(GAME, size, rng) | {"hero_leads": hero_leads, "dead_heat": dead_heat}
        state = GAME.start(Record("terror", rules, GAME.seats(size, turn)))
        state.season, state.incident, state.top, state.bottom = 3, column, ("R2",) * 5, ("B2",) * 5
        for d in state.detectives:
            d.skill = NO_SKILL if d.dummy else printed_skill(state.rules, d.role)
            d.leads_left, d.powers = rng.below(d.skill.leads + 1), (0,) * column
            d.first, d.second = (
                (rng.choice((1, 3, HERO)),) * 5,
                (rng.choice((0, 1, 2, 3, 4, 9, HERO)),) * 5,
            )
        view = GAME.view(state, 0)
        _, *others = [
            bids(view, n, column, d.second[:1])[0] for n, d in enumerate(state.detectives)
        ]
        gains = [rng.below(most_power(state.rules) + 1) * (not d.dummy) for d in state.detectives]
        rival_bids = [(entry, STEP * gain) for entry, gain in zip(others, gains[1:], strict=True)]
        card, heroes = state.detectives[0].second[0], sum(entry.hero for entry in others)
        found = situations(view, column, [card], RivalSamples([rival_bids], [heroes]))
        ((barred, to_first, to_second),) = found[card]
        heard = []
        reveal(state, heard.append)
        assert barred == (0 in heard[0].barred)
        standings = {
            seat: (hero, power + gains[seat] * (seat not in heard[0].barred), opening)
            for seat, (hero, power, opening) in GAME.view(state, 0).standings().items()
        }
        places = contest.places(state.rules, standings)
        placed = [(place, len(seats) > 1) for place, seats in enumerate(places) if 0 in seats]
        reach = 0 if barred else 2 * gains[0]
        gaps = enumerate((to_first, to_second))
        assert placed == [(place, reach == gap) for place, gap in gaps if reach >= gap][:1]


@pytest.mark.parametrize("finale", ["settle", "coop_only", "as_written"])
def test_the_last_forecast_is_the_final_score(finale):
    checked = 0
    for deal in range(40):
        last = []

        def note(state, move, last=last):
            if (state.season, state.incident) == (3, 5) and isinstance(move, Challenge):
                last[:] = [GAME.view(state, 0)]

        record = Record("terror", {"finale": finale}, GAME.seats(4, deal), deal=deal, bot_seed=0)
        _, end = play_out(record, ["easy"] * 4, before_move=note)
        assert end.phase is Phase.OVER
        for view in last:
            for seat, (before, after) in enumerate(
                zip(view.detectives, end.detectives, strict=True)
            ):
                if seat in end.takers[-1] and before.present and after.present:
                    prize = view.prizes(5)[end.takers[-1].index(seat)]
                    final = scoring.score(end.rules, after).total
                    assert Forecast(view, trained()).outlook(seat, prize) == 100 * final
                    checked += 1
    assert checked > 30
