"""The player's plan for the coming turns, and its preview from the present position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pygames.noir.rules import notation
from pygames.noir.rules.cards import Card
from pygames.noir.rules.foresight import Imagined
from pygames.noir.rules.moves import Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, Step
from pygames.noir.view import View, view_of


class Stroke(NamedTuple):
    """One move of a plan, with the state before it."""

    before: Imagined
    move: Move
    #: The move's turn, counting the present one as 1.
    turn: int

    def fates(self) -> Iterator[tuple[Card, str]]:
        """Yield each card that the move moves, with the glyph for where it goes."""
        leads = self.before.leads
        match self.move:
            case Take():
                yield leads[0], "hand"
            case Play(_, None):
                yield leads[0], "up"
            case Play(_, held) if held:
                yield from (_thrown(leads[0]), (held, "up"))
            case Pass() | Close():
                yield _thrown(leads[0])
            case Swap(held, other):
                yield from ((held, "swap"), (other, "swap"))
            case Choose(card) if self.before.step in ADVANCE_IN:
                yield card, "advance_lead"
            case Choose(card):
                yield _thrown(card) if self.before.step in DISCARD_FROM else (card, "hand")


class Sketch(NamedTuple):
    """The planned moves that can still be made, and the state after them."""

    strokes: tuple[Stroke, ...]
    end: Imagined

    @property
    def turns(self) -> int:
        return self.strokes[-1].turn if self.strokes else 0

    def view(self) -> View:
        """The view after the last move. A search is offered all that the deck may hold."""
        view = view_of(self.end)
        if view.step is Step.SEARCH:
            view.deck = self.end.maybe_in_deck
        return view

    def fates_of(self, card: Card) -> list[tuple[int, str]]:
        """The turns in which the card moves, and where to."""
        fates = ((stroke.turn, *fate) for stroke in self.strokes for fate in stroke.fates())
        return [(turn, sign) for turn, moved, sign in fates if moved == card]

    def played_on(self, victim: Card) -> dict[Card, int]:
        """The cards that the plan adds to this case, each with its turn."""
        return {
            move.card or before.leads[0]: turn
            for before, move, turn in self.strokes
            if isinstance(move, Play) and move.victim == victim
        }

    def closes(self, victim: Card) -> int | None:
        """The turn in which the plan closes this case, if it does."""
        closings = (
            s for s in self.strokes if isinstance(s.move, Close) and s.move.victim == victim
        )
        return next((stroke.turn for stroke in closings), None)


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
        table = Imagined(view)
        plan.hinted = hinted
        for move in moves:
            if not (following := table.after(move)):
                break
            plan._moves[_likeness(table)] = notation.notation(move)
            table = following
        return plan

    def saved_plan(self) -> dict[str, object] | None:
        return {"moves": self._moves, "hinted": self.hinted} if self._moves else None

    def reaches(self, turn: int) -> bool:
        """Whether the plan has a move in this turn or a later one."""
        return any(int(likeness.split()[0]) >= turn for likeness in self._moves)

    def sketch(self, view: View) -> Sketch:
        strokes = []
        table = Imagined(view)
        while text := self._moves.get(_likeness(table)):
            move = notation.parse(table.cards, text)
            if not (following := table.after(move)):
                break
            strokes.append(Stroke(table, move, table.turn - view.turn + 1))
            table = following
        return Sketch(tuple(strokes), table)


def _thrown(card: Card) -> tuple[Card, str]:
    return card, "clock" if card.clock else "discard"


def _likeness(table: Position) -> str:
    """The stored key of a position in a plan. It leaves out all that unseen cards may change."""
    lead = table.leads[:1] if table.step is Step.ACTION else ()
    ends = (card for case in table.cases if case.clues for card in (case.victim, case.last))
    cards = (*lead, *sorted(table.hand), *ends)
    facts = (table.turn, table.step, len(table.agenda), table.expert, *(card.id for card in cards))
    return " ".join(map(str, facts))
