"""A compact spelling of a game: each decision is a letter, for its index among the legal moves.

The spelling depends on the rules but on no bot. A number before a letter adds that many times 26.
"""

from __future__ import annotations

import re
from dataclasses import replace
from string import ascii_lowercase

from pygames.core.record import Record
from pygames.noir.decks.built_in import deck_of
from pygames.noir.options import Rules
from pygames.noir.rules import dealer
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Swap
from pygames.noir.rules.notation import notation, parse
from pygames.noir.rules.state import State

#: A game has some 60 decisions. The limit keeps a replay of other letters short.
_SOLUTION = re.compile("([0-9]{0,3}[a-z]){1,600}")


def unpacked(start: Record, letters: str) -> Record:
    """The record with these decisions, and the dealer's moves up to the next one or the end."""
    return _played(start, letters)[0]


def wins(start: Record, letters: str) -> bool:
    """Whether these decisions win the game. They may come from anywhere, so they may be no game."""
    if not _SOLUTION.fullmatch(letters):
        return False
    try:
        return _played(start, letters)[1].result == "won"
    except IndexError:  # A letter counts past the last legal move.
        return False


def _played(start: Record, letters: str) -> tuple[Record, State]:
    assert start.deal is not None
    indices = [
        int(alphabets or 0) * len(ascii_lowercase) + ascii_lowercase.index(letter)
        for alphabets, letter in reversed(re.findall(r"(\d*)([a-z])", letters))
    ]
    state = _before_the_deal(start)
    moves = []
    while not state.over and (indices or not state.deciders()):
        text = (
            _moves_in_order(state)[indices.pop()]
            if state.deciders()
            else notation(dealer.next_card(state, start.deal))
        )
        state.apply(parse(state.cards, text))
        moves.append(text)
    return replace(start, moves=tuple(moves)), state


def packed(record: Record) -> str:
    state = _before_the_deal(record)
    letters = []
    for text in record.moves:
        if state.deciders():
            alphabets, letter = divmod(_moves_in_order(state).index(text), len(ascii_lowercase))
            letters.append(f"{alphabets or ''}{ascii_lowercase[letter]}")
        state.apply(parse(state.cards, text))
    return "".join(letters)


def _before_the_deal(record: Record) -> State:
    return State.new(Rules.of(record.rules), deck_of(record.deck))


def _moves_in_order(state: State) -> list[str]:
    """The legal moves in the order that letters count them. Swaps come last, as they are many."""
    moves = sorted((isinstance(move, Swap), notation(move)) for move in legal_moves(state))
    return [text for _, text in moves]
