"""The decks that ship. Each lies in a folder named for its id, and must never change.

A folder holds ``cards.csv``, ``story.json``, and for each level a file of winnable deals.
"""

from __future__ import annotations

import csv
import json
from functools import cached_property
from pathlib import Path

from pygames.core.package_data import read_data
from pygames.core.record import DeckChoice, DeckRows
from pygames.noir.decks.rows import cards_of, deck_from_rows
from pygames.noir.decks.story import NO_STORY, Story, clean_story
from pygames.noir.options import DECK_IDS
from pygames.noir.rules.cards import Deck


class BuiltInDeck:
    def __init__(self, deck_id: str) -> None:
        self.id = deck_id
        self.folder = Path(__file__).with_name(deck_id)

    @cached_property
    def rows(self) -> DeckRows:
        return tuple(csv.DictReader(read_data(self.folder / "cards.csv").splitlines()))

    @cached_property
    def cards(self) -> Deck:
        return cards_of(self.rows, self.story, self.id)

    @property
    def choice(self) -> str | None:
        """The value of a record's ``deck`` that names this deck."""
        return None if self is FIRST_DECK else self.id

    @cached_property
    def story(self) -> Story:
        return clean_story(json.loads(read_data(self.folder / "story.json")))


DECKS = {deck_id: BuiltInDeck(deck_id) for deck_id in DECK_IDS}
FIRST_DECK = DECKS[DECK_IDS[0]]


def built_in(choice: DeckChoice) -> BuiltInDeck | None:
    """The built-in deck that a record names, or None if the record holds its own cards."""
    return DECKS[choice or FIRST_DECK.id] if choice is None or isinstance(choice, str) else None


def deck_of(choice: DeckChoice, story: Story = NO_STORY) -> Deck:
    """The cards of a record's ``deck`` and ``story``. Raises RecordError."""
    if choice is None or isinstance(choice, str):
        return DECKS[choice or FIRST_DECK.id].cards
    return deck_from_rows(choice, story)
