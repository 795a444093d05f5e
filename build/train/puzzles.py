"""Add to Noir's puzzles, which are found in bots' games and proven by an exhaustive search."""

from __future__ import annotations

import argparse
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from build.measure._cores import on_all_cores
from build.measure._figures import Figures
from build.train._lists import append_line, lines_of
from pygames.core.bots import Thinking, finish
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.letters import packed
from pygames.noir.game import GAME
from pygames.noir.puzzles.distance import distance
from pygames.noir.puzzles.listing import PUZZLE_DIFFICULTIES, PUZZLES_FILE, Puzzle, puzzles
from pygames.noir.puzzles.progress import TURNS
from pygames.noir.puzzles.search import Search
from pygames.noir.rules import events
from pygames.noir.rules.legal import LISTED_PUZZLES, legal_moves
from pygames.noir.rules.moves import Move
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import Step

SUMMARY = Figures(
    name="puzzles",
    title="Puzzles",
    command="train puzzles",
    method="""The table counts the puzzles that ship, by their difficulty and their deck. The normal
        bot tries each puzzle once.""",
    head=("Difficulty", "Puzzles", *(f"With `{deck}`" for deck in DECKS), "The normal bot fails"),
)
COUNT = 240
#: The list's difficulties repeat in this order.
PATTERN = (1, 2, 3, 1, 2, 3, 2, 3)
#: No other list has deals from here on.
FIRST_DEAL = 100_000_001
#: The expert's swaps give most positions several ways to win, so most games are without him.
_RULES = ("normal", "normal/expert=false", "easy/expert=false", "veteran/expert=false")
_TABLES = [(deck, rules) for rules in _RULES for deck in DECKS]
_BATCH = 200
#: A position whose proof takes more steps is passed over, as the page must judge moves at once.
_MOST_STEPS = 600


def only_move(state: State) -> Thinking[Move | None]:
    """Return the move that wins whatever is drawn, if every other can fail and none is faster."""
    search = Search(state.turn + TURNS - 1)
    unrefuted = []
    for move in legal_moves(state, LISTED_PUZZLES):
        if (yield from search.wins_with(state, move)):
            unrefuted.append(move)
        if len(unrefuted) > 1:
            return None
    if not unrefuted or (yield from Search(search.last_turn - 1).winning_move(state)):
        return None
    is_proven = yield from search._replace(blind=True).wins_with(state, unrefuted[0])
    return unrefuted[0] if is_proven else None


def is_puzzle(state: State) -> bool:
    proof = only_move(state)
    try:
        for _ in range(_MOST_STEPS):
            next(proof)
    except StopIteration as done:
        return done.value is not None
    return False


def normal_bot_solves(position: Record) -> bool:
    end = play_out(replace(position, bot_seed=position.deal), ["normal"])[1]
    return bool(end.result == "won" and end.turn < replay(position).turn + TURNS)


def solved(position: Record) -> tuple[Record, bool]:
    """Return a winning game, and whether it takes more than playing cards in sight and closing."""
    assert position.deal is not None
    state = replay(position)
    moves = list(position.moves)
    search = Search(state.turn + TURNS - 1, blind=True)
    happened: list[object] = []
    at_hand = {*state.hand, *state.leads}
    while not state.over:
        move = (
            finish(search.winning_move(state))
            if state.deciders()
            else GAME.chance(state, position.deal)
        )
        assert move
        moves.append(GAME.notation(state, move))
        state.apply(move, happened.append)
    played = [event for event in happened if isinstance(event, events.Played)]
    closings = sum(isinstance(event, events.Closed) for event in happened)
    is_quiet = len(played) + closings < TURNS
    is_fetched = any(event.expert or event.card not in at_hand for event in played)
    is_swapped = any(isinstance(event, events.Swapped) for event in happened)
    return replace(position, moves=tuple(moves)), is_quiet or is_fetched or is_swapped


def mined(deal: int) -> Puzzle | None:
    """Return the hardest puzzle in the normal bot's game of this deal, if it has one."""
    blank = Puzzle(*_TABLES[deal % len(_TABLES)], deal)
    game, _ = play_out(replace(blank.start(), bot_seed=deal), ["normal"])
    state = GAME.start(game)
    found = []
    for made, text in enumerate(game.moves):
        is_start = state.step is Step.ACTION and not game.moves[made - 1].startswith("swap")
        if is_start and distance(state) <= TURNS and is_puzzle(state):
            position = replace(game, moves=game.moves[:made])
            solution, is_devious = solved(position)
            grade = 1 if normal_bot_solves(position) else 3 if is_devious else 2
            opening = packed(position)
            answer = packed(solution).removeprefix(opening)
            found.append(blank._replace(difficulty=grade, opening=opening, answer=answer))
        state.apply(GAME.parse(state, text))
    return max(found, key=lambda puzzle: puzzle.difficulty, default=None)


def mine(first_deal: int) -> Iterator[Puzzle]:
    """Yield the puzzles of one deal after another, without end."""
    for first in count(first_deal, _BATCH):
        yield from filter(None, on_all_cores(mined, range(first, first + _BATCH), chunk=10))


def extend(wanted: int) -> None:
    """Append puzzles to the list until it has ``wanted`` of them."""
    known = [Puzzle.read(line) for line in lines_of(PUZZLES_FILE)]
    finds = mine(max((puzzle.deal + 1 for puzzle in known), default=FIRST_DEAL))
    waiting: dict[int, deque[Puzzle]] = {grade: deque() for grade in PUZZLE_DIFFICULTIES}
    for number in range(len(known), wanted):
        grade = PATTERN[number % len(PATTERN)]
        while not waiting[grade]:
            found = next(finds)
            waiting[found.difficulty].append(found)
        append_line(PUZZLES_FILE, waiting[grade].popleft())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=COUNT)
    extend(parser.parse_args().count)
    rows = []
    for grade in PUZZLE_DIFFICULTIES:
        graded = [puzzle for puzzle in puzzles().values() if puzzle.difficulty == grade]
        by_deck = [sum(puzzle.deck_id == deck for puzzle in graded) for deck in DECKS]
        failed = sum(not normal_bot_solves(puzzle.position()) for puzzle in graded)
        rows.append((grade, len(graded), *by_deck, failed))
    SUMMARY.publish(rows, write=True)


if __name__ == "__main__":
    main()
