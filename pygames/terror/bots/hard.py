"""The hard bot: a learnt value function with sampled search on top (docs/bots.md)."""

from __future__ import annotations

from functools import partial

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import likings, second_mix
from pygames.terror.bots.characters import PLAIN, Character
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.search import Effort, reason_for_second, weigh_moves
from pygames.terror.bots.weights import Weights, trained
from pygames.terror.rules.moves import Placement
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

EFFORT = Effort(dice_samples=20, season_samples=8, first_noise=50)
#: A character takes the one that it likes best of this many second placements from its mix.
_DRAWS = 6


def think(
    view: View,
    rng: Rng,
    character: Character = PLAIN,
    weights: Weights | None = None,
    effort: Effort = EFFORT,
) -> Thinking[Advice]:
    weights = weights or trained()
    if view.phase is not Phase.SECOND:
        result = yield from weigh_moves(view, weights, effort, rng, character)
        return Advice(result.choice, result.reason)
    own = (yield from second_mix.mixes(view, weights))[view.seat]
    drawn = [own.regrets.draw(rng) for _ in range(_DRAWS)]
    cards = max(drawn, key=partial(likings.for_second_placement, character, view))
    reason = reason_for_second(own.plan(Forecast(view, weights), cards), cards)
    return Advice(Placement(view.seat, cards), reason)
