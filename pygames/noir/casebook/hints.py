"""The hints of an episode: the hard bot's best plan among those that keep to the goals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.noir.bots.branches import after_move
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.coach import win_chance
from pygames.noir.bots.hard import advice
from pygames.noir.bots.model import Model
from pygames.noir.bots.search import Plan, best_of, best_plan, finished_plans
from pygames.noir.bots.weights import trained
from pygames.noir.casebook.goal_judge import GoalJudge, moves_needed
from pygames.noir.casebook.goals import Goal
from pygames.noir.rules.legal import best_close
from pygames.noir.rules.steps import Step
from pygames.noir.view import View

#: If only one goal can be kept, it is the earlier one here: the surer star.
_SUREST_FIRST = ("expert", "short", "victims", "turns", "madness", "haul", "six_types", "closings")
#: Any other goal can be kept for as long as the game is not lost.
_LOST_BY_WAITING = ("turns", "victims")
#: A goal is given up only if it leaves less than this chance of a win.
_NEARLY_LOST = 0.1
#: With a win in sight that misses the goal, less risk is taken.
_LIKELY_LOST = 0.5
#: The goal must also leave less than this share of the chance that the hard bot has without it.
_TOO_COSTLY = 0.6


def think(goals: Sequence[Goal], view: View, rng: Rng) -> Thinking[Advice]:
    """Advise a move that keeps every goal within reach, or else say which one it gives up."""
    now = _model_of(view)
    in_reach = [goal for goal in goals if moves_needed(goal, view, now) is not None]
    in_reach.sort(key=lambda goal: _SUREST_FIRST.index(goal.kind))
    usual = yield from best_plan(view)
    too_low = _LIKELY_LOST if usual.end.won else _NEARLY_LOST
    least_chance = min(too_low, _TOO_COSTLY * win_chance(view, usual))
    risky: set[Goal] = set()
    for count in range(len(in_reach), 0, -1):
        for kept in combinations(in_reach, count):
            plan = yield from _plan_keeping(kept, view, usual)
            if plan and _chance_of_any_win(view, plan) >= least_chance:
                return _advice(view, plan, in_reach, kept, risky)
            if plan or (count == 1 and kept[0].kind not in _LOST_BY_WAITING):
                risky.update(kept)
    return _advice(view, usual, in_reach, (), risky)


def _plan_keeping(goals: Sequence[Goal], view: View, usual: Plan) -> Thinking[Plan | None]:
    """Find a plan that keeps these goals within reach, and prefer the hard bot's own.

    Each episode's deal was chosen because that bot, playing as here, earns all of its stars.
    """
    if Goal("expert") in goals:
        view = replace(view, expert=False)
        usual = yield from best_plan(view)
    judge = GoalJudge(view, [goal for goal in goals if goal.kind != "expert"])
    if judge.chance(usual.end):
        return usual
    plans = [plan for plan in (yield from finished_plans(view, judge)) if plan.chance]
    return best_of(plans) if plans else None


def _chance_of_any_win(view: View, plan: Plan) -> float:
    return win_chance(view, plan._replace(score=trained().chance(plan.end)))


def _advice(
    view: View, plan: Plan, goals: Sequence[Goal], kept: Sequence[Goal], risky: set[Goal]
) -> Advice:
    """The plan as advice, with a reason that says what it means for the goals."""
    plain = advice(view, plan)
    reason = plain.reason
    if missed := _missed_by_winning_now(kept, view):
        reason = Message("noir.casebook.hint_waits", goal=missed.words)
    elif kept and reason.key == "noir.reasons.best_plan":
        reason = Message("noir.casebook.hint_best_plan")
    for goal in goals:
        if goal not in kept and moves_needed(goal, view, plan.end) is None:
            key = "hint_avoids_loss" if goal in risky else "hint_out_of_reach"
            reason = Message(f"noir.casebook.{key}", goal=goal.words, reason=reason)
    return plain._replace(reason=reason)


def _missed_by_winning_now(goals: Sequence[Goal], view: View) -> Goal | None:
    """If the game can be won in this turn, one of the goals that every such win would miss."""
    if view.step is not Step.ACTION:
        return None
    root = _model_of(view)
    closings = [best_close(view, case) for case in view.cases if case.closable]
    wins = [end for move in closings for end in after_move(root, view, move) if end.won]
    for goal in goals:
        if wins and all(moves_needed(goal, view, end) is None for end in wins):
            return goal
    return None


def _model_of(view: View) -> Model:
    return Model.of(view, card_sets(view.cards.clues, view.rules))
