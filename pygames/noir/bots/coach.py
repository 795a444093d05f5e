"""The coach, which judges moves for the review by the hard bot's plans."""

from __future__ import annotations

from math import exp, log

from pygames.core.bots import Coach, Judgement, Thinking
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.noir.bots.contrast import contrast
from pygames.noir.bots.hard import advice
from pygames.noir.bots.model import CERTAIN
from pygames.noir.bots.search import Plan, best_plan
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.game import GAME
from pygames.noir.rules.moves import Move
from pygames.noir.rules.state import State
from pygames.noir.view import View

# The network learnt from a weaker player than the hard bot, and the gap grows with the game that is
# left. ``build/run.py measure noir_coach`` fits these weights of the ``calibration_inputs``.
CALIBRATION = (0.267, 0.906, 0.21)


class NoirCoach:
    def judge(self, view: View, played: Move, rng: Rng) -> Thinking[Judgement]:
        best = yield from best_plan(view)
        own = best if played == best.move else (yield from best_plan(view, [played]))
        # With the whole beam to itself, the played move may turn out the better one.
        if own.score >= best.score:
            best = own
        chance = win_chance(view, best)
        better = advice(view, best)
        own_chance = win_chance(view, own)
        if own_chance < chance:
            reason = contrast(view, best, own) or better.reason
            if reason == advice(view, own).reason:
                reason = Message("noir.reasons.better_sequel")
            better = better._replace(reason=reason)
        return Judgement(better, chance, min(own_chance, chance))

    def estimate_chance(self, state: State, seat: int) -> Thinking[float]:
        view = GAME.view(state, seat)
        return win_chance(view, (yield from best_plan(view, width=1)))


def win_chance(view: View, plan: Plan) -> float:
    """The chance that the hard bot wins from here, if it starts with the plan's move."""
    if why_unwinnable(view.cards, view.rules):
        return 0.0
    if plan.end.won or not plan.score:
        # A won or lost plan has exact odds, which need no calibration.
        return plan.score / CERTAIN
    return calibrated(calibration_inputs(view, plan))


def calibrated(inputs: tuple[float, ...]) -> float:
    log_odds = sum(weight * value for weight, value in zip(CALIBRATION, inputs, strict=True))
    return 1 / (1 + exp(-log_odds))


def calibration_inputs(view: View, plan: Plan) -> tuple[float, ...]:
    """The inputs whose weighted sum is the calibrated log-odds of winning."""
    return 1, log((plan.score + 1) / (CERTAIN - plan.score + 1)), view.victims_left


COACH: Coach = NoirCoach()
