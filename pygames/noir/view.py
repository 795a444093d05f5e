"""What the player may know: everything but the order of the deck and of the victims."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.noir.options import Rules
from pygames.noir.rules.cards import Card, Deck
from pygames.noir.rules.case import Case, ClosedCase
from pygames.noir.rules.steps import QUESTIONS, Area, Cause, Result

Pile = tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    cards: Deck
    #: In the order of the deck file. Only the dealer knows which card comes next.
    deck: Pile
    #: The victims not yet drawn, of whom only ``victims_left`` ever can be.
    unseen_victims: Pile
    victims_left: int
    #: The steps to come, the present one first. Empty once the game is over.
    agenda: tuple[str, ...]
    cases: tuple[Case, ...]
    leads: Pile
    hand: Pile
    discard: Pile
    time: Pile
    madness: Pile
    closed: Pile
    big_picture: Pile
    closed_cases: tuple[ClosedCase, ...]
    #: Whether the expert can still be used.
    expert: bool
    #: The clue played this turn, whose effects are being resolved.
    played: Card | None
    #: Counted from 1; 0 during set-up.
    turn: int
    shuffles: int
    result: Result | None
    #: Once the game is lost for want of a victim: what called for one.
    last_cause: Cause | None

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def step(self) -> str:
        """``turn``, one of ``steps.QUESTIONS``, or a step that needs no decision."""
        return self.agenda[0] if self.agenda else ""

    @property
    def choices(self) -> Pile:
        """The cards that the present question is about."""
        return self.pile(QUESTIONS[self.step]) if self.step in QUESTIONS else ()

    def pile(self, area: Area) -> Pile:
        cards: Pile = getattr(self, area)
        return cards
