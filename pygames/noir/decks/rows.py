"""Decks as rows of text: checking them, and making cards of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import clean_text, normalise
from pygames.core.record import DeckRows
from pygames.noir.decks.story import NO_STORY, Story, tint_of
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
MOST_CARDS = VICTIM_COUNT + CLUE_COUNTS[-1]

VOCABULARY = {
    "type": (*TYPES, VICTIM),
    "left": (*TECHNIQUES, ANY),
    "right": (*TECHNIQUES, ANY),
    "marks": MARKS,
    "effects": EFFECTS,
}
#: The columns that say how a card plays.
RULE_COLUMNS = tuple(VOCABULARY)
_KEYWORD_COLUMNS = ("id", "emblem", *VOCABULARY)
VICTIM_TECHNIQUES = 2
_Pairs = tuple[tuple[str, str], ...]


class CellError(RecordError):
    """A fault in one cell of a deck."""

    def __init__(self, row: int, column: str, fault: str, /, **values: object) -> None:
        reason = Message(f"noir.deck_errors.{fault}", **values)
        super().__init__("noir.deck_errors.cell", row=row, column=column, reason=reason)
        self.row = row
        self.column = column
        self.reason = reason


def likely_word(word: str, choices: Sequence[str]) -> str | None:
    """The choice that a misspelt word was probably meant to be."""
    from difflib import get_close_matches  # Only faulty decks pay for loading it.

    return next(iter(get_close_matches(quote(word), choices, n=1)), None)


def clean_rows(rows: Sequence[Mapping[str, str]], numbers: Sequence[int] = ()) -> DeckRows:
    """Check the rows and return them as a record holds them. Raises RecordError or CellError.

    ``numbers`` says what to call each row in an error; by default they count from 1.
    """
    clean = _checked_rows(rows, numbers, must_be_whole=True)
    for fault in _count_faults(clean):
        raise fault
    return clean


def tidy_rows(rows: Sequence[Mapping[str, str]]) -> DeckRows:
    """Do as ``clean_rows`` does for an unfinished deck, which may lack cards, names and edges."""
    tidy = _checked_rows(rows, (), must_be_whole=False)
    if len(tidy) > MOST_CARDS:
        raise next(_count_faults(tidy))
    return tidy


def _checked_rows(
    rows: Sequence[Mapping[str, str]], numbers: Sequence[int], *, must_be_whole: bool
) -> DeckRows:
    checked = []
    first_rows: dict[str, int] = {}
    for number, source in zip(numbers or range(1, len(rows) + 1), rows, strict=True):
        row = tidy_row(source, number)
        if must_be_whole and (gap := _gap_in(row, number)):
            raise gap
        if row["id"] in first_rows:
            first = first_rows[row["id"]]
            raise CellError(number, "id", "repeated_id", id=quote(row["id"]), first=first)
        first_rows[row["id"]] = number
        checked.append(row)
    return with_used_columns(checked)


def with_used_columns(rows: Sequence[Mapping[str, str]]) -> DeckRows:
    """Give every row the same columns, without the optional ones that are empty throughout."""
    optional = (name for name in OPTIONAL_COLUMNS if any(row.get(name) for row in rows))
    used = dict.fromkeys([*COLUMNS, *optional], "")
    return tuple(
        # Most rows of a deck that is being edited are as they should be, and need no copy.
        row
        if isinstance(row, dict) and row.keys() == used.keys()
        else {name: row.get(name, "") for name in used}
        for row in rows
    )


def faults_of(rows: DeckRows) -> list[RecordError]:
    """List what keeps an unfinished deck from being played. A CellError counts rows from 1."""
    gaps = (_gap_in(row, number) for number, row in enumerate(rows, 1))
    return [*_count_faults(rows), *filter(None, gaps)]


def deck_from_rows(rows: Sequence[Mapping[str, str]], story: Story = NO_STORY) -> Deck:
    """The cards of a record's ``deck``. Raises RecordError."""
    return _checked_deck(tuple(tuple(row.items()) for row in rows), tuple(story.items()))


# Checking a large deck takes longer than a bot's game, and a study plays up to ten decks in turn.
@lru_cache(maxsize=12)
def _checked_deck(rows: tuple[_Pairs, ...], story: _Pairs) -> Deck:
    return cards_of(clean_rows([dict(row) for row in rows]), dict(story))


def cards_of(rows: DeckRows, story: Story = NO_STORY, deck_id: str = "") -> Deck:
    victims: list[Card] = []
    clues: list[Card] = []
    tint = tint_of(story)
    for row in rows:
        cards = victims if row["type"] == VICTIM else clues
        cards.append(card_of(row, tint, len(cards)))
    by_id = {card.id: card for card in victims + clues}
    return Deck(tuple(victims), tuple(clues), by_id, dict(story), deck_id)


def card_of(row: Mapping[str, str], tint: str, number: int = 0) -> Card:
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
        tint=tint,
    )


def tidy_row(source: Mapping[str, str], number: int) -> dict[str, str]:
    """Return a row with every column. Raises CellError for what no card may have."""
    cells = {normalise(name): cell for name, cell in source.items()}
    row = {name: clean_text(cells.get(name, "")) for name in COLUMNS + OPTIONAL_COLUMNS}
    row |= {name: normalise(row[name]) for name in _KEYWORD_COLUMNS}
    for column in ("id", "type"):
        if not row[column]:
            raise CellError(number, column, "empty")
    if not re.fullmatch(r"[\w-]+", row["id"]) or row["id"] == "key":
        raise CellError(number, "id", "bad_id", id=quote(row["id"]))
    for column, choices in VOCABULARY.items():
        words = [row[column]] if column == "type" else row[column].split()
        for word in words:
            if word not in choices:
                raise _unknown_word(number, column, word)
        # An effect may be printed twice; a repeated mark or technique says nothing new.
        row[column] = " ".join(words if column == "effects" else dict.fromkeys(words))
    if row["type"] == VICTIM:
        _check_victim(row, number)
    return row


def _gap_in(row: Mapping[str, str], number: int) -> CellError | None:
    """Return the error for the first cell that a card needs and does not have yet."""
    if not row["name"]:
        return CellError(number, "name", "empty")
    if not row["right"]:
        return CellError(number, "right", "empty")
    if not row["left"] and row["type"] != VICTIM:
        return CellError(number, "left", "empty")
    return None


def _check_victim(row: Mapping[str, str], number: int) -> None:
    for column in ("left", "marks", "effects"):
        if row[column]:
            raise CellError(number, column, "victim_has_none")
    edge = row["right"].split()
    if ANY in edge or len(edge) > VICTIM_TECHNIQUES:
        raise CellError(number, "right", "victim_edge", choices=TECHNIQUES)


def _count_faults(rows: Sequence[Mapping[str, str]]) -> Iterator[RecordError]:
    victims = sum(row["type"] == VICTIM for row in rows)
    if victims != VICTIM_COUNT:
        yield RecordError("noir.deck_errors.victim_count", count=victims, needed=VICTIM_COUNT)
    clues = len(rows) - victims
    if clues not in CLUE_COUNTS:
        low, high = CLUE_COUNTS[0], CLUE_COUNTS[-1]
        yield RecordError("noir.deck_errors.clue_count", count=clues, low=low, high=high)


def _unknown_word(number: int, column: str, word: str) -> CellError:
    choices = VOCABULARY[column]
    if likely := likely_word(word, choices):
        return CellError(number, column, "misspelt", word=quote(word), likely=likely)
    return CellError(number, column, "unknown_word", word=quote(word), choices=choices)
