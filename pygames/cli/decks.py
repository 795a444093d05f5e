"""Reads deck files for the command line, which cannot ask the user which encoding is right."""

from __future__ import annotations

from pygames import registry
from pygames.cli import console
from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.kit.decks import DeckReading, distinguishing_cell


def read_deck(game: str, path: str, encoding: str | None) -> tuple[DeckReading, list[str]]:
    """Read a deck in its likeliest encoding. Returns that reading, and the warnings to print."""
    data = console.read_file(path, registry.decks(game).max_file_bytes)
    decks = registry.decks(game).read_file(data, encoding)
    warnings = list(decks[0].warnings)
    if len(decks) > 1:
        ways = [
            Message("cli.errors.reading", encoding=deck.encoding, text=quote(text))
            for deck, text in zip(decks, distinguishing_cell(decks), strict=True)
        ]
        warnings.insert(0, Message("cli.errors.ambiguous", taken=ways[0], others=ways[1:]))
    return decks[0], list(map(str, warnings))
