"""Why a move fails a puzzle. Each reason is found by asking what would have saved the move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pygames.core.bots import Thinking
from pygames.core.messages import Message
from pygames.noir.puzzles.distance import distance
from pygames.noir.puzzles.search import Search, draws
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Choose, Close, Move, Pass, Play, Swap
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import DISCARD_FROM

_NO_MADNESS_LIMIT = 99


def objection(
    search: Search, state: State, move: Move, name: Callable[[Card], str]
) -> Thinking[Message | None]:
    if (yield from search.wins_with(state, move)):
        return None
    sane = replace(state, rules=state.rules._replace(madness_limit=_NO_MADNESS_LIMIT))
    if (yield from search.wins_with(sane, move)):
        return _why("madness")
    if (yield from search.wins_with(_with_victims_to_spare(sane), move)):
        return _why("victims")
    after = sane.copy()
    after.apply(move)
    needed = distance(after)
    left = search.last_turn - state.turn
    if isinstance(move, Swap):
        left += 1  # A swap is no action, so this turn is still to be played.
    if needed > left > 0:
        return _why("too_slow", needed=needed, left=left)
    if needed > left and isinstance(move, Close):
        return _why("short", count=after.rules.puzzles - after.pieces)
    if needed > left:
        return _why("last_turn")
    return (yield from _what_is_missing(search, state, move, name))


def _what_is_missing(
    search: Search, state: State, move: Move, name: Callable[[Card], str]
) -> Thinking[Message]:
    """Explain a move that leaves enough turns to win, but not the right cards."""
    if isinstance(move, Swap) or (isinstance(move, Play) and move.key):
        return _why("expert")
    discarded = _discarded(state, move)
    if discarded and (yield from _is_played_in_a_win(search, state, discarded)):
        return _why("throws" if isinstance(move, Choose) else "throws_lead", name=name(discarded))
    if isinstance(move, Play):
        return _why("dead_end", name=name(move.card or state.leads[0]))
    return _why("out_of_reach")


def _with_victims_to_spare(state: State) -> State:
    """The state with six more victims, whose new ids differ from those of the open cases."""
    spare = tuple(victim._replace(id=f"{victim.id}'") for victim in state.cards.victims)
    cards = state.cards._replace(by_id=state.cards.by_id | {victim.id: victim for victim in spare})
    return replace(state, cards=cards, victims_left=len(spare), unseen_victims=spare)


def _discarded(state: State, move: Move) -> Card | None:
    match move:
        case Pass() | Close() | Play(card=Card()):
            return state.leads[0]
        case Choose(card) if state.step in DISCARD_FROM:
            return card
    return None


def _is_played_in_a_win(search: Search, state: State, card: Card) -> Thinking[bool]:
    """Whether the first winning line that the search finds plays this card."""
    state = state.copy()
    while not (state.over or card in _in_cases(state)):
        move = (yield from search.winning_move(state)) if state.deciders() else next(draws(state))
        if move is None:
            return False
        state.apply(move)
    return card in _in_cases(state)


def _in_cases(state: State) -> list[Card]:
    return [clue for case in state.cases for clue in case.clues]


def _why(key: str, /, **values: object) -> Message:
    return Message(f"noir.puzzles.why_{key}", **values)
