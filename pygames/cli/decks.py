"""Reads deck files for the command line, which cannot ask the user which encoding is right."""

from __future__ import annotations

from pygames import registry
from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.core.record import DeckRows
from pygames.kit.decks import distinguishing_cell


def read_deck(game: str, data: bytes, encoding: str | None) -> tuple[DeckRows, list[str]]:
    """Read a deck in its likeliest encoding. Returns its rows, and the warnings to print."""
    decks = registry.decks(game).read_file(data, encoding)
    warnings = list(decks[0].warnings)
    if len(decks) > 1:
        ways = [
            Message("cli.errors.reading", encoding=deck.encoding, text=quote(text))
            for deck, text in zip(decks, distinguishing_cell(decks), strict=True)
        ]
        warnings.insert(0, Message("cli.errors.ambiguous", taken=ways[0], others=ways[1:]))
    return decks[0].rows, list(map(str, warnings))
