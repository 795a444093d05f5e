"""An episode's hints keep its goals within reach, or say why they do not."""

from dataclasses import replace

import pytest

from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.match.headless import play_out
from pygames.match.match import Match
from pygames.noir.bots import hard
from pygames.noir.casebook import hints
from pygames.noir.casebook.book import book
from pygames.noir.casebook.goals import Goal
from pygames.noir.rules.moves import Close, Play, Swap
from pygames.noir.rules.preview import PreviewState
from pygames.noir.view import view_of
from tests.noir.casebook.test_stories import first_table
from tests.noir.positions import FIVE_TYPES, table

PIECE = "person any any puzzle"
MISFIT = "monster collection collection"
#: Five leads that no case takes, while its last clue ends in an interview.
MISFITS = {"leads": "m1 m2 m3 m4 m5", **{f"m{n}": MISFIT for n in range(1, 6)}}


def hint(goals, state):
    return finish(hints.think(goals, view_of(state), Rng(0)))


def hard_advice(state):
    return finish(hard.think(view_of(state), Rng(0)))


def spends_the_expert(move):
    return isinstance(move, Swap) or (isinstance(move, Play) and move.key)


def is_lost(goal, position):
    """Whether the real rules show that the goal can no longer be met."""
    cannot_recover = goal.kind in ("turns", "victims", "expert", "short")
    return (cannot_recover or position.result == "won") and not goal.is_met(position)


def forfeited(goals, position, advice):
    """The goals that are lost by playing the advice and all of its follow-up moves."""
    end = PreviewState(position)
    for move in (advice.move, *advice.follow_ups):
        end = end.after(move)
    return [goal for goal in goals if is_lost(goal, end) and not is_lost(goal, position)]


@pytest.mark.parametrize("episode", book().values(), ids=book())
def test_the_first_hint_forfeits_no_goal(episode):
    state = first_table(episode)
    assert forfeited(episode.goals, state, hint(episode.goals, state)) == []


def follow_hints(episode, deal):
    """Play a whole game by hints, and check that each one owns up to what it forfeits."""

    def checked(view, rng):
        advice = yield from hints.think(episode.goals, view, rng)
        for goal in forfeited(episode.goals, view, advice):
            assert f"“{goal.words}”" in str(advice.reason)
            assert "gives up" in str(advice.reason)
        return advice

    return play_out(replace(episode.record, deal=deal, bot_seed=1), [checked])[1]


# Between them, these episodes have every kind of goal.
@pytest.mark.parametrize("number", ["1", "2", "4", "6", "9"])
def test_following_the_hints_earns_every_star(number):
    episode = book()[number]
    assert episode.stars(follow_hints(episode, episode.deal)) == [True] * 3


@pytest.mark.parametrize(("number", "deal"), [("3", 2), ("4", 4), ("6", 1), ("8", 2), ("9", 1)])
def test_hints_earn_the_stars_that_the_hard_bot_throws_away(number, deal):
    episode = book()[number]
    _, end = play_out(replace(episode.record, deal=deal, bot_seed=1), ["hard"])
    assert not all(episode.stars(end))
    assert all(episode.stars(follow_hints(episode, deal)))


def test_a_game_in_which_a_goal_slips_away_is_still_won():
    episode = book()["4"]
    assert episode.stars(follow_hints(episode, 2)) == [True, True, False]


def ready_to_win(rules=None, **spec):
    """A table on which closing the first case wins."""
    return table({"puzzles": 1, **(rules or {})}, [f"{FIVE_TYPES} a", ""], a=PIECE, **spec)


@pytest.mark.parametrize(
    ("goal", "spec"),
    [
        (Goal("six_types"), {}),
        (Goal("closings", 2), {}),
        (Goal("short", 5), {}),
        (Goal("haul", 2), {"b": "threat any any puzzle key"}),
        (Goal("madness", 0), {"madness": "f6"}),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
def test_a_win_that_misses_a_goal_is_put_off_and_the_hint_says_why(goal, spec):
    state = ready_to_win(**spec)
    assert forfeited([goal], state, hard_advice(state)) == [goal]
    advice = hint([goal], state)
    assert forfeited([goal], state, advice) == []
    assert f"You could win now, but you would miss the goal “{goal.words}”" in str(advice.reason)


def test_a_goal_that_is_lost_already_changes_nothing():
    state = replace(ready_to_win(), expert=False, turn=9)
    assert hint([Goal("expert"), Goal("turns", 8)], state) == hard_advice(state)


def locked_out(**spec):
    """A table on which only the expert can open the piece in the hand."""
    clues = FIVE_TYPES.replace("location", "last")
    cards = {"last": "location any interview", "a": PIECE, **MISFITS}
    return table({"puzzles": 1}, [clues], hand="a", **cards, **spec)


def test_the_expert_is_not_spent_to_win_sooner():
    state = locked_out()
    goals = [Goal("turns", 2), Goal("expert")]
    assert forfeited(goals, state, hard_advice(state)) == [Goal("expert")]
    advice = hint(goals, state)
    assert Goal("expert") not in forfeited(goals, state, advice)
    assert "gives up “Win within 2 turns”" in str(advice.reason)


def test_the_expert_is_spent_if_the_game_would_be_lost_and_the_hint_says_so():
    state = locked_out(victims_left=0, deck="f1 f2")
    advice = hint([Goal("expert")], state)
    assert forfeited([Goal("expert")], state, advice) == [Goal("expert")]
    assert "“Win without using the expert”, because chasing it would" in str(advice.reason)


def test_the_last_turn_of_the_par_is_used_to_win():
    state = replace(ready_to_win(), turn=8)
    advice = hint([Goal("closings", 2), Goal("turns", 8)], state)
    assert isinstance(advice.move, Close)
    assert "gives up “Close at least 2 cases, and win”" in str(advice.reason)


def test_a_hint_is_the_same_whatever_the_deal_still_holds(monkeypatch):
    episode = book()["1"]
    moves = episode.solution().moves[:10]

    def hint_with_deal(deal):
        monkeypatch.setitem(book(), "1", episode._replace(deal=deal, letters=""))
        match = Match(replace(book()["1"].record, moves=moves, bot_seed=deal))
        return finish(match.ask_for_hint(0))

    assert hint_with_deal(7) == hint_with_deal(episode.deal)
