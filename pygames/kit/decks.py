"""Decks that players make, for a game that takes them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.core.record import DeckRows

#: The kind of saved item that holds a deck.
DECK = "deck"


class NamedDeck(NamedTuple):
    name: str
    rows: DeckRows


class WonDeal(NamedTuple):
    number: int
    #: The decisions that won it, in the game's own spelling.
    solution: str


class DeckReading(NamedTuple):
    """A deck file as it reads in one encoding."""

    encoding: str
    rows: DeckRows
    #: What its maker should know, though the deck can be played.
    warnings: tuple[Message, ...]
    story: Mapping[str, str] = {}
    #: The file's winnable deals. Each has been replayed.
    winnable: tuple[WonDeal, ...] = ()


def distinguishing_cell(decks: Sequence[DeckReading]) -> list[str]:
    """Find a short cell that differs between readings of a file, and return it as each has it."""
    cards = zip(*(deck.rows for deck in decks), strict=False)
    cells = ([row.get(column, "") for row in rows] for rows in cards for column in rows[0])
    parts = dict.fromkeys(part for deck in decks for part in deck.story)
    texts = ([deck.story.get(part, "") for deck in decks] for part in parts)
    return min((*cells, *texts), key=lambda ways: (-len(set(ways)), len(ways[0])))
