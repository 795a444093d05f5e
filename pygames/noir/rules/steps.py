"""The steps that a turn is made of, and the areas they take cards from.

An effect is the step of the same name. The steps that are not listed here need no move.
"""

from __future__ import annotations

from typing import Literal

#: Each is also the name of that pile in a state and in a view.
Area = Literal["deck", "leads", "hand", "discard", "time", "madness", "closed"]
Ending = Literal["won", "madness", "victims", "leads"]
#: Why there is a new victim.
Cause = Literal["setup", "empty_deck", "time", "no_case"]

VICTIM_STEPS: dict[str, Cause] = {
    "first_victim": "setup",
    "deck_victim": "empty_deck",
    "time_victim": "time",
    "idle_victim": "no_case",
}
#: Each is a sanity check.
CHECKS = ("check", "long_case", "haunting")
DRAW_STEPS = ("draw_lead", "draw_hand", "draw_check")

#: The player must choose a card of that area to discard.
DISCARD_FROM: dict[str, Area] = {
    "hand_limit": "hand",
    "discard_hand": "hand",
    "discard_lead": "leads",
}
#: The player may choose a card of that area for the hand. ``bonus`` is for six types.
TAKE_FROM: dict[str, Area] = {
    "take_lead": "leads",
    "take_discard": "discard",
    "take_time": "time",
    "take_madness": "madness",
    "take_closed": "closed",
    "search": "deck",
    "bonus": "madness",
}
#: The player may have that area shuffled into the deck.
SHUFFLE_FROM: dict[str, Area] = {"reshuffle": "discard", "return_time": "time"}
#: The player may choose a card of that area to come first in it.
ADVANCE_IN: dict[str, Area] = {"advance_lead": "leads"}
#: Every question but ``turn``, with its area. Nothing is asked about an empty area.
QUESTIONS = DISCARD_FROM | TAKE_FROM | SHUFFLE_FROM | ADVANCE_IN

SWAP_AREAS: tuple[Area, ...] = ("leads", "discard", "time", "madness", "closed")
