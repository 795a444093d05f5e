"""A bot and a coach. Both are generators, so that the page can run them in slices."""

from __future__ import annotations

from pygames.core.bots import Advice, Judgement, Thinking
from pygames.core.luck import Rng
from pygames.core.messages import Message
from tests.dicey.rules import Move, State
from tests.dicey.view import View


def spend_the_largest(view: View, rng: Rng) -> Thinking[Advice]:
    yield
    return Advice(Move(view.seat, max(view.held(view.seat))), Message("dicey.table.largest"))


class DiceyCoach:
    """Takes every move to be as good as any other."""

    def judge(self, view: View, played: Move, rng: Rng) -> Thinking[Judgement]:
        return Judgement((yield from spend_the_largest(view, rng)), 0.5, 0.5)

    def estimate_chance(self, state: State, seat: int) -> Thinking[float]:
        yield
        return 0.5
