"""Analyses a finished game: its positions, what each decision cost, and how lucky it was."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Judgement, Thinking
from pygames.core.game import FACE_UP
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match import luck_score
from pygames.match.credit import is_stand_ins_move
from pygames.match.headless import apply_recorded
from pygames.match.importing import import_in_steps

#: The least loss that makes each kind of error, for a player who has at least an even chance.
ERROR_THRESHOLDS = {"slips": 0.02, "mistakes": 0.05, "blunders": 0.15}
_EVEN = 0.5
#: A smaller loss is within the coach's own error, however small the chance was.
LEAST_COST = 0.003


class Stop(NamedTuple):
    """A position that the review can show: after an event, or before a decision."""

    #: How many of the record's moves have been made.
    moves: int
    view: Any
    event: object = None
    #: The move that is decided on here, and the view of the seat that makes it.
    move: Any = None
    seat_view: Any = None


class JudgedDecision(NamedTuple):
    #: The decision's index among the stops.
    stop: int
    verdict: Judgement

    @property
    def cost(self) -> float:
        return max(self.verdict.best_chance - self.verdict.played_chance, 0.0)

    @property
    def severity(self) -> str | None:
        """The gravest kind of error in ERROR_THRESHOLDS that this is, if any.

        A player who is behind has less to lose, so a fall from 10% to 9% counts as 50% to 45% does.
        """
        if self.cost < LEAST_COST:
            return None
        loss = self.cost * max(_EVEN / self.verdict.best_chance, 1)
        return next(
            (kind for kind, least in reversed(ERROR_THRESHOLDS.items()) if loss >= least), None
        )


class Analysis:
    """The analysis of one seat's game, with all cards face up but those that nobody saw."""

    def __init__(self, record: Record, seat: int, *, is_solution: bool = False) -> None:
        self.record = record
        #: A solution is known to win, so none of its moves is an error.
        self._is_solution = is_solution
        self.seat = seat
        self._game = game = registry.game(record.game)
        self.stops: list[Stop] = []
        self.judged: list[JudgedDecision] = []
        self._draws = luck_score.draws(record)
        self._draw_chances: list[list[float]] = []
        #: How many of the seat's decisions are not judged, because they rest on unknown cards.
        self.left_out = 0
        guessed_moves = {unknown.move for unknown in record.unknown}
        state = game.start(record)
        made = 0

        def tell(event: object) -> None:
            self.stops.append(Stop(made, game.known_view(state, FACE_UP, record, made), event))

        for made, text in enumerate(record.moves, 1):
            move = game.parse(state, text)
            if game.seat_of(move) == seat and not is_stand_ins_move(record, seat, made - 1):
                seat_view = game.known_view(state, seat, record, made - 1)
                if made in guessed_moves or game.rests_on_unknown_cards(seat_view):
                    self.left_out += 1
                else:
                    view = game.known_view(state, FACE_UP, record, made - 1)
                    self.stops.append(Stop(made - 1, view, move=move, seat_view=seat_view))
            apply_recorded(game, state, made, text, tell)
        self.stops.append(Stop(made, game.known_view(state, FACE_UP, record, made)))
        self.decisions = [index for index, stop in enumerate(self.stops) if stop.move is not None]
        #: The seat's share of the win, if the game was played out.
        self.result = game.outcome(state).shares[seat] if state.over else None

    @property
    def progress(self) -> float:
        done = len(self.judged) + len(self._draw_chances)
        return 1.0 if self.complete else done / (len(self.decisions) + len(self._draws))

    @property
    def all_judged(self) -> bool:
        return len(self.judged) == len(self.decisions)

    @property
    def complete(self) -> bool:
        return self.all_judged and len(self._draw_chances) == len(self._draws)

    def analyse_next(self) -> Thinking[None]:
        """Judge the next decision or, once all are judged, measure the luck of the next draw."""
        if not self.all_judged:
            index = self.decisions[len(self.judged)]
            stop = self.stops[index]
            verdict = yield from self.judge(stop, stop.seat_view, stop.move)
            if self._is_solution:
                verdict = verdict._replace(best_chance=verdict.played_chance)
            self.judged.append(JudgedDecision(index, verdict))
        else:
            draw = self._draws[len(self._draw_chances)]
            self._draw_chances.append((yield from luck_score.outcomes(self._game, draw, self.seat)))

    def judge(self, stop: Stop, view: Any, move: Any) -> Thinking[Judgement]:
        """Ask the coach about a move. All the moves at one stop are judged on the same samples."""
        coach = yield from import_in_steps(registry.manifest(self._game.id).coach)
        luck = Rng(mix(self.record.bot_seed or 0, stop.moves))
        return (yield from coach.judge(view, move, luck))

    def costly(self) -> list[JudgedDecision]:
        """Return the mistakes and blunders in order, or the slips if there is nothing worse."""
        errors = [judged for judged in self.judged if judged.severity]
        return [judged for judged in errors if judged.severity != "slips"] or errors

    def costliest(self) -> list[JudgedDecision]:
        return sorted(self.costly(), key=lambda judged: -judged.cost)[:3]

    def find_worst_mistake(self) -> Thinking[JudgedDecision | None]:
        """Judge every decision, and return the costliest mistake or blunder, if there is one.

        One that cost less than a slip is passed over: that game was all but lost already.
        """
        while not self.all_judged:
            yield from self.analyse_next()
            yield
        mistakes = (
            judged
            for judged in self.judged
            if judged.severity != "slips" and judged.cost >= ERROR_THRESHOLDS["slips"]
        )
        return max(mistakes, key=lambda judged: judged.cost, default=None)

    def holds_guesses(self, stop: int) -> bool:
        """Whether any move up to this stop has a guess in place of cards that nobody saw."""
        return any(unknown.move <= self.stops[stop].moves for unknown in self.record.unknown)

    def record_at(self, stop: int) -> Record:
        """Return the moves up to this stop as an ordinary game, with a person in the seat."""
        record = self.record
        seats = tuple(
            seat._replace(bot="", style="") if number == self.seat else seat
            for number, seat in enumerate(record.seats)
        )
        moves = record.moves[: self.stops[stop].moves]
        ordinary = replace(record, real_cards=False, entries=(), unknown=())
        return replace(ordinary, seats=seats, moves=moves, handovers=())

    def accuracy(self) -> float:
        """Return the decisions' mean mark. Each tenth of the chance given away halves a mark."""
        marks = (0.5 ** (10 * j.cost / j.verdict.best_chance) if j.cost else 1 for j in self.judged)
        return sum(marks) / len(self.judged)

    def errors(self) -> dict[str, int]:
        """Count the errors of each kind in ERROR_THRESHOLDS."""
        severities = [judged.severity for judged in self.judged]
        return {kind: severities.count(kind) for kind in ERROR_THRESHOLDS}

    def luck(self) -> float:
        """Return the seat's luck from 0 to 1. An average deal gives a half."""
        return luck_score.score(self._draw_chances)
