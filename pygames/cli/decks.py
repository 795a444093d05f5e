"""Deck files on the command line, which cannot ask how an ambiguous one was meant."""

from __future__ import annotations

from pygames import registry
from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.core.record import DeckRows
from pygames.kit.decks import telling_cell


def read_deck(game: str, data: bytes, encoding: str | None) -> tuple[DeckRows, list[str]]:
    """The rows of the likeliest reading, and what the user should know."""
    decks = registry.decks(game).read_file(data, encoding)
    taken, warnings = decks[0], list(decks[0].warnings)
    if len(decks) > 1:
        ways = [
            Message("cli.errors.reading", encoding=deck.encoding, text=quote(text))
            for deck, text in zip(decks, telling_cell(decks), strict=True)
        ]
        warnings.insert(0, Message("cli.errors.ambiguous", taken=ways[0], others=ways[1:]))
    return taken.rows, list(map(str, warnings))
