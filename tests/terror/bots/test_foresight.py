"""What the table foretells of prizes, rivals and dice is what the engine then does."""

from itertools import product

import pytest

from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.match.analysis import JudgedDecision
from pygames.terror.bots.coach import COACH
from pygames.terror.bots.idle_dice import changes_no_prize, has_nothing_to_decide
from pygames.terror.bots.odds import outcomes
from pygames.terror.bots.prize_worth import worth
from pygames.terror.bots.reach import reach, rivals_of
from pygames.terror.game import GAME
from pygames.terror.rules import contest
from pygames.terror.rules.cards import still_held
from pygames.terror.rules.moves import Challenge
from tests.terror.reveals import decisions, reveals, season_end


def test_a_prize_is_worth_what_it_adds_at_the_seasons_end():
    kinds = set()
    for seed in range(40):
        for state, seat in decisions(seed, "second") + decisions(seed, "challenge")[::4]:
            before, _ = season_end(state, seat)
            for card in state.top + state.bottom:
                after, checks = season_end(state, seat, card)
                found = worth(GAME.view(state, seat), seat, card)
                assert found.total == after.total - before.total
                assert found.set_points == after.sets - before.sets
                assert found.escapes == (checks.get(card) is False)
                assert found.is_arrested == (checks.get(card) is True)
                kinds.add((found.escapes, found.is_arrested, found.completes_set))
    assert len(kinds) == 6


@pytest.mark.parametrize("seed", range(12))
def test_a_reach_is_exactly_the_powers_that_the_cards_held_can_give(seed):
    state, seat = decisions(seed, "second", usual=seed < 4)[-1]
    view = GAME.view(state, seat)
    hand = set(still_held(state.rules, view.me.first))
    for number in (1, 5):
        opened = {card: list(reveals(state, number, seat, card)) for card in hand}
        for card, states in opened.items():
            powers = {each.detectives[seat].powers[-1] for each in states}
            assert set(reach(view, seat, number, second=card).powers) == powers
        every = [each for states in opened.values() for each in states]
        for rival in rivals_of(view, seat):
            found = reach(view, rival, number)
            assert set(found.powers) == {each.detectives[rival].powers[-1] for each in every}
            assert found.may_be_hero == any(rival in each.heroes for each in every)
            assert found.is_hero == all(rival in each.heroes for each in every)


def changes_a_prize(state):
    """Try every gain of the challenger against every gain of those after him."""
    gains = {gain for _, gain, _ in outcomes(state.rules, "both", state.incident, 0)}
    before = contest.standings(state.detectives, state.incident, state.heroes)

    def places(added):
        standings = dict(before)
        for seat, gain in zip(state.waiting, added, strict=True):
            is_hero, power, tiebreak = before[seat]
            standings[seat] = (is_hero, power + gain, tiebreak)
        return tuple(contest.places(state.rules, standings))

    later = product(gains, repeat=len(state.waiting) - 1)
    return any(len({places((gain, *rest)) for gain in gains}) > 1 for rest in later)


def test_dice_are_called_idle_only_where_no_throw_changes_a_prize_and_nearly_always_there():
    asked = [each for seed in range(40) for each in decisions(seed, "challenge")]
    idle = [(state, seat) for state, seat in asked if not changes_a_prize(state)]
    called = [(s, seat) for s, seat in asked if changes_no_prize(GAME.view(s, seat), seat)]
    assert [each for each in called if each not in idle] == []
    assert len(called) > 0.95 * len(idle) > 30


def test_the_coach_finds_no_fault_with_a_pass_that_is_made_unasked():
    asked = [each for seed in range(8) for each in decisions(seed, "challenge", usual=True)]
    views = [GAME.view(state, seat) for state, seat in asked]
    passed = [view for view in views if has_nothing_to_decide(view)]
    assert len(passed) > 10
    assert not any(view.me.flipped for view in passed)
    for view in passed:
        verdict = finish(COACH.judge(view, Challenge(view.seat, "pass"), Rng(1)))
        assert JudgedDecision(0, verdict).severity is None
