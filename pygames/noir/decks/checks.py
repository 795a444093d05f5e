"""Warnings about a deck that is valid, but may not be what its author meant."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.core.record import DeckRows
from pygames.noir.decks.built_in import DECKS, BuiltInDeck
from pygames.noir.decks.rows import cards_of
from pygames.noir.decks.story import NO_STORY, TOLD, Story, title_message
from pygames.noir.options import TYPES_TO_CLOSE, Rules
from pygames.noir.rules.cards import Card, Deck, types_of


class Finding(NamedTuple):
    message: Message
    #: The cards that it is about.
    card_ids: Sequence[str]


def why_unwinnable(cards: Deck, rules: Rules) -> Message | None:
    """Why no deal of these cards can be won under these rules, if counting them shows it."""
    found = _obstacle(cards, rules)
    return found and found.message


def _obstacle(cards: Deck, rules: Rules) -> Finding | None:
    def finding(key: str, about: Sequence[Card], **values: int) -> Finding:
        return Finding(Message(f"noir.deck_checks.{key}", **values), [card.id for card in about])

    pieces = [clue for clue in cards.clues if clue.puzzle]
    clue_types = len(types_of(cards.clues))
    puzzle_types = len(types_of(pieces))
    if clue_types < TYPES_TO_CLOSE:
        return finding("few_types", cards.clues, count=clue_types, needed=TYPES_TO_CLOSE)
    if puzzle_types < rules.puzzles:
        return finding("few_puzzles", pieces, count=puzzle_types, needed=rules.puzzles)
    expert_keys = 1 if rules.expert else 0
    if rules.puzzles > expert_keys and not any(clue.key for clue in cards.clues):
        return finding("no_key", [clue for clue in cards.clues if clue.locked])
    return None


def findings(rows: DeckRows, story: Story = NO_STORY) -> dict[str, Finding]:
    """Return the warnings about a deck, which may be unfinished, by a word for each kind."""
    found = {}
    if obstacle := _obstacle(cards_of(rows), Rules.of({})):
        message = Message("noir.deck_checks.not_at_normal", why=obstacle.message)
        found["unwinnable"] = obstacle._replace(message=message)
    if renamed := _half_renamed(rows):
        name, name_ja = quote(renamed[0]["name"]), renamed[0]["name_ja"]
        message = Message(
            "noir.deck_checks.old_name", count=len(renamed), name=name, name_ja=name_ja
        )
        found["old_name"] = Finding(message, [row["id"] for row in renamed])
    if owner := _owner_of_story(rows, story):
        message = Message("noir.deck_checks.old_story", title=title_message(owner.story))
        found["old_story"] = Finding(message, [])
    return found


def deck_warnings(rows: DeckRows, story: Story = NO_STORY) -> list[Message]:
    return [finding.message for finding in findings(rows, story).values()]


def _owner_of_story(rows: DeckRows, story: Story) -> BuiltInDeck | None:
    """The built-in deck whose texts are still in the story, although its victims have gone."""
    names = {row["name"] for row in rows}
    for deck in DECKS.values():
        has_texts = any(story.get(part) == deck.story[part] for part in TOLD)
        if has_texts and names.isdisjoint(victim.name for victim in deck.cards.victims):
            return deck
    return None


def _half_renamed(rows: DeckRows) -> list[dict[str, str]]:
    """The cards whose English name was changed, while the Japanese one is still the template's."""
    english = {row["name_ja"]: row["name"] for deck in DECKS.values() for row in deck.rows}
    return [
        row
        for row in rows
        if (name_ja := row.get("name_ja")) in english
        and row["name"].casefold() not in (name_ja, english[name_ja].casefold())
    ]
