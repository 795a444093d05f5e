"""The hard bot: a learnt value function with sampled search on top (docs/bots.md)."""

from __future__ import annotations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots.search import Effort, weigh_moves
from pygames.terror.bots.weights import trained
from pygames.terror.view import View

EFFORT = Effort(samples=96, dice_samples=32, season_samples=16, first_noise=30, second_noise=8)


def think(view: View, rng: Rng) -> Thinking[Advice]:
    result = yield from weigh_moves(view, trained(), EFFORT, rng)
    return Advice(result.choice, result.reason)
