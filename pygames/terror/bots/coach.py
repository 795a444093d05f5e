"""The coach of 24: the hard bot's search, with more samples and no noise."""

from __future__ import annotations

from pygames.core.bots import Advice, Coach, Judgement, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.search import Effort, weigh_moves
from pygames.terror.bots.weights import trained
from pygames.terror.bots.winning import CERTAIN, ScoreRace
from pygames.terror.game import GAME
from pygames.terror.rules.cards import TOP, VALUE
from pygames.terror.rules.moves import Challenge, Decision, Discard, Take
from pygames.terror.rules.position import Phase
from pygames.terror.rules.state import State
from pygames.terror.view import View

#: A plan chooses its dice as if it knew the rivals' throws, so it promises about half a point an
#: incident more than it brings. The handicap keeps that out of the chances.
EFFORT = Effort(dice_samples=160, season_samples=160, first_noise=0, samples=320, handicap=55)


class TerrorCoach:
    def judge(self, view: View, played: Decision, rng: Rng) -> Thinking[Judgement]:
        """Compare a played move with the best one.

        The best of many moves is partly the luckiest, so fresh samples measure its lead.
        """
        found = yield from weigh_moves(view, trained(), EFFORT, rng)
        measured = found
        reason = found.reason
        if played != found.choice:
            measured = yield from weigh_moves(view, trained(), EFFORT, rng)
            reason = found.against(played) if found.against else reason
        best, own = (min(measured.chance(move) / CERTAIN, 1.0) for move in (found.choice, played))
        return Judgement(Advice(found.choice, reason), max(best, own), own)

    def estimate_chance(self, state: State, seat: int) -> Thinking[float]:
        """A seat's chance of winning if the open incident ends with no more dice thrown."""
        yield
        state = state.copy()
        incident = state.incident
        while state.incident == incident and (move := _default_move(state)):
            state.apply(move)
        if state.over:
            return GAME.outcome(state).shares[seat]
        if state.detectives[seat].dummy:
            return 0.0
        return ScoreRace(Forecast(GAME.view(state, seat), trained())).chance() / CERTAIN


def _default_move(state: State) -> Decision | None:
    match state.phase:
        case Phase.CHALLENGE:
            return Challenge(state.waiting[0], "pass")
        case Phase.TAKE:
            return Take(state.waiting[0], TOP)
        case Phase.DISCARD:
            seat = state.waiting[0]
            return Discard(seat, min(state.detectives[seat].unset, key=VALUE.__getitem__))
    return None


COACH: Coach = TerrorCoach()
