"""Everything that is on the table. It holds no order of the deck: only the dealer knows that."""

from __future__ import annotations

from dataclasses import dataclass, fields
from operator import attrgetter

from pygames.noir.options import Rules
from pygames.noir.rules.cards import Card, Deck, Pile, types_of
from pygames.noir.rules.case import Case, ClosedCase
from pygames.noir.rules.conditions import is_solved
from pygames.noir.rules.steps import DECISIONS, QUESTIONS, Area, Cause, Ending, Step, Steps


@dataclass(slots=True)
class Position:
    """The cards and counters of a game. Every field is immutable, so a shallow copy is enough."""

    rules: Rules
    cards: Deck
    #: The cards left to draw, in the order of the deck file and not of drawing.
    deck: Pile
    #: The victims not yet drawn, of whom only ``victims_left`` ever can be.
    unseen_victims: Pile
    victims_left: int
    #: The steps to come, the present one first. Empty once the game is over.
    agenda: Steps = ()
    cases: tuple[Case, ...] = ()
    leads: Pile = ()
    hand: Pile = ()
    discard: Pile = ()
    time: Pile = ()
    madness: Pile = ()
    closed: Pile = ()
    big_picture: Pile = ()
    closed_cases: tuple[ClosedCase, ...] = ()
    #: Whether the expert can still be used.
    expert: bool = True
    #: The clue played this turn, whose effects are being resolved.
    played: Card | None = None
    #: The turn's number from 1, or 0 during set-up.
    turn: int = 0
    shuffles: int = 0
    result: Ending | None = None
    #: Once the game is lost for want of a victim: what called for one.
    last_cause: Cause | None = None

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def step(self) -> Step | None:
        """The step that waits for a move, or None once the game is over."""
        return self.agenda[0] if self.agenda else None

    @property
    def asked_area(self) -> Area | None:
        """The area that the present question is about, if a question is due."""
        return QUESTIONS.get(self.agenda[0]) if self.agenda else None

    @property
    def choices(self) -> Pile:
        """The cards that the present question is about."""
        return self.pile(area) if (area := self.asked_area) else ()

    def pile(self, area: Area) -> Pile:
        cards: Pile = getattr(self, area)
        return cards

    @property
    def pieces(self) -> int:
        """How many types the big picture shows."""
        return len(types_of(self.big_picture))

    def needs(self, card: Card) -> bool:
        """Whether the card is a puzzle of a type that the big picture lacks."""
        return card.puzzle and card.type not in types_of(self.big_picture)

    def fits(self, card: Card) -> bool:
        """Whether some open case takes the card without the expert."""
        return any(not case.obstacle(card) for case in self.cases)

    def waiting_in(self, case: Case) -> frozenset[str]:
        """The types of the case's puzzles that the big picture lacks."""
        return types_of(case.puzzles) - types_of(self.big_picture)

    def kept_by(self, case: Case) -> frozenset[str]:
        """The types that closing the case now would add to the big picture."""
        return types_of(case.best_puzzles(self.big_picture))

    @property
    def closing_wins(self) -> bool:
        """Whether some case could be closed so as to complete the big picture."""
        gains = (len(self.kept_by(case)) for case in self.cases if case.closable)
        return any(is_solved(self.rules, self.pieces + gain) for gain in gains)

    def deciders(self) -> tuple[int, ...]:
        return (0,) if self.agenda and self.agenda[0] in DECISIONS else ()


#: Gets a position's fields in order, to make another from them.
fields_of = attrgetter(*(field.name for field in fields(Position)))
