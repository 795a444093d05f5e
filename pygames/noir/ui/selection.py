"""The move that the player is building up, by taps or by a drag."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from pygames.core.messages import Message
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.legal import best_close, plays
from pygames.noir.rules.moves import Accept, Choose, Close, Decline, Move, Pass, Play, Swap, Take
from pygames.noir.rules.referee import case_refusal, refusal
from pygames.noir.rules.steps import Step
from pygames.noir.view import View

Intent = Literal["play", "take", "pass", "close", "swap", "choose", "accept", "decline"]

#: The moves that one tap completes.
_PLAIN_MOVES: dict[Intent, Move] = {
    "take": Take(),
    "pass": Pass(),
    "accept": Accept(),
    "decline": Decline(),
}


@dataclass(frozen=True, slots=True)
class Selection:
    """A move in the making. By default it plays the lead, with no case chosen yet."""

    intent: Intent = "play"
    #: The hand card to play or to swap.
    held: Card | None = None
    victim: Card | None = None
    #: The answer to a question, or the card that the expert fetches.
    chosen: Card | None = None
    puzzles: tuple[Card, ...] = ()
    #: The hand card to discard, to make room for the lead that is taken.
    to_discard: Card | None = None
    #: The card that is being dragged.
    grabbed: Card | None = None
    #: A later lead that the player has tapped, to see what it would fit.
    looked_at: Card | None = None
    #: What had been chosen before a card was lifted or looked at.
    earlier: Selection | None = None
    #: Why the dragged card was refused where it was dropped.
    drop_refusal: Message | None = None

    @classmethod
    def of(cls, move: Move) -> Selection:
        match move:
            case Play(victim, held):
                return cls("play", held, victim)
            case Close(victim, puzzles):
                return cls("close", victim=victim, puzzles=puzzles)
            case Swap(held, other):
                return cls("swap", held, chosen=other)
            case Choose(card):
                return cls("choose", chosen=card)
        return next((cls(name) for name, plain in _PLAIN_MOVES.items() if plain == move), cls())

    def pick(self, view: View, card: Card | None) -> Selection:
        """Pick a card up. If just one case takes it without the expert, aim it there."""
        held = card if card in view.hand else None
        if self.intent == "swap":
            return replace(self, held=held)
        homes = [play.victim for play in plays(view) if play.card == held and not play.key]
        return Selection("play", held, homes[0] if len(homes) == 1 else None)

    def aim(self, view: View, victim: Card | None) -> Selection:
        return Selection("play", self.held, victim)

    def grab(self, view: View, card: Card | None) -> Selection:
        held = card if card in view.hand and view.step is Step.ACTION else None
        return Selection(held=held, grabbed=card, earlier=self.release())

    def look(self, view: View, card: Card | None) -> Selection:
        """Look at a later lead, or stop looking at it."""
        if card == self.looked_at:
            return self.release()
        return Selection(looked_at=card, earlier=self.release())

    def release(self) -> Selection:
        """Go back to what had been chosen before a card was lifted or looked at."""
        return self.earlier or self

    def swap(self, view: View, _: Card | None) -> Selection:
        return Selection() if self.intent == "swap" else Selection("swap", self.held)

    def choose(self, view: View, card: Card | None) -> Selection:
        if view.step is Step.ACTION:
            return replace(self, chosen=card)
        return Selection("choose", chosen=card)

    def close(self, view: View, victim: Card | None) -> Selection:
        """Select closing this victim's case, or else the case that keeps the most pieces."""
        closable = [case for case in view.cases if case.closable]
        named = [case for case in closable if case.victim == victim]
        closings = [Selection.of(best_close(view, case)) for case in named or closable]
        return max(closings, key=lambda closing: len(closing.puzzles), default=self)

    def keep(self, view: View, puzzle: Card | None) -> Selection:
        """Switch whether closing the case keeps this piece."""
        return replace(self, puzzles=tuple(sorted({*self.puzzles} ^ {puzzle}))) if puzzle else self

    def in_play(self, view: View) -> Card | None:
        """The card that the player is about to play on a case, if any."""
        if view.step is not Step.ACTION or self.intent != "play" or self.looked_at:
            return None
        card = self.held or view.leads[0]
        return card if self.grabbed in (None, card) else None

    def case(self, view: View) -> Case | None:
        return next((case for case in view.cases if case.victim == self.victim), None)

    def move(self, view: View) -> Move | None:
        """The move, once it is complete and legal."""
        move = self._candidate(view)
        return move if move and not refusal(view, move) else None

    def objection(self, view: View) -> Message | None:
        """Why the selection is refused, or None if it is legal or only incomplete."""
        card = self.in_play(view)
        case = self.case(view)
        move = self._candidate(view)
        if not (move and (reason := refusal(view, move))):
            return self.drop_refusal
        return case_refusal(case, card) if card and case else reason

    def _candidate(self, view: View) -> Move | None:
        card, case = self.in_play(view), self.case(view)
        if card and case:
            return Play(case.victim, self.held, case.obstacle(card) == "lock")
        if self.intent == "close" and case:
            return Close(case.victim, self.puzzles)
        if self.intent == "swap" and self.held and self.chosen:
            return Swap(self.held, self.chosen)
        if self.intent == "choose" and self.chosen:
            return Choose(self.chosen)
        return _PLAIN_MOVES.get(self.intent)
