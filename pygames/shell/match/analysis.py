"""Looking back at a game: its positions, and what each decision and each turn of luck cost."""

from __future__ import annotations

from typing import Any, NamedTuple

from pygames.core import registry
from pygames.core.bots import Thinking, Verdict
from pygames.core.game import FACE_UP
from pygames.core.luck import Rng, mix
from pygames.core.play import apply_recorded
from pygames.core.record import Record

#: A smaller loss of winning chance is within the coach's own error.
NOTICEABLE = 0.02


class Stop(NamedTuple):
    """A place to pause at: after an event, or before a decision."""

    #: How many of the record's moves have been made.
    moves: int
    view: Any
    event: object = None
    #: The decision that comes next, and what its seat could know.
    move: Any = None
    known: Any = None


class Judged(NamedTuple):
    #: The decision's place among the stops.
    stop: int
    verdict: Verdict

    @property
    def cost(self) -> float:
        return max(self.verdict.best_chance - self.verdict.played_chance, 0.0)


class Analysis:
    """One seat's game, with all cards face up."""

    def __init__(self, record: Record, seat: int) -> None:
        self._record = record
        self.seat = seat
        self._game = game = registry.game(record.game)
        self.stops: list[Stop] = []
        self.judged: list[Judged] = []
        state = game.start(record)
        made = 0

        def tell(event: object) -> None:
            self.stops.append(Stop(made, game.view(state, FACE_UP), event))

        for made, text in enumerate(record.moves, 1):
            move = game.parse(state, text)
            if game.seat_of(move) == seat:
                views = game.view(state, FACE_UP), game.view(state, seat)
                self.stops.append(Stop(made - 1, views[0], move=move, known=views[1]))
            apply_recorded(game, state, made, text, tell)
        self.stops.append(Stop(made, game.view(state, FACE_UP)))
        self.decisions = [index for index, stop in enumerate(self.stops) if stop.move is not None]
        #: The seat's share of the win, if the game was played out.
        self.result = game.outcome(state).shares[seat] if state.over else None

    @property
    def complete(self) -> bool:
        return len(self.judged) == len(self.decisions)

    def judge_next(self) -> Thinking[None]:
        index = self.decisions[len(self.judged)]
        stop = self.stops[index]
        rng = Rng(mix(self._record.bot_seed or 0, stop.moves))
        verdict = yield from registry.coach(self._game.id).judge(stop.known, stop.move, rng)
        self.judged.append(Judged(index, verdict))

    def costliest(self) -> list[Judged]:
        noticeable = [judged for judged in self.judged if judged.cost >= NOTICEABLE]
        return sorted(noticeable, key=lambda judged: -judged.cost)[:3]

    def lost_by_play(self) -> float:
        return sum(judged.cost for judged in self.judged)

    def luck(self) -> float:
        """All the change in the chance of winning that the seat's own decisions did not make."""
        if not self.judged:
            return 0.0
        end = self.judged[-1].verdict.played_chance if self.result is None else self.result
        return end - self.judged[0].verdict.best_chance + self.lost_by_play()
