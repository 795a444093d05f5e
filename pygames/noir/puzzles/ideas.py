"""The idea of a solved puzzle, read from the moves that solved it.

Most ideas are a clue that the win depended on, and the means by which it reached its case.
If no such clue was played, the idea is in how the case was closed.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from pygames.core.record import Record
from pygames.noir.game import GAME
from pygames.noir.rules import events
from pygames.noir.rules.cards import Card, types_of
from pygames.noir.rules.case import Case, ClosedCase
from pygames.noir.rules.conditions import can_close
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import Step

#: How a clue reached its case, from the most surprising way to the plainest.
Means = Literal[
    "swap", "bonus", "fetch", "reorder", "unlock", "key", "edge", "wait", "hand", "lead"
]
#: What that clue was needed as.
Role = Literal["piece", "spare", "type"]
Closing = Literal[
    "both_cases",
    "other_has_none",
    "other_is_stuck",
    "several_pieces",
    "one_stays",
    "has_spare",
    "six_types",
]


class Idea(NamedTuple):
    kind: Means | Closing
    #: The cards that it is about, in the order of play. With a role, the last one has that role.
    cards: tuple[Card, ...]
    role: Role | None = None


class _Turn(NamedTuple):
    """The table as a turn began, and the moves' events, each with the step that it answered."""

    start: Position
    answers: list[tuple[Step | None, object]]

    @property
    def played(self) -> events.Played | None:
        return next((e for _, e in self.answers if isinstance(e, events.Played)), None)

    @property
    def closed(self) -> ClosedCase | None:
        return next((e.case for _, e in self.answers if isinstance(e, events.Closed)), None)

    @property
    def new_pieces(self) -> tuple[Card, ...]:
        """The pieces that this turn kept, one for each type that the big picture lacked."""
        kept = self.closed.kept if self.closed else ()
        return tuple({piece.type: piece for piece in kept if self.start.needs(piece)}.values())

    def case(self, victim: Card) -> Case:
        return next(case for case in self.start.cases if case.victim == victim)


def idea_of(won: Record, moves_given: int) -> Idea:
    """The idea of the moves that the player added to the first ``moves_given`` of a won game."""
    turns = _turns(won, moves_given)
    order = get_args(Means)
    plays = min(_needed_plays(turns), key=lambda idea: order.index(idea.kind), default=None)
    return plays or _closing(turns)


def _turns(won: Record, moves_given: int) -> list[_Turn]:
    state = GAME.start(won)
    for text in won.moves[:moves_given]:
        state.apply(GAME.parse(state, text))
    turns: list[_Turn] = []
    for text in won.moves[moves_given:]:
        if not turns or turns[-1].start.turn != state.turn:
            turns.append(_Turn(state.copy(), []))
        step = state.step
        happened: list[object] = []
        state.apply(GAME.parse(state, text), happened.append)
        turns[-1].answers.extend((step, event) for event in happened)
    return turns


def _needed_plays(turns: Sequence[_Turn]) -> Iterator[Idea]:
    for count, turn in enumerate(turns, 1):
        if (play := turn.played) and (role := _role(play.card, turns)):
            idea = _by_effect(play, turns[:count]) or _by_order(play, turns[:count])
            yield idea._replace(role=role)


def _role(clue: Card, turns: Sequence[_Turn]) -> Role | None:
    """What a closing that kept new pieces needed the clue for, if anything."""
    for turn in turns:
        if clue in turn.new_pieces:
            return "piece"
        if turn.closed and turn.new_pieces and clue in turn.closed.clues:
            others = set(turn.closed.clues) - {clue, *turn.closed.kept}
            if not can_close(len(types_of(others))):
                return "spare" if clue.type in types_of(turn.new_pieces) else "type"
    return None


def _by_effect(play: events.Played, turns: Sequence[_Turn]) -> Idea | None:
    """How the expert or an effect brought the last turn's clue within reach, if one did."""
    clue = play.card
    for turn in reversed(turns):
        for step, event in turn.answers:
            match event:
                case events.Swapped(_, fetched) if fetched == clue:
                    return Idea("swap", (clue,))
                case events.Taken(fetched) if fetched == clue and step is Step.BONUS:
                    return Idea("bonus", (clue,))
                case events.Taken(fetched) if fetched == clue and turn.played:
                    return Idea("fetch", (turn.played.card, clue))
    if play.source == "leads":
        for earlier, following in pairwise(turns):
            place = _place(clue, following.start)
            was_at = _place(clue, earlier.start)
            # Left alone, a lead moves up by one place in a turn.
            if earlier.played and place is not None and was_at is not None and was_at - place > 1:
                return Idea("reorder", (earlier.played.card, clue))
    return Idea("unlock", (clue,)) if play.expert else None


def _place(clue: Card, position: Position) -> int | None:
    return position.leads.index(clue) if clue in position.leads else None


def _by_order(play: events.Played, turns: Sequence[_Turn]) -> Idea:
    """How the turns before it prepared the last turn's play."""
    clue = play.card
    *before, now = turns
    for turn in before:
        if (first := turn.played) and first.victim == play.victim:
            case = turn.case(play.victim)
            if clue.locked and first.card.key and not case.keys:
                return Idea("key", (first.card, clue))
            if case.obstacle(clue) == "edge" and now.case(play.victim).last == first.card:
                return Idea("edge", (first.card, clue))
    if play.source == "hand":
        return Idea("hand", (clue,))
    was_idle = before and not (before[-1].played or before[-1].closed)
    has_waited = was_idle and now.start.leads[0] == clue
    return Idea("wait" if has_waited else "lead", (clue,))


def _closing(turns: Sequence[_Turn]) -> Idea:
    gains = [turn for turn in turns if turn.new_pieces]
    if len(gains) > 1:
        return Idea("both_cases", (gains[0].new_pieces[0], gains[1].new_pieces[0]))
    turn = gains[0]
    assert turn.closed
    pieces = turn.new_pieces
    case = turn.case(turn.closed.victim)
    for other in turn.start.cases:
        if other.closable and not other.puzzles:
            return Idea("other_has_none", (other.victim, pieces[0]))
        if other.closable and turn.start.waiting_in(other) and not turn.start.kept_by(other):
            return Idea("other_is_stuck", (other.victim, pieces[0]))
    if len(pieces) > 1:
        return Idea("several_pieces", pieces)
    piece = pieces[0]
    for stays in case.puzzles:
        if turn.start.needs(stays) and not case.can_spare([stays]):
            return Idea("one_stays", (stays, piece))
    for spare in case.clues:
        if spare.type == piece.type and spare not in turn.closed.kept:
            return Idea("has_spare", (spare, piece))
    return Idea("six_types", (piece,))
