"""The player's legal moves: listed, or picked at random."""

from __future__ import annotations

from itertools import combinations

from pygames.core.luck import Rng
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.conditions import can_close
from pygames.noir.rules.moves import Accept, Choose, Close, Decline, Move, Pass, Play, Swap, Take
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import DISCARD_FROM, QUESTIONS, SHUFFLE_FROM, SWAP_AREAS, Step

#: A case with n puzzles can be closed in 2**n ways. All are listed up to this many puzzles.
LISTED_PUZZLES = 16

_ALWAYS: tuple[Move, ...] = (Take(), Pass())


def legal_moves(position: Position, listed_puzzles: int = 6) -> list[Move]:
    """List the legal moves, abridged for a case with more than ``listed_puzzles`` puzzles.

    Of the ways to close such a case, only the best and those that keep one puzzle or none appear.
    """
    if position.step is not Step.ACTION:
        return _answers(position)
    moves = [*_ALWAYS, *plays(position)]
    for case in position.cases:
        if case.closable:
            moves += _closings(position, case, listed_puzzles)
    others = swap_targets(position)
    return moves + [Swap(card, other) for card in position.hand for other in others]


def all_listed(position: Position) -> bool:
    """Whether ``legal_moves`` leaves nothing out when it is given LISTED_PUZZLES."""
    return position.step is not Step.ACTION or not any(
        case.closable and len(case.puzzles) > LISTED_PUZZLES for case in position.cases
    )


def plays(position: Position) -> list[Play]:
    """The ways to play the lead or a hand card at the start of a turn."""
    found = []
    lead = position.leads[0]
    for case in position.cases:
        for card in (lead, *position.hand):
            obstacle = case.obstacle(card)
            if not obstacle or (obstacle == "lock" and position.expert):
                found.append(Play(case.victim, None if card is lead else card, bool(obstacle)))
    return found


def best_close(position: Position, case: Case) -> Close:
    """The move that closes the case so that the big picture gains the most types."""
    return Close(case.victim, case.best_puzzles(position.big_picture))


def swap_targets(position: Position) -> tuple[Card, ...]:
    """The clues that the expert can bring into the hand."""
    if not position.expert:
        return ()
    return tuple(card for area in SWAP_AREAS for card in position.pile(area))


def random_move(position: Position, rng: Rng) -> Move:
    """Pick a legal move at random. All the ways to close one case count as one move."""
    if position.step is not Step.ACTION:
        return rng.choice(_answers(position))
    actions = [*_ALWAYS, *plays(position)]
    closable = [case for case in position.cases if case.closable]
    others = swap_targets(position)
    pick = rng.below(len(actions) + len(closable) + len(position.hand) * len(others))
    if pick < len(actions):
        return actions[pick]
    if pick < len(actions) + len(closable):
        return _random_close(rng.choice(closable), rng)
    return Swap(rng.choice(position.hand), rng.choice(others))


def _answers(position: Position) -> list[Move]:
    step = position.step
    if step not in QUESTIONS:
        return []
    if step in SHUFFLE_FROM:
        return [Accept(), Decline()]
    choices: list[Move] = [Choose(card) for card in position.pile(QUESTIONS[step])]
    return choices if step in DISCARD_FROM else [*choices, Decline()]


def _closings(position: Position, case: Case, listed_puzzles: int) -> list[Close]:
    puzzles = case.puzzles
    most = len(puzzles) if len(puzzles) <= listed_puzzles else 1
    plain = {clue.type for clue in case.clues if not clue.puzzle}
    closings = [
        Close(case.victim, kept)
        for size in range(most + 1)
        for kept in combinations(puzzles, size)
        if can_close(len(plain)) or case.can_spare(kept)
    ]
    best = best_close(position, case)
    return closings if len(best.puzzles) <= most else [*closings, best]


def _random_close(case: Case, rng: Rng) -> Close:
    kept: list[Card] = []
    for puzzle in case.puzzles:
        if rng.below(2) and case.can_spare([*kept, puzzle]):
            kept.append(puzzle)
    return Close(case.victim, tuple(kept))
