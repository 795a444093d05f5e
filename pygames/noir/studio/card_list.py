"""Which of a deck's cards are listed, and in what order."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygames.core.reading import normalise
from pygames.noir.rules.cards import ANY, EFFECTS, MARKS, TECHNIQUES, TYPES, VICTIM
from pygames.noir.studio.edits import Row

_TYPES = (VICTIM, *TYPES)
_TECHNIQUES = (*TECHNIQUES, ANY)
#: What cards can be counted and filtered by: the words that each column may hold.
TRAITS = {
    "type": _TYPES,
    "left": _TECHNIQUES,
    "right": _TECHNIQUES,
    "marks": MARKS,
    "effects": EFFECTS,
}
ORDERS = ("deck", "name", "type", "left", "right")


def has(row: Row, column: str, word: str) -> bool:
    words = row[column].split()
    # A piece is always locked.
    return word in words or (word == "lock" and "puzzle" in words)


def matches(row: Row, query: str) -> bool:
    """Whether a card's names or flavour hold the text that is searched for."""
    texts = (row.get(column, "") for column in ("name", "name_ja", "flavour", "flavour_ja"))
    return normalise(query) in normalise(" ".join(texts))


def in_order(rows: Sequence[Row], order: str, name_of: Callable[[Row], str]) -> Sequence[Row]:
    if order == "deck":
        return rows
    if order == "name":
        return sorted(rows, key=lambda row: normalise(name_of(row)))
    return sorted(rows, key=lambda row: [TRAITS[order].index(word) for word in row[order].split()])
