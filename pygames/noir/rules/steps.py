"""The steps that a game is made of, and the areas that they take cards from."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

#: Each is also the name of that pile in a state and in a view.
Area = Literal["deck", "leads", "hand", "discard", "time", "madness", "closed"]
Ending = Literal["won", "madness", "victims", "leads"]
#: Why there is a new victim.
Cause = Literal["setup", "empty_deck", "time", "no_case"]


class Step(StrEnum):
    """A step of the rules, in the order and the words of docs/noir.md.

    The values must not change, because deck files, saved plans and message keys hold them.
    """

    # Set-up
    FIRST_VICTIM = "first_victim"
    DRAW_HAND = "draw_hand"

    # A turn
    BEGIN_TURN = "begin_turn"
    ACTION = "turn"

    # Playing a clue: the check for a long case, then the clue's effects
    LONG_CASE = "long_case"
    CHECK = "check"
    DISCARD_HAND = "discard_hand"
    DISCARD_LEAD = "discard_lead"
    REVERSE_LEADS = "reverse_leads"
    TAKE_LEAD = "take_lead"
    TAKE_DISCARD = "take_discard"
    TAKE_TIME = "take_time"
    TAKE_MADNESS = "take_madness"
    TAKE_CLOSED = "take_closed"
    SEARCH = "search"
    RESHUFFLE = "reshuffle"
    ADVANCE_LEAD = "advance_lead"

    # Closing a case
    BONUS = "bonus"
    RETURN_TIME = "return_time"

    # At any time
    HAND_LIMIT = "hand_limit"
    HAUNTING = "haunting"
    DRAW_FOR_CHECK = "draw_check"
    EMPTY_DECK_VICTIM = "deck_victim"
    NEW_DECK = "new_deck"

    # End of the turn
    END_TURN = "end_turn"
    TIME_VICTIM = "time_victim"
    CLEAR_TIME = "clear_time"
    NO_CASE_VICTIM = "idle_victim"
    REFILL_LEADS = "refill"
    DRAW_LEAD = "draw_lead"


Steps = tuple[Step, ...]

#: The steps at which the dealer draws a victim, each with its cause.
VICTIM_STEPS: dict[Step, Cause] = {
    Step.FIRST_VICTIM: "setup",
    Step.EMPTY_DECK_VICTIM: "empty_deck",
    Step.TIME_VICTIM: "time",
    Step.NO_CASE_VICTIM: "no_case",
}
#: The steps at which the dealer draws a clue.
DRAW_STEPS = frozenset({Step.DRAW_HAND, Step.DRAW_FOR_CHECK, Step.DRAW_LEAD})
#: The steps that call for a sanity check.
CHECKS = frozenset({Step.LONG_CASE, Step.CHECK, Step.HAUNTING})

#: The player must choose a card of that area to discard.
DISCARD_FROM: dict[Step, Area] = {
    Step.DISCARD_HAND: "hand",
    Step.DISCARD_LEAD: "leads",
    Step.HAND_LIMIT: "hand",
}
#: The player may choose a card of that area for the hand.
TAKE_FROM: dict[Step, Area] = {
    Step.TAKE_LEAD: "leads",
    Step.TAKE_DISCARD: "discard",
    Step.TAKE_TIME: "time",
    Step.TAKE_MADNESS: "madness",
    Step.TAKE_CLOSED: "closed",
    Step.SEARCH: "deck",
    Step.BONUS: "madness",
}
#: The player may have that area shuffled into the deck.
SHUFFLE_FROM: dict[Step, Area] = {Step.RESHUFFLE: "discard", Step.RETURN_TIME: "time"}
#: The player may choose a card of that area to come first in it.
ADVANCE_IN: dict[Step, Area] = {Step.ADVANCE_LEAD: "leads"}
#: The steps that ask the player about an area. They are skipped if it is empty.
QUESTIONS = DISCARD_FROM | TAKE_FROM | SHUFFLE_FROM | ADVANCE_IN
#: The steps at which the player decides.
DECISIONS = frozenset({Step.ACTION, *QUESTIONS})

#: The areas from which the expert can fetch a clue.
SWAP_AREAS: tuple[Area, ...] = ("leads", "discard", "time", "madness", "closed")
