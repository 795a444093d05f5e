"""The small tables that starter puzzles are found on, and the ideas that they are to show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.noir.decks.built_in import DECKS
from pygames.noir.game import GAME
from pygames.noir.options import DECK_IDS
from pygames.noir.rules.legal import best_close, plays, random_move
from pygames.noir.rules.moves import Move, Take
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import Step

_ONE_TURN = (
    "has_spare", "other_has_none", "several_pieces", "six_types", "other_is_stuck", "one_stays",
)  # fmt: skip
_TWO_TURNS = (
    "lead piece", "hand spare", "unlock piece", "lead type", "swap spare", "hand piece",
    "lead spare", "hand type", "swap piece", "hand spare", "lead piece", "swap type",
    "hand piece", "lead spare", "lead type", "hand type",
)  # fmt: skip
#: The turns and the idea of each starter, in order. A win in one turn is always a closing, so
#: there are few of those.
WANTED = (*((1, idea) for idea in _ONE_TURN * 2), *((2, idea) for idea in _TWO_TURNS * 3))
#: A deck and rules. With one card in the hand, the expert's swap can be the only way to win.
TABLES = [
    (deck, f"puzzles={pieces}/first_cases={cases}/leads=3/{hand}")
    for hand, pieces, cases, deck in product(
        ("hand_limit=2/expert=false", "hand_limit=1"), (1, 2), (1, 2), DECKS
    )
]
_MOST_CASES = 2
_LONGEST_CHAIN = 7
#: The most clues in all the open cases together.
_MOST_CLUES = 11
_MOST_TURNS = 30
_TAKES_ONE_IN = 5


def small_positions(start: Record) -> Iterator[tuple[Record, State]]:
    """Play the deal carelessly, and yield the start of each turn for as long as the table is small.

    A bot would close a case as soon as it could, and so would never leave a choice of two.
    """
    assert start.deal is not None
    rng = Rng(start.deal)
    state = GAME.start(start)
    moves: list[str] = []
    while not state.over and state.turn <= _MOST_TURNS and _is_small(state):
        if state.step is Step.ACTION:
            yield replace(start, moves=tuple(moves)), state.copy()
        move = _careless_move(state, rng) if state.deciders() else GAME.chance(state, start.deal)
        moves.append(GAME.notation(state, move))
        state.apply(move)


def suits_a_newcomer(state: State) -> bool:
    """Whether the table has the first deck, and a second case only if that can be closed too."""
    return state.cards.id == DECK_IDS[0] and all(case.closable for case in state.cases)


def _is_small(state: State) -> bool:
    chains = [len(case.clues) for case in state.cases]
    is_short = max(chains, default=0) <= _LONGEST_CHAIN and sum(chains) <= _MOST_CLUES
    return is_short and len(chains) <= _MOST_CASES


def _careless_move(state: State, rng: Rng) -> Move:
    """Mostly add a new type, a piece or a spare to a case. Never win or use the expert."""
    if state.step is not Step.ACTION:
        return random_move(state, rng)
    for case in state.cases:
        gain = len(state.kept_by(case))
        if 0 < gain < state.rules.puzzles - state.pieces and rng.below(2):
            return best_close(state, case)
    cases = {case.victim: case for case in state.cases}
    useful = []
    for play in plays(state):
        clue = play.card or state.leads[0]
        case = cases[play.victim]
        is_new = clue.type not in case.types and not case.closable
        if not play.key and (is_new or clue.puzzle or clue.type in state.waiting_in(case)):
            useful.append(play)
    return rng.choice(useful) if useful and rng.below(_TAKES_ONE_IN) else Take()
