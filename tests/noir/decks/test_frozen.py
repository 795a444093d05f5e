"""Saves, links, solutions and the daily mystery depend on all of this. It must never change."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from pygames.core.record import Record
from pygames.noir.casebook.book import book
from pygames.noir.decks import winnable
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.rows import clean_rows
from pygames.noir.game import GAME
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.progress import of_the_day


def digest(value):
    return sha256(repr(value).encode()).hexdigest()[:16]


def passing(deal):
    """The dealer's moves in a game of nothing but passes, which reshuffles the deck."""
    state, moves = GAME.start(Record("noir", {"time_limit": 10, "victims": 6})), []
    while not state.over:
        move = GAME.parse(state, "pass") if state.deciders() else GAME.chance(state, deal)
        if not state.deciders():
            moves.append(GAME.notation(state, move))
        state.apply(move)
    assert state.shuffles
    return moves


def test_the_built_in_deck_is_a_clean_deck_file():
    assert clean_rows(FIRST_DECK.rows) == FIRST_DECK.rows
    assert len(FIRST_DECK.cards.clues) == 50


@pytest.mark.parametrize(
    ("deck", "kept"), [("bell", "0936b29547ede0db"), ("reel", "b4cce3ce92b48214")]
)
def test_a_built_in_deck_keeps_its_order_edges_marks_and_effects(deck, kept):
    columns = ("id", "type", "left", "right", "marks", "effects")
    assert digest([[row[column] for column in columns] for row in DECKS[deck].rows]) == kept


def test_a_deal_number_keeps_its_cards():
    assert passing(1)[:5] == ["victim v5", "victim v3", "draw c01", "draw c03", "draw c14"]
    assert digest([passing(deal) for deal in (0, 1, 10**15 - 1)]) == "7827c8d76dd90484"


def test_a_date_keeps_its_deal():
    assert [winnable.daily(day) for day in ("2027-01-01", "2040-02-29")] == [38, 404]
    assert digest([deal.number for deal in winnable.deals("normal")[:1000]]) == "2076f1b30abd8754"


def test_a_number_keeps_its_puzzle():
    kept = [(it.deck_id, it.rules, it.deal, it.opening) for it in puzzles().values()]
    assert digest(kept[:240]) == "9f5a51b18b0a0069"
    assert digest(kept[240:300]) == "acef2b484dd5c07d"


def test_the_puzzles_of_three_turns_keep_their_difficulties_and_solutions():
    kept = [(it.difficulty, it.solution().moves) for it in list(puzzles().values())[:240]]
    assert digest(kept) == "76f1b2a62e6c6de0"


def test_a_date_keeps_its_puzzle():
    assert [of_the_day(day) for day in ("2027-01-01", "2040-02-29")] == [215, 34]
    days = (date(2026, 1, 1) + timedelta(days) for days in range(3000))
    assert digest([of_the_day(day.isoformat()) for day in days]) == "e42a246c755337e8"


def test_a_number_keeps_its_case():
    kept = [(it.record.deck, it.record.rules, it.deal, it.goals) for it in book().values()]
    assert digest(kept) == "51f7fc46160cbf02"


@pytest.mark.parametrize(
    ("level", "kept"), [("normal", "9884d9d6aa61e19b"), ("veteran", "589da8da2a8d1639")]
)
def test_the_second_decks_lists_only_grow(level, kept):
    assert digest([deal.number for deal in winnable.deals(level, "reel")[:400]]) == kept
