"""The easy bot: the normal one, with a beginner's mistakes."""

from __future__ import annotations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.noir.bots.normal import Greedy, pick
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Close
from pygames.noir.view import View


def think(view: View, rng: Rng) -> Thinking[Advice]:
    return (yield from pick(view, rng, _Beginner(view).points))


class _Beginner(Greedy):
    """A player who overlooks clocks and checks, and closes a case as soon as it gains a puzzle."""

    def clock(self, card: Card) -> int:
        return 0

    def risk(self, checks: int) -> int:
        return 0

    def closing(self, move: Close) -> int:
        return max(super().closing(move), 100) if move.puzzles else -200
