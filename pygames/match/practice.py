"""Plays a decision of a finished game again, and has the coach grade the new move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from pygames.core.bots import Thinking
from pygames.core.messages import Message
from pygames.match.analysis import LEAST_COST, Analysis, JudgedDecision
from pygames.match.dealer import Dealer
from pygames.match.judge import Acceptance, Judge
from pygames.match.match import Match

Grade = Literal["best", "good", "better", "no_better", "same"]

#: A try is better than the game's move only if it loses at most this share of what that lost.
_BETTER = 0.75


class GradedTry(NamedTuple):
    #: The move that was tried, and any that the player chose together with it.
    moves: tuple[Any, ...]
    grade: Grade
    #: The chance of winning after it.
    chance: float
    #: Why the coach's move is better than it.
    reason: Message

    @property
    def is_good(self) -> bool:
        return self.grade in ("best", "good")


class PositionBefore(Match):
    """The game as it stood when a mistake was made. Cards that nobody saw stay face down."""

    def __init__(self, analysis: Analysis, mistake: JudgedDecision) -> None:
        super().__init__(replace(analysis.record_at(mistake.stop), resigned=False))
        self._reviewed = analysis.record

    def view(self, seat: int) -> Any:
        return self.game.known_view(self.state, seat, self._reviewed, len(self.record.moves))


def grade_try(
    analysis: Analysis, mistake: JudgedDecision, moves: Sequence[Any]
) -> Thinking[GradedTry]:
    """Compare a try with the game's move and with the coach's, on the review's own samples."""
    yield
    stop = analysis.stops[mistake.stop]
    match = PositionBefore(analysis, mistake)
    parts = []
    for move in moves:
        verdict = yield from analysis.judge(stop, match.view(analysis.seat), move)
        parts.append(JudgedDecision(mistake.stop, verdict))
        match.state.apply(move)
    chance = max(mistake.verdict.best_chance - sum(part.cost for part in parts), 0.0)
    tried = mistake._replace(verdict=mistake.verdict._replace(played_chance=chance))
    grade = "same" if moves[0] == stop.move else _grade(moves[0], tried, mistake)
    costliest = max(parts, key=lambda part: part.cost)
    return GradedTry(tuple(moves), grade, chance, costliest.verdict.best.reason)


def _grade(move: Any, tried: JudgedDecision, mistake: JudgedDecision) -> Grade:
    if tried.cost > _BETTER * mistake.cost or mistake.cost - tried.cost < LEAST_COST:
        return "no_better"
    if tried.severity:
        return "better"
    return "best" if move == mistake.verdict.best.move else "good"


class StillDealer(Dealer):
    """Holds the game at one seat's decision. It makes no move, and asks nobody else for one."""

    def __init__(self, seat: int) -> None:
        self._seat = seat

    def next_move(self, match: Match) -> None:
        return None

    def seats_to_ask(self, match: Match) -> Sequence[int]:
        return (self._seat,)


class CoachJudge(Judge):
    """Has each try graded, and accepts none, so that nothing that came later is given away."""

    def __init__(self, turn_id: str, grade: Callable[[tuple[Any, ...]], Thinking[Message]]) -> None:
        self._turn_id = turn_id
        self._grade = grade

    def check(self, match: Match, moves: tuple[Any, ...]) -> Thinking[Acceptance]:
        return Acceptance((), (yield from self._grade(moves)))

    def turn_id(self, match: Match, seat: int) -> str:
        return self._turn_id
