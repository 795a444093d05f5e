"""What an author should know about a deck while editing it, and the cards that it is about."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.noir.decks.checks import Finding, findings
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import CellError, faults_of
from pygames.noir.rules.cards import VICTIM


def all_findings(deck: OwnDeck) -> dict[str, Finding]:
    """Return what keeps the deck from being played, and then the warnings, by a word for each."""
    rows = deck.rows
    found: dict[str, Finding] = {}
    gaps: dict[str, list[str]] = {}
    for fault in faults_of(rows):
        if isinstance(fault, CellError):
            gaps.setdefault(fault.column, []).append(rows[fault.row - 1]["id"])
            continue
        is_about_victims = fault.message.key.endswith("victim_count")
        ids = [row["id"] for row in rows if (row["type"] == VICTIM) == is_about_victims]
        found["victims" if is_about_victims else "clues"] = Finding(fault.message, ids)
    for column, ids in gaps.items():
        found[column] = Finding(Message(f"noir.studio.lacks_{column}", count=len(ids)), ids)
    return found | findings(rows, deck.story)
