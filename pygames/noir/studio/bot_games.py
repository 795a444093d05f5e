"""What the studio's trials share: their decks, their deals, and the games won in them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pygames.core.package_data import read_data
from pygames.core.record import DeckRows
from pygames.kit.trials import TrialResult
from pygames.noir.decks.rows import RULE_COLUMNS
from pygames.noir.studio.edits import Row

BOT = "normal"
#: A trial's deal numbers have six to nine digits, since small ones are the daily mysteries'.
FIRST_DEALS = range(100_000, 999_000_000)
#: The most that one answer may risk of claiming what is only luck.
ALPHA = 0.05
#: ``measure built_in_decks`` writes this.
SHIPPED = Path(__file__).with_name("built_in_wins.json")


class Wins(NamedTuple):
    won: int
    games: int

    @property
    def share(self) -> float:
        return self.won / self.games


def wins_in(result: TrialResult, deck: int = 0) -> Wins:
    return Wins(*result.count("results", "won", deck))


@cache
def shipped() -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(read_data(SHIPPED))
    return figures


def built_in_wins() -> dict[str, Wins]:
    """Return how often the bot wins with each built-in deck, by the deck's id."""
    return {deck_id: Wins(*wins) for deck_id, wins in shipped()["wins"].items()}


def fresh_deals(first: int, *counts: int) -> Iterator[range]:
    """Yield so many deal numbers for each trial. No two trials share a deal."""
    for count in counts:
        yield range(first, first + count)
        first += count


def rules_of(row: Row) -> dict[str, str]:
    return {column: row[column] for column in RULE_COLUMNS}


def bare_deck(rows: DeckRows) -> DeckRows:
    """Return a deck without its texts, since it travels to a worker with every batch."""
    return tuple({"id": row["id"], "name": row["id"], **rules_of(row)} for row in rows)


def varied(rows: DeckRows, card_id: str, cells: Row) -> DeckRows:
    return tuple({**row, **cells} if row["id"] == card_id else row for row in rows)
