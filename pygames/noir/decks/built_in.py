"""The decks that ship. Each is frozen, in a folder named for its id.

A folder holds ``cards.csv``, ``story.json``, and a ``<level>.txt`` of winnable deals a level.
"""

from __future__ import annotations

import csv
import json
from functools import cached_property
from pathlib import Path
from typing import Any

from pygames.core.record import DeckRows
from pygames.noir.decks.rows import cards_of, deck_from_rows
from pygames.noir.rules.cards import Deck


class BuiltInDeck:
    def __init__(self, deck_id: str) -> None:
        self.id = deck_id
        self.folder = Path(__file__).with_name(deck_id)

    @cached_property
    def rows(self) -> DeckRows:
        with (self.folder / "cards.csv").open(encoding="utf-8", newline="") as file:
            return tuple(csv.DictReader(file))

    @cached_property
    def cards(self) -> Deck:
        return cards_of(self.rows)

    def story(self, part: str, language: str) -> str:
        """The ``subtitle``, the ``prologue`` or an ``epilogue_<result>``."""
        return str(self._story[part][language])

    @cached_property
    def _story(self) -> Any:
        return json.loads((self.folder / "story.json").read_bytes())


#: The Thirteenth Bell. A record that names no deck means this one.
FIRST_DECK = BuiltInDeck("bell")


def deck_of(rows: DeckRows | None) -> Deck:
    """The cards of a record's ``deck``. Raises RecordError."""
    return FIRST_DECK.cards if rows is None else deck_from_rows(rows)
