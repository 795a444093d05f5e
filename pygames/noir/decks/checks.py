"""Warnings about a deck that is valid, but may not be what its author meant."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.core.record import DeckRows
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.options import TYPES_TO_CLOSE, Rules
from pygames.noir.rules.cards import Deck, types_of


def why_unwinnable(cards: Deck, rules: Rules) -> Message | None:
    """Why no deal of these cards can be won under these rules, if counting them shows it."""
    clue_types = len(types_of(cards.clues))
    puzzle_types = len(types_of(clue for clue in cards.clues if clue.puzzle))
    if clue_types < TYPES_TO_CLOSE:
        return Message("noir.deck_checks.few_types", count=clue_types, needed=TYPES_TO_CLOSE)
    if puzzle_types < rules.puzzles:
        return Message("noir.deck_checks.few_puzzles", count=puzzle_types, needed=rules.puzzles)
    expert_keys = 1 if rules.expert else 0
    if rules.puzzles > expert_keys and not any(clue.key for clue in cards.clues):
        return Message("noir.deck_checks.no_key")
    return None


def deck_warnings(rows: DeckRows) -> Iterator[Message]:
    if why := why_unwinnable(deck_from_rows(rows), Rules.of({})):
        yield Message("noir.deck_checks.not_at_normal", why=why)
    if renamed := _half_renamed(rows):
        name, name_ja = quote(renamed[0]["name"]), renamed[0]["name_ja"]
        yield Message("noir.deck_checks.old_name", count=len(renamed), name=name, name_ja=name_ja)


def _half_renamed(rows: DeckRows) -> list[dict[str, str]]:
    """The cards whose English name was changed, while the Japanese one is still the template's."""
    english = {row["name_ja"]: row["name"] for deck in DECKS.values() for row in deck.rows}
    return [
        row
        for row in rows
        if (name_ja := row.get("name_ja")) in english
        and row["name"].casefold() not in (name_ja, english[name_ja].casefold())
    ]
