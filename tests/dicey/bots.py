"""A bot and a coach. Both are generators, so that the page can run them in slices."""

from pygames.core.bots import Advice, Judgement
from pygames.core.messages import Message
from tests.dicey.rules import Move


def spend_the_largest(view, rng):
    yield
    return Advice(Move(view.seat, max(view.held(view.seat))), Message("dicey.table.largest"))


class Coach:
    """Takes every move to be as good as any other."""

    def judge(self, view, played, rng):
        return Judgement((yield from spend_the_largest(view, rng)), 0.5, 0.5)

    def estimate_chance(self, state, seat):
        yield
        return 0.5
