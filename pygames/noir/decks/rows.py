"""Decks as rows of text: checking them, and making cards of them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import clean_text, normalise
from pygames.core.record import DeckRows
from pygames.noir.options import COLUMNS
from pygames.noir.rules.cards import (
    ANY,
    EFFECTS,
    MARKS,
    TECHNIQUES,
    TYPES,
    VICTIM,
    Card,
    Deck,
    edge_bits,
)
from pygames.noir.rules.steps import Step

OPTIONAL_COLUMNS = ("name_ja", "flavour", "flavour_ja", "emblem")
VICTIM_COUNT = 6
CLUE_COUNTS = range(20, 201)

_VOCABULARY = {
    "type": (*TYPES, VICTIM),
    "left": (*TECHNIQUES, ANY),
    "right": (*TECHNIQUES, ANY),
    "marks": MARKS,
    "effects": EFFECTS,
}
_KEYWORD_COLUMNS = ("id", "emblem", *_VOCABULARY)
_VICTIM_TECHNIQUES = 2


class CellError(RecordError):
    """A fault in one cell of a deck."""

    def __init__(self, row: int, column: str, fault: str, /, **values: object) -> None:
        reason = Message(f"noir.deck_errors.{fault}", **values)
        super().__init__("noir.deck_errors.cell", row=row, column=column, reason=reason)
        self.row = row
        self.column = column


def likely_word(word: str, choices: Sequence[str]) -> str | None:
    """The choice that a misspelt word was probably meant to be."""
    from difflib import get_close_matches  # Only faulty decks pay for loading it.

    return next(iter(get_close_matches(quote(word), choices, n=1)), None)


def clean_rows(rows: Sequence[Mapping[str, str]], numbers: Sequence[int] = ()) -> DeckRows:
    """Check the rows and return them as a record holds them. Raises RecordError or CellError.

    ``numbers`` says what to call each row in an error; by default they count from 1.
    Unknown columns are dropped, and so are optional ones that are empty throughout.
    """
    clean = []
    first_rows: dict[str, int] = {}
    for number, source in zip(numbers or range(1, len(rows) + 1), rows, strict=True):
        row = _clean_row(source, number)
        if row["id"] in first_rows:
            first = first_rows[row["id"]]
            raise CellError(number, "id", "repeated_id", id=quote(row["id"]), first=first)
        first_rows[row["id"]] = number
        clean.append(row)
    _check_counts(clean)
    used = [*COLUMNS, *(name for name in OPTIONAL_COLUMNS if any(row[name] for row in clean))]
    return tuple({name: row[name] for name in used} for row in clean)


def deck_from_rows(rows: Sequence[Mapping[str, str]]) -> Deck:
    """The cards of a record's ``deck``. Raises RecordError."""
    return cards_of(clean_rows(rows))


def cards_of(rows: DeckRows, deck_id: str = "") -> Deck:
    victims: list[Card] = []
    clues: list[Card] = []
    for row in rows:
        cards = victims if row["type"] == VICTIM else clues
        cards.append(_card(len(cards), row, deck_id))
    return Deck(tuple(victims), tuple(clues), {card.id: card for card in victims + clues})


def _card(number: int, row: Mapping[str, str], deck_id: str) -> Card:
    left, right = tuple(row["left"].split()), tuple(row["right"].split())
    marks = tuple(row["marks"].split())
    return Card(
        number=number,
        id=row["id"],
        type=row["type"],
        left=left,
        right=right,
        marks=marks,
        effects=tuple(map(Step, row["effects"].split())),
        name=row["name"],
        name_ja=row.get("name_ja", ""),
        flavour=row.get("flavour", ""),
        flavour_ja=row.get("flavour_ja", ""),
        emblem=row.get("emblem", ""),
        left_bits=edge_bits(left),
        right_bits=edge_bits(right),
        locked="lock" in marks or "puzzle" in marks,
        puzzle="puzzle" in marks,
        key="key" in marks,
        clock="clock" in marks,
        mad="madness" in marks,
        haunted="haunted" in marks,
        deck_id=deck_id,
    )


def _clean_row(source: Mapping[str, str], number: int) -> dict[str, str]:
    cells = {normalise(name): cell for name, cell in source.items()}
    row = {name: clean_text(cells.get(name, "")) for name in COLUMNS + OPTIONAL_COLUMNS}
    row |= {name: normalise(row[name]) for name in _KEYWORD_COLUMNS}
    for column in ("id", "name", "type", "right"):
        if not row[column]:
            raise CellError(number, column, "empty")
    if not re.fullmatch(r"[\w-]+", row["id"]) or row["id"] == "key":
        raise CellError(number, "id", "bad_id", id=quote(row["id"]))
    for column, choices in _VOCABULARY.items():
        words = [row[column]] if column == "type" else row[column].split()
        for word in words:
            if word not in choices:
                raise _unknown_word(number, column, word)
        # An effect may be printed twice; a repeated mark or technique says nothing new.
        row[column] = " ".join(words if column == "effects" else dict.fromkeys(words))
    if row["type"] == VICTIM:
        _check_victim(row, number)
    elif not row["left"]:
        raise CellError(number, "left", "empty")
    return row


def _check_victim(row: Mapping[str, str], number: int) -> None:
    for column in ("left", "marks", "effects"):
        if row[column]:
            raise CellError(number, column, "victim_has_none")
    edge = row["right"].split()
    if ANY in edge or len(edge) > _VICTIM_TECHNIQUES:
        raise CellError(number, "right", "victim_edge", choices=TECHNIQUES)


def _check_counts(rows: Sequence[Mapping[str, str]]) -> None:
    victims = sum(row["type"] == VICTIM for row in rows)
    if victims != VICTIM_COUNT:
        raise RecordError("noir.deck_errors.victim_count", count=victims, needed=VICTIM_COUNT)
    clues = len(rows) - victims
    if clues not in CLUE_COUNTS:
        low, high = CLUE_COUNTS[0], CLUE_COUNTS[-1]
        raise RecordError("noir.deck_errors.clue_count", count=clues, low=low, high=high)


def _unknown_word(number: int, column: str, word: str) -> CellError:
    choices = _VOCABULARY[column]
    if likely := likely_word(word, choices):
        return CellError(number, column, "misspelt", word=quote(word), likely=likely)
    return CellError(number, column, "unknown_word", word=quote(word), choices=choices)
