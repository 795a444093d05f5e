"""The changes that can be made to a deck. Each returns a new deck, and leaves the old one whole."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import count

from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Translator
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import (
    CLUE_COUNTS,
    MOST_CARDS,
    VICTIM_TECHNIQUES,
    tidy_row,
    with_used_columns,
)
from pygames.noir.decks.story import TOLD, clean_story
from pygames.noir.rules.cards import ANY, TECHNIQUES, TYPES, VICTIM
from pygames.noir.ui.card_faces import term

Row = Mapping[str, str]
#: The most that the studio puts on a card. A file may have more.
MOST_EFFECTS = 6
LONGEST = {"name": 60, "flavour": 200}


def place_of(deck: OwnDeck, card_id: str) -> int | None:
    return next((at for at, row in enumerate(deck.rows) if row["id"] == card_id), None)


def with_cells(deck: OwnDeck, card_id: str, cells: Row) -> OwnDeck:
    """Change some of a card's cells. Raises CellError for what no card may have."""
    at = place_of(deck, card_id)
    if at is None:
        return deck
    row = tidy_row({**deck.rows[at], **cells}, at + 1)
    return deck._replace(rows=with_used_columns([*deck.rows[:at], row, *deck.rows[at + 1 :]]))


def with_copy(deck: OwnDeck, card_id: str) -> tuple[OwnDeck, str]:
    """Put a copy of a card after it, and return the copy's id too."""
    at = place_of(deck, card_id) or 0
    return _with_row(deck, deck.rows[at], at + 1)


def with_new_card(deck: OwnDeck, kind: str) -> tuple[OwnDeck, str]:
    """Add a card of this type that lacks only a name, and return its id too."""
    edges = {"left": "" if kind == VICTIM else TECHNIQUES[0], "right": TECHNIQUES[1]}
    return _with_row(deck, {"type": kind, **edges}, len(deck.rows))


def _with_row(deck: OwnDeck, row: Row, at: int) -> tuple[OwnDeck, str]:
    if len(deck.rows) >= MOST_CARDS:
        raise PygamesError("noir.studio.deck_is_full", count=CLUE_COUNTS[-1])
    taken = {each["id"] for each in deck.rows}
    ids = (f"v{number}" if row["type"] == VICTIM else f"c{number:02}" for number in count(1))
    new_id = next(each for each in ids if each not in taken)
    rows = [*deck.rows[:at], {**row, "id": new_id}, *deck.rows[at:]]
    return deck._replace(rows=with_used_columns(rows)), new_id


def without_card(deck: OwnDeck, card_id: str) -> OwnDeck:
    return deck._replace(rows=with_used_columns([r for r in deck.rows if r["id"] != card_id]))


def with_story(deck: OwnDeck, parts: Row) -> OwnDeck:
    return deck._replace(story=clean_story({**deck.story, **parts}))


# The cells that change with one tap or one text.


def retyped(row: Row, kind: str) -> Row:
    """Return the cells that give a card another type, without what that type cannot have."""
    if kind in TYPES:
        was_victim = row["type"] == VICTIM
        return {"type": kind, "left": TECHNIQUES[0] if was_victim else row["left"]}
    right = [word for word in row["right"].split() if word != ANY][:VICTIM_TECHNIQUES]
    return {"type": kind, "left": "", "right": " ".join(right), "marks": "", "effects": ""}


def toggled(row: Row, column: str, word: str) -> Row:
    """Return the cell with a technique or a mark switched on or off."""
    words = row[column].split()
    if word in words:
        words.remove(word)
    elif word == ANY:
        words = [ANY]
    else:
        words = [*(each for each in words if each != ANY), word]
    if row["type"] == VICTIM:
        words = words[-VICTIM_TECHNIQUES:]
    return {column: " ".join(words)}


def rewritten(fields: Row, field: str, text: str) -> Row:
    """Return a typed text, and what becomes of its twin in the other language.

    A text that the deck began with is not left behind as the translation of a new one. A text that
    exists only in Japanese is in both fields, because every card needs a ``name``.
    """
    usual_field = field.removesuffix("_ja")
    japanese_field = f"{usual_field}_ja"
    usual, japanese = fields.get(usual_field, ""), fields.get(japanese_field, "")
    if text == fields.get(field, "") or (not text and is_stand_in(fields.get(field, ""))):
        return {}
    if field == usual_field:
        is_stale = _is_not_the_authors(japanese)
        return {field: text, japanese_field: ""} if is_stale else {field: text or japanese}
    is_stale = usual in ("", japanese) or _is_not_the_authors(usual)
    return {field: text, usual_field: text} if is_stale else {field: text}


def is_stand_in(name: str) -> bool:
    """Whether a name is one that a fresh deck begins with, such as "Threat 3"."""
    kind, _, number = name.rpartition(" ")
    return number.isdigit() and kind in _type_names()


def _is_not_the_authors(text: str) -> bool:
    return is_stand_in(text) or text in _built_in_texts()


@cache
def _type_names() -> set[str]:
    return {Translator(each)(term(kind)) for each in LANGUAGES for kind in (*TYPES, VICTIM)}


@cache
def _built_in_texts() -> frozenset[str]:
    texts: set[str] = set()
    for deck in DECKS.values():
        for suffix in ("", "_ja"):
            texts.update(row[column + suffix] for row in deck.rows for column in LONGEST)
            texts.update(deck.story[part + suffix] for part in TOLD)
    return frozenset(texts)
