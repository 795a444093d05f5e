"""Looking back at a game: its positions, and what each decision and each turn of luck cost."""

from __future__ import annotations

from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Thinking, Verdict
from pygames.core.game import FACE_UP
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match import luck
from pygames.match.play import apply_recorded

#: A smaller loss of winning chance is within the coach's own error.
NOTICEABLE = 0.02
#: The least loss of winning chance that makes each kind of error.
ERRORS = {"slips": NOTICEABLE, "mistakes": 0.05, "blunders": 0.15}


class Stop(NamedTuple):
    """Where to pause: after an event, or before a decision."""

    #: How many of the record's moves have been made.
    moves: int
    view: Any
    event: object = None
    #: The decision that comes next, and what its seat could know.
    move: Any = None
    known: Any = None


class Judged(NamedTuple):
    #: The decision's index among the stops.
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
        self._draws = luck.draws(record)
        self._swings: list[list[float]] = []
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
    def progress(self) -> float:
        done = len(self.judged) + len(self._swings)
        return 1.0 if self.complete else done / (len(self.decisions) + len(self._draws))

    @property
    def complete(self) -> bool:
        return (len(self.judged), len(self._swings)) == (len(self.decisions), len(self._draws))

    def work_on(self) -> Thinking[None]:
        """Judge the next decision, or after the last one weigh the next turn of luck."""
        coach = registry.manifest(self._game.id).coach()
        if len(self.judged) < len(self.decisions):
            index = self.decisions[len(self.judged)]
            stop = self.stops[index]
            rng = Rng(mix(self._record.bot_seed or 0, stop.moves))
            self.judged.append(Judged(index, (yield from coach.judge(stop.known, stop.move, rng))))
        else:
            draw = self._draws[len(self._swings)]
            self._swings.append((yield from luck.outcomes(self._game, draw, self.seat)))

    def costliest(self) -> list[Judged]:
        noticeable = [judged for judged in self.judged if judged.cost >= NOTICEABLE]
        return sorted(noticeable, key=lambda judged: -judged.cost)[:3]

    def accuracy(self) -> float:
        """The mean of the decisions' marks. Each tenth of the chance given away halves a mark."""
        marks = (0.5 ** (10 * j.cost / j.verdict.best_chance) if j.cost else 1 for j in self.judged)
        return sum(marks) / len(self.judged)

    def errors(self) -> dict[str, int]:
        """How many decisions there are of each of ERRORS. Each counts as its gravest."""
        counts = dict.fromkeys(ERRORS, 0)
        for judged in self.judged:
            if kinds := [kind for kind, least in ERRORS.items() if judged.cost >= least]:
                counts[kinds[-1]] += 1
        return counts

    def luck(self) -> float:
        """The share of deals that would have been less kind to the seat."""
        return luck.rank(self._swings)
