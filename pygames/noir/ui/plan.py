"""The player's plan for the coming turns, and its preview from the present position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pygames.noir.rules import notation
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.position import Position
from pygames.noir.rules.preview import PreviewState
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, Step
from pygames.noir.view import View, view_of


class PlannedMove(NamedTuple):
    """One move of a plan, with the state before it."""

    before: PreviewState
    move: Move
    #: The move's turn, counting the present one as 1.
    turn: int

    def destinations(self) -> Iterator[tuple[Card, str]]:
        """Yield each card that the move moves, with the glyph for where it goes."""
        leads = self.before.leads
        match self.move:
            case Take():
                yield leads[0], "hand"
            case Play(_, None):
                yield leads[0], "up"
            case Play(_, held) if held:
                yield from (_discarded(leads[0]), (held, "up"))
            case Pass() | Close():
                yield _discarded(leads[0])
            case Swap(held, other):
                yield from ((held, "swap"), (other, "swap"))
            case Choose(card) if self.before.step in ADVANCE_IN:
                yield card, "advance_lead"
            case Choose(card):
                yield _discarded(card) if self.before.step in DISCARD_FROM else (card, "hand")


class PlanPreview(NamedTuple):
    """The planned moves that can still be made, and the state after them."""

    moves: tuple[PlannedMove, ...]
    end: PreviewState

    @property
    def turns(self) -> int:
        return self.moves[-1].turn if self.moves else 0

    def view(self) -> View:
        """The view after the last move. A search is offered all that the deck may hold."""
        view = view_of(self.end)
        if view.step is Step.SEARCH:
            view.deck = self.end.maybe_in_deck
        return view

    def destinations_of(self, card: Card) -> list[tuple[int, str]]:
        """The turns in which the card moves, and where to."""
        return [
            (planned.turn, sign)
            for planned in self.moves
            for moved, sign in planned.destinations()
            if moved == card
        ]

    def played_on(self, victim: Card) -> dict[Card, int]:
        """The cards that the plan adds to this case, each with its turn."""
        return {
            move.card or before.leads[0]: turn
            for before, move, turn in self.moves
            if isinstance(move, Play) and move.victim == victim
        }

    def closes(self, victim: Card) -> int | None:
        """The turn in which the plan closes this case, if it does."""
        for _, move, turn in self.moves:
            if isinstance(move, Close) and move.victim == victim:
                return turn
        return None


class Plan:
    """A move for each foreseen position. The plan holds while the game reaches those positions."""

    def __init__(self, saved_plan: Any = None) -> None:
        self._moves: dict[str, str] = dict(saved_plan["moves"]) if saved_plan else {}
        #: Whether the plan came from a hint, and the player has not changed it.
        self.hinted: bool = bool(saved_plan and saved_plan["hinted"])

    @classmethod
    def of(cls, view: View, moves: Sequence[Move], *, hinted: bool = False) -> Plan:
        """A plan of these moves, up to the first that cannot be made."""
        plan = cls()
        state = PreviewState(view)
        plan.hinted = hinted
        for move in moves:
            if not (following := state.after(move)):
                break
            plan._moves[_position_key(state)] = notation.notation(move)
            state = following
        return plan

    def saved_plan(self) -> dict[str, object] | None:
        return {"moves": self._moves, "hinted": self.hinted} if self._moves else None

    def reaches(self, turn: int) -> bool:
        """Whether the plan has a move in this turn or a later one."""
        return any(int(key.split()[0]) >= turn for key in self._moves)

    def preview(self, view: View) -> PlanPreview:
        moves = []
        state = PreviewState(view)
        while text := self._moves.get(_position_key(state)):
            move = notation.parse(state.cards, text)
            if not (following := state.after(move)):
                break
            moves.append(PlannedMove(state, move, state.turn - view.turn + 1))
            state = following
        return PlanPreview(tuple(moves), state)


def _discarded(card: Card) -> tuple[Card, str]:
    return card, "clock" if card.clock else "discard"


def _position_key(state: Position) -> str:
    """The stored key of a position in a plan. It leaves out all that unseen cards may change."""
    lead = state.leads[:1] if state.step is Step.ACTION else ()
    ends = (card for case in state.cases if case.clues for card in (case.victim, case.last))
    cards = (*lead, *sorted(state.hand), *ends)
    facts = (state.turn, state.step, len(state.agenda), state.expert, *(card.id for card in cards))
    return " ".join(map(str, facts))
