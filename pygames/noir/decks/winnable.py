"""Deals of the built-in deck that the hard bot has won unseen, with how it won them.

Each line of a deck's ``<level>.txt`` is a deal number, a grade and a solution. The solution gives
each decision as its index among the legal moves, so it depends on the rules but on no bot.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from pygames.core.record import Record
from pygames.noir.decks.built_in import FIRST_DECK, BuiltInDeck
from pygames.noir.options import ID, OPTIONS, Rules
from pygames.noir.rules import dealer
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Swap
from pygames.noir.rules.notation import notation, parse
from pygames.noir.rules.state import State

LEVELS = ("normal", "veteran")
GRADES = (1, 2, 3)

# The daily case strides through the first Normal deals. These, and those lines, must never change.
_DAILY_DEALS = 1000
_DAILY_STRIDE = 387
_DAYS_KEPT_BACK = 366


class WinnableDeal(NamedTuple):
    number: int
    #: From 1, the easiest, to 3.
    grade: int


def deals(level: str) -> Sequence[WinnableDeal]:
    """Empty for a level that is not one of LEVELS."""
    return [WinnableDeal(number, grade) for number, (grade, _) in _lines(level).items()]


def daily(iso_date: str) -> int:
    """The Normal deal of a date. It comes again after 1,000 days."""
    return _dailies(iso_date, 1)[0]


def listed(record: Record) -> tuple[str, int] | None:
    """The level and grade at which the record's deal is known to be winnable, if it is."""
    level = OPTIONS.preset_of(record.rules)
    if record.deck is None and level and record.deal in _lines(level):
        return level, _lines(level)[record.deal][0]
    return None


def to_offer(level: str, grade: int, seen: Collection[int], today: str) -> list[int]:
    """The deals to pick a winnable one from: those not seen, as long as there are any.

    A daily case whose deal has been seen is assisted, so those of the coming year are kept back.
    """
    numbers = [deal.number for deal in deals(level) if deal.grade == grade]
    unseen = [number for number in numbers if number not in seen]
    coming = set(_dailies(today, _DAYS_KEPT_BACK))
    return [number for number in unseen if number not in coming] or unseen or numbers


def solution(record: Record) -> Record | None:
    """A whole won game of the record's deal and rules, if one is known."""
    known = listed(record)
    if known is None or record.deal is None:
        return None
    level, _ = known
    won = _unpacked(dict(OPTIONS.presets[level]), record.deal, _lines(level)[record.deal][1])
    return replace(won, notes=record.notes)


def _dailies(first_date: str, days: int) -> list[int]:
    numbers, first = list(_lines("normal")), date.fromisoformat(first_date).toordinal()
    return [numbers[day * _DAILY_STRIDE % _DAILY_DEALS] for day in range(first, first + days)]


def _unpacked(rules: dict[str, bool | int | str], deal: int, letters: str) -> Record:
    indices = (
        int(alphabets or 0) * len(ascii_lowercase) + ascii_lowercase.index(letter)
        for alphabets, letter in re.findall(r"(\d*)([a-z])", letters)
    )
    state, moves = State.new(Rules.of(rules), FIRST_DECK.cards), []
    while not state.over:
        text = (
            menu(state)[next(indices)]
            if state.deciders()
            else notation(dealer.next_card(state, deal))
        )
        state.apply(parse(state.cards, text))
        moves.append(text)
    return Record(ID, rules, moves=tuple(moves), deal=deal)


def menu(state: State) -> list[str]:
    """Swaps come last, which keeps the other moves' indices small."""
    moves = sorted((isinstance(move, Swap), notation(move)) for move in legal_moves(state))
    return [text for _, text in moves]


@cache
def _lines(level: str, deck: BuiltInDeck = FIRST_DECK) -> dict[int, tuple[int, str]]:
    if level not in LEVELS:
        return {}
    lines = map(str.split, (deck.folder / f"{level}.txt").read_text(encoding="ascii").splitlines())
    return {int(number): (int(grade), letters) for number, grade, letters in lines}
