"""Clues and victims, and the words that are printed on them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygames.noir.rules.steps import Step, Steps

TYPES = ("person", "threat", "artifact", "evidence", "location", "monster")
VICTIM = "victim"
TECHNIQUES = ("interview", "research", "surveillance", "collection")
ANY = "any"
MARKS = ("key", "lock", "puzzle", "min3", "clock", "madness", "haunted")
MUST_EFFECTS = (Step.CHECK, Step.DISCARD_HAND, Step.DISCARD_LEAD, Step.REVERSE_LEADS)
MAY_EFFECTS = (
    Step.TAKE_LEAD,
    Step.TAKE_DISCARD,
    Step.TAKE_TIME,
    Step.TAKE_MADNESS,
    Step.TAKE_CLOSED,
    Step.SEARCH,
    Step.RESHUFFLE,
    Step.ADVANCE_LEAD,
)
EFFECTS = MUST_EFFECTS + MAY_EFFECTS


class Card(NamedTuple):
    """A clue or a victim. Cards sort in the order of their deck's rows."""

    #: Its index among the deck's clues, or among its victims, from 0.
    number: int
    id: str
    type: str
    left: tuple[str, ...]
    right: tuple[str, ...]
    marks: tuple[str, ...]
    effects: Steps
    name: str
    #: These four are empty where the deck gives none.
    name_ja: str
    flavour: str
    flavour_ja: str
    emblem: str
    #: The edges with one bit for each technique. Two edges join if they share a bit.
    left_bits: int
    right_bits: int
    #: What the marks mean. A puzzle is always locked.
    locked: bool
    puzzle: bool
    key: bool
    clock: bool
    mad: bool
    haunted: bool
    #: The colours of its deck.
    tint: str = ""

    def __repr__(self) -> str:
        return f"<{self.id}>"


Pile = tuple[Card, ...]


class Deck(NamedTuple):
    """All the cards in the box."""

    victims: tuple[Card, ...]
    clues: tuple[Card, ...]
    by_id: dict[str, Card]
    #: Its title, its texts and its cover. No rule reads them.
    story: dict[str, str]
    #: The id of the built-in deck, or an empty string for a player's own.
    id: str


def edge_bits(edge: Iterable[str]) -> int:
    bits = 0
    for word in edge:
        bits |= (1 << len(TECHNIQUES)) - 1 if word == ANY else 1 << TECHNIQUES.index(word)
    return bits


def types_of(clues: Iterable[Card]) -> frozenset[str]:
    return frozenset([clue.type for clue in clues])


def dangers(card: Card) -> tuple[bool, bool, bool]:
    """The card's clock, madness and haunted marks: all that matters unless it is played."""
    return card.clock, card.mad, card.haunted


def count_mad(cards: Pile) -> int:
    return len([card for card in cards if card.mad])
