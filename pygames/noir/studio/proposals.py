"""The trials of "Make it easier" and "Make it harder".

The best of many changes has also been lucky. So the figures that are shown come from fresh deals,
which had no part in choosing it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from pygames.core.luck import Rng
from pygames.kit.measures import ONLY_ROW
from pygames.kit.trials import Trial, Trials
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.studio.bot_games import (
    ALPHA,
    BOT,
    Wins,
    bare_deck,
    fresh_deals,
    rules_of,
    varied,
    wins_in,
)
from pygames.noir.studio.card_changes import Change, Direction, candidates
from pygames.noir.studio.edits import Row

#: With the unchanged deck, these are as many as one study can compare.
CANDIDATES = 9
SCREENING_DEALS = 160
PROPOSALS = 3
FRESH_DEALS = 700
#: A gain that may be luck is left out if it is smaller than this.
_WORTH_SHOWING = 0.015


class Proposal(NamedTuple):
    card_id: str
    #: The card's rules when the change was measured.
    before: Row
    change: Change
    wins: Wins
    #: The wins of the unchanged deck on the same deals.
    old_wins: Wins
    is_clear: bool

    @property
    def after(self) -> Row:
        return {**self.before, **self.change.cells(self.before)}


class Advice(NamedTuple):
    direction: Direction
    proposals: Sequence[Proposal]
    #: The ids of the cards whose proposal the author has refused.
    refused: Sequence[str] = ()


def advice_trials(
    deck: OwnDeck, direction: Direction, first_deal: int, keep: Callable[[Advice], None]
) -> Trials:
    screening_deals, deals = fresh_deals(first_deal, SCREENING_DEALS, FRESH_DEALS)
    sign = 1 if direction == "easier" else -1
    rows = bare_deck(deck.rows)
    rules = {row["id"]: rules_of(row) for row in rows}
    changes = dict(islice(candidates(direction, deck.cards.clues, Rng(first_deal)), CANDIDATES))
    decks = {
        card_id: varied(rows, card_id, change.cells(rules[card_id]))
        for card_id, change in changes.items()
    }
    later = (PROPOSALS + 1) * FRESH_DEALS
    screening = yield Trial([rows, *decks.values()], BOT, screening_deals, later)

    # The pieces found tell changes apart even where no game is won.
    promise = {
        card_id: (
            sign * wins_in(screening, number).won,
            sign * screening.count("puzzles", ONLY_ROW, number)[0],
        )
        for number, card_id in enumerate(decks, 1)
    }
    best = sorted(promise, key=promise.__getitem__, reverse=True)[:PROPOSALS]
    result = yield Trial([rows, *(decks[card_id] for card_id in best)], BOT, deals)

    old_wins = wins_in(result)
    proposals = []
    for number, card_id in enumerate(best, 1):
        wins = wins_in(result, number)
        # Only changes in the wanted direction are shown, so the test is one-sided.
        is_clear = result.p_of_change("results", "won", number) / 2 < ALPHA / len(best)
        gain = sign * (wins.share - old_wins.share)
        if gain > 0 and (is_clear or gain >= _WORTH_SHOWING):
            change = changes[card_id]
            proposals.append(Proposal(card_id, rules[card_id], change, wins, old_wins, is_clear))
    proposals.sort(key=lambda proposal: (not proposal.is_clear, -sign * proposal.wins.won))
    keep(Advice(direction, proposals))
