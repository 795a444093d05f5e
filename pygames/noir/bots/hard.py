"""The hard bot, which follows the best plan through the known leads (docs/bots.md)."""

from __future__ import annotations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.noir.bots.plan_moves import later_moves
from pygames.noir.bots.reasons import planned_reason
from pygames.noir.bots.search import Plan, best_plan
from pygames.noir.view import View


def think(view: View, rng: Rng) -> Thinking[Advice]:
    plan = yield from best_plan(view)
    return advice(view, plan)


def advice(view: View, plan: Plan) -> Advice:
    return Advice(plan.move, planned_reason(view, plan.move, plan.end), later_moves(view, plan))
