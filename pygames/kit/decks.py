"""Decks that players make, for a game that takes them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.core.record import DeckRows
from pygames.kit.screen import GameStorage

#: The kind of saved item that holds a deck.
DECK = "deck"


class SavedDeck(NamedTuple):
    name: str
    rows: DeckRows


class DeckReading(NamedTuple):
    """A deck file as it reads in one encoding."""

    encoding: str
    rows: DeckRows
    #: What its maker should know, though the deck can be played.
    warnings: tuple[Message, ...]


def distinguishing_cell(decks: Sequence[DeckReading]) -> list[str]:
    """Find a short cell that differs between readings of a file, and return it as each has it."""
    cards = zip(*(deck.rows for deck in decks), strict=False)
    cells = ([row.get(column, "") for row in rows] for rows in cards for column in rows[0])
    return min(cells, key=lambda ways: (-len(set(ways)), len(ways[0])))


def saved_decks(storage: GameStorage) -> list[SavedDeck]:
    return [SavedDeck(name, rows) for name, rows in storage.items(DECK).items()]
