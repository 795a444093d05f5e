"""The coach of 24: the hard bot's search, with more samples and no blur."""

from __future__ import annotations

from pygames.core.bots import Advice, Coach, Thinking, Verdict
from pygames.core.luck import Rng
from pygames.terror.bots.chances import CERTAIN
from pygames.terror.bots.search import Effort, weigh_moves
from pygames.terror.bots.weights import MODEL
from pygames.terror.moves import Decision
from pygames.terror.view import View

#: A plan chooses its dice as if it knew the rivals' throws, so it promises about half a point an
#: incident more than it brings. The handicap keeps that out of the chances.
EFFORT = Effort(samples=320, first_blur=0, second_blur=0, handicap=55)


class TerrorCoach:
    def judge(self, view: View, played: Decision, rng: Rng) -> Thinking[Verdict]:
        """The best of many moves is partly the luckiest, so fresh samples measure its lead."""
        found = yield from weigh_moves(view, MODEL, EFFORT, rng)
        measured = found
        if played != found.choice:
            measured = yield from weigh_moves(view, MODEL, EFFORT, rng)
        best, own = (min(measured.chance(move) / CERTAIN, 1.0) for move in (found.choice, played))
        return Verdict(Advice(found.choice, found.reason), max(best, own), own)


COACH: Coach = TerrorCoach()
