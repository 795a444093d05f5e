"""How kind a game's cards and dice were, as a rank among the deals that it might have had.

Each turn of luck is dealt again from the same position by other deals. So the rank leaves the
decisions out, and needs no table of figures for each set of rules.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.game import AnyGame
from pygames.core.luck import Rng, mix
from pygames.core.record import Record

_OTHER_DEALS = 3
#: How many whole games' worth of luck are put together from the turns, to rank the real one in.
_RIVALS = 400


class Draw(NamedTuple):
    """The dealer's moves between two decisions, by the states before and after them."""

    before: Any
    after: Any
    #: Picks the other deals.
    seed: int


def draws(record: Record) -> list[Draw]:
    game = registry.game(record.game)
    state, before, found = game.start(record), None, []
    for made, text in enumerate(record.moves):
        if before is None and not state.deciders():
            before = state.copy()
        state.apply(game.parse(state, text))
        if before is not None and (state.over or state.deciders()):
            found.append(Draw(before, state.copy(), mix(record.bot_seed or 0, made)))
            before = None
    return found


def outcomes(game: AnyGame, draw: Draw, seat: int) -> Thinking[list[float]]:
    """The seat's chance of winning after the real draw, and then after each other deal's."""
    coach, chances = registry.manifest(game.id).coach(), []
    others = (_dealt(game, draw.before, mix(draw.seed, other)) for other in range(_OTHER_DEALS))
    for state in (draw.after, *others):
        yield
        if state.over:
            chances.append(game.outcome(state).shares[seat])
        else:
            chances.append((yield from coach.glance(state, seat)))
    return chances


def rank(swings: Sequence[Sequence[float]]) -> float:
    """The share of sums, of one outcome from each draw, that are below the real outcomes' sum."""
    rng = Rng(0)
    leads = [sum(each[0] - rng.choice(each) for each in swings) for _ in range(_RIVALS)]
    return sum(0.5 if lead == 0 else lead > 0 for lead in leads) / _RIVALS


def _dealt(game: AnyGame, before: Any, deal: int) -> Any:
    state = before.copy()
    while not (state.over or state.deciders()):
        state.apply(game.chance(state, deal))
    return state
