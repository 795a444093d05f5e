"""Judges the planner's models by the chance of a win that also meets some of an episode's goals."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.noir.bots.model import Model, ModelCase
from pygames.noir.bots.weights import trained
from pygames.noir.casebook.goals import Goal
from pygames.noir.options import TYPES_TO_CLOSE
from pygames.noir.rules.cards import TYPES
from pygames.noir.view import View

#: Each move that a goal still needs leaves this many 16ths of the chance.
_SHARE_AFTER_A_MOVE = 13


class GoalJudge:
    """The network knows no goals, so it is shown a game whose rules are as strict as they are."""

    def __init__(self, view: View, goals: Sequence[Goal]) -> None:
        self._view = view
        self._goals = goals

    def chance(self, model: Model) -> int:
        """The chance out of CERTAIN. It is 0 only if the game or one of the goals is lost."""
        strict = model.copy()
        moves = 0
        for goal in self._goals:
            needed = moves_needed(goal, self._view, model)
            if needed is None:
                return 0
            moves += needed
            _tighten(strict, goal)
        if not any(strict.odds):
            return 0
        chance: int = trained().chance(strict) * _SHARE_AFTER_A_MOVE**moves // 16**moves
        return max(chance, 1)


def moves_needed(goal: Goal, view: View, model: Model) -> int | None:
    """The fewest moves that the goal still needs, or None if it is out of reach.

    The model is the view's own, or that of a plan that starts from the view.
    """
    needed = _moves_needed(goal, view, model)
    return None if model.won and needed else needed


def _moves_needed(goal: Goal, view: View, model: Model) -> int | None:
    bound = goal.bound
    match goal.kind:
        case "turns":
            next_turn = view.turn + len(model.plays)
            earliest_win = next_turn - 1 if model.won else next_turn
            return 0 if earliest_win <= bound else None
        case "madness":
            return max(model.madness.bit_count() - bound, 0)
        case "victims":
            return 0 if model.victims_left >= bound else None
        case "expert":
            return 0 if model.expert else None
        case "short":
            are_short = all(case.cards.bit_count() <= bound for case, _ in model.closings)
            return 0 if are_short and goal.is_met(view) else None
        case "haul":
            return 0 if goal.is_met(view) else _moves_to_haul(model, bound)
        case "six_types":
            return 0 if goal.is_met(view) else _moves_to_six_types(model)
        case "closings":
            return _moves_to_close(model, bound - len(view.closed_cases) - len(model.closings))


def _moves_to_haul(model: Model, pieces: int) -> int | None:
    sets = model.sets
    if any(kept.bit_count() >= pieces for _, kept in model.closings):
        return 0
    loose = model.hand | model.coming | model.discard | model.time | model.madness
    playable = sets.types_in(loose & sets.puzzles)
    held = [
        (case.puzzle_types & ~model.picture).bit_count()
        for case in _cases_to_come(model)
        if ((case.puzzle_types | playable) & ~model.picture).bit_count() >= pieces
    ]
    return max(pieces - max(held), 0) + 1 if held else None


def _moves_to_six_types(model: Model) -> int | None:
    if any(_types(case) == len(TYPES) for case, _ in model.closings):
        return 0
    return min((len(TYPES) - _types(case) + 1 for case in _cases_to_come(model)), default=None)


def _moves_to_close(model: Model, cases: int) -> int | None:
    if cases <= 0:
        return 0
    moves = sorted(max(TYPES_TO_CLOSE - _types(case), 0) + 1 for case in _cases_to_come(model))
    return sum(moves[:cases]) if len(moves) >= cases else None


def _cases_to_come(model: Model) -> tuple[ModelCase, ...]:
    """The open cases, and an empty one for each victim that is still to be drawn."""
    return model.cases + (ModelCase(model.next_victim),) * model.victims_left


def _types(case: ModelCase) -> int:
    return (case.safe_types | case.puzzle_types).bit_count()


def _tighten(model: Model, goal: Goal) -> None:
    """Take from the model whatever the goal forbids a player to use."""
    match goal.kind:
        case "victims":
            model.victims_left -= goal.bound
        case "madness":
            spare = max(goal.bound - model.madness.bit_count(), 0)
            forbidden = model.madness_room - spare - 1
            model.odds = (0,) * forbidden + model.odds[: spare + 1]
        case "short":
            model.cases = tuple(
                case if _shortest_closing(case) <= goal.bound else ModelCase(edge=0)
                for case in model.cases
            )


def _shortest_closing(case: ModelCase) -> int:
    """The fewest clues with which the case can be closed and give up its pieces."""
    return case.cards.bit_count() + max(TYPES_TO_CLOSE - case.safe_types.bit_count(), 0)
