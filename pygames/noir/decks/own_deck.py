"""A deck that a player has made, finished or not, and the form in which it is stored."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple
from zlib import crc32

from pygames.core.errors import RecordError
from pygames.core.reading import json_object, optional, required
from pygames.core.record import MAX_NUMBER, DeckRows, Record, read_rows
from pygames.kit.decks import WonDeal
from pygames.noir.decks.letters import wins
from pygames.noir.decks.rows import RULE_COLUMNS, cards_of, faults_of, tidy_rows
from pygames.noir.decks.story import NO_STORY, Story, clean_story
from pygames.noir.options import ID
from pygames.noir.rules.cards import Deck

#: Each takes some 60 characters of a link.
MOST_WON_DEALS = 5


class OwnDeck(NamedTuple):
    #: As ``tidy_rows`` returns them, so cards or their names and edges may still be missing.
    rows: DeckRows
    story: Story = NO_STORY
    #: The deals that were won at Normal, and the checksum that the cards' rules had then.
    won_deals: tuple[WonDeal, ...] = ()
    won_with: int = 0

    @property
    def cards(self) -> Deck:
        return cards_of(self.rows, self.story)

    @property
    def is_playable(self) -> bool:
        return not faults_of(self.rows)

    @property
    def rules_checksum(self) -> int:
        """A number that changes with anything that bears on a deal, and with no text or picture."""
        cells = (row.get(column, "") for row in self.rows for column in ("id", *RULE_COLUMNS))
        return crc32(",".join(cells).encode())

    @property
    def winnable(self) -> tuple[WonDeal, ...]:
        """The won deals. They lapse when a card's rules change, and return if that is undone."""
        return self.won_deals if self.won_with == self.rules_checksum else ()

    def record(self, deal: int | None = None) -> Record:
        """Return a new game at Normal. It has its own copy of the deck, which no edit can reach."""
        return Record(ID, deck=self.rows, story=dict(self.story), deal=deal)

    def with_winnable(self, deals: Iterable[WonDeal]) -> OwnDeck:
        """Return the deck with those of the deals whose solutions win when they are replayed."""
        distinct = [*{deal.number: deal for deal in deals}.values()][:MOST_WON_DEALS]
        won = tuple(filter(self._is_won, distinct))
        return self._replace(won_deals=won, won_with=self.rules_checksum if won else 0)

    def _is_won(self, deal: WonDeal) -> bool:
        is_deal = 0 <= deal.number <= MAX_NUMBER
        return is_deal and self.is_playable and wins(self.record(deal.number), deal.solution)

    def is_same_as(self, other: OwnDeck) -> bool:
        return (self.rows, self.story) == (other.rows, other.story)

    def to_item(self) -> DeckRows | dict[str, Any]:
        """Return what is stored. A deck that is only its cards keeps the form of format 1."""
        if not (self.story or self.won_deals) and self.is_playable:
            return self.rows
        won = {"won_deals": list(map(list, self.won_deals)), "won_with": self.won_with}
        return {"cards": self.rows, "story": dict(self.story), **(won if self.won_deals else {})}

    @classmethod
    def from_item(cls, item: Any) -> OwnDeck:
        """Read what ``to_item`` has made, or ``checked_item`` has checked."""
        if not isinstance(item, dict):
            return cls(item)
        deals = tuple(map(WonDeal._make, item.get("won_deals", ())))
        return cls(item["cards"], item["story"], deals, item.get("won_with", 0))


def checked_item(source: object) -> DeckRows | dict[str, Any]:
    """Check a stored deck. Raises RecordError."""
    if isinstance(source, list):
        return OwnDeck(tidy_rows(read_rows(source))).to_item()
    data = json_object(source, "deck")
    return OwnDeck(
        tidy_rows(read_rows(required(data, "cards", list))),
        clean_story(optional(data, "story", dict) or {}),
        read_won_deals(optional(data, "won_deals", list) or []),
        optional(data, "won_with", int) or 0,
    ).to_item()


def read_won_deals(source: list[Any]) -> tuple[WonDeal, ...]:
    """Check the shape of a list of won deals. Whether they are won is for ``with_winnable``."""
    for deal in source:
        if not isinstance(deal, list) or list(map(type, deal)) != [int, str]:
            raise RecordError("noir.deck_errors.bad_won_deal")
    return tuple(map(WonDeal._make, source))
