"""Add to Noir's puzzles, which are found in played games and proven by an exhaustive search."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from build.measure._cores import on_all_cores
from build.measure._figures import Figures
from build.train._lists import append_line, lines_of
from build.train._starters import TABLES, WANTED, small_positions, suits_a_newcomer
from pygames.core.bots import Thinking, finish
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.letters import packed
from pygames.noir.game import GAME
from pygames.noir.puzzles.distance import distance
from pygames.noir.puzzles.ideas import idea_of
from pygames.noir.puzzles.listing import LEVELS, PUZZLES_FILE, STARTER, TURNS, Puzzle, puzzles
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
    method="""The table counts the puzzles that ship, by their difficulty and their deck. The
        starters have difficulty 0. The normal bot tries each puzzle once.""",
    head=(
        "Difficulty",
        "Turns",
        "Puzzles",
        *(f"With `{deck}`" for deck in DECKS),
        "The normal bot fails",
    ),
)
COUNT = 300
#: The starters follow this many other puzzles.
BEFORE_STARTERS = 240
#: The other puzzles' difficulties repeat in this order.
PATTERN = (1, 2, 3, 1, 2, 3, 2, 3)
#: No other list has deals from here on.
FIRST_DEAL = 100_000_001
FIRST_STARTER_DEAL = 200_000_001
#: The expert's swaps give most positions several ways to win, so most games are without him.
_RULES = ("normal", "normal/expert=false", "easy/expert=false", "veteran/expert=false")
_TABLES = [(deck, rules) for rules in _RULES for deck in DECKS]
_BATCH = 200
#: A position whose proof takes more steps is passed over, as the page must judge moves at once.
_MOST_STEPS = 600

#: What a line of the list asks for: a difficulty, or a starter's turns and idea.
Kind = int | tuple[int, str]


def only_move(state: State, turns: int) -> Thinking[Move | None]:
    """Return the move that wins whatever is drawn, if every other can fail and none is faster."""
    search = Search(state.turn + turns - 1)
    unrefuted = []
    for move in legal_moves(state, LISTED_PUZZLES):
        if (yield from search.wins_with(state, move)):
            unrefuted.append(move)
        if len(unrefuted) > 1:
            return None
    if not unrefuted:
        return None
    if turns > 1 and (yield from Search(search.last_turn - 1).winning_move(state)):
        return None
    is_proven = yield from search._replace(blind=True).wins_with(state, unrefuted[0])
    return unrefuted[0] if is_proven else None


def is_puzzle(state: State, turns: int) -> bool:
    if distance(state) > turns:
        return False
    proof = only_move(state, turns)
    try:
        for _ in range(_MOST_STEPS):
            next(proof)
    except StopIteration as done:
        return done.value is not None
    return False


def normal_bot_solves(position: Record, turns: int) -> bool:
    end = play_out(replace(position, bot_seed=position.deal), ["normal"])[1]
    return bool(end.result == "won" and end.turn < replay(position).turn + turns)


def solved(position: Record, turns: int) -> tuple[Record, bool]:
    """Return a winning game, and whether it takes more than playing cards in sight and closing."""
    assert position.deal is not None
    state = replay(position)
    moves = list(position.moves)
    search = Search(state.turn + turns - 1, blind=True)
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
    is_quiet = len(played) + closings < turns
    is_fetched = any(event.expert or event.card not in at_hand for event in played)
    is_swapped = any(isinstance(event, events.Swapped) for event in happened)
    return replace(position, moves=tuple(moves)), is_quiet or is_fetched or is_swapped


def written(blank: Puzzle, position: Record, solution: Record) -> Puzzle:
    opening = packed(position)
    return blank._replace(opening=opening, answer=packed(solution).removeprefix(opening))


def mined(deal: int) -> list[Puzzle]:
    """Return the hardest puzzle in the normal bot's game of this deal, if it has one."""
    blank = Puzzle(*_TABLES[deal % len(_TABLES)], deal)
    game, _ = play_out(replace(blank.start(), bot_seed=deal), ["normal"])
    state = GAME.start(game)
    found = []
    for made, text in enumerate(game.moves):
        is_start = state.step is Step.ACTION and not game.moves[made - 1].startswith("swap")
        if is_start and is_puzzle(state, TURNS):
            position = replace(game, moves=game.moves[:made])
            solution, is_devious = solved(position, TURNS)
            grade = 1 if normal_bot_solves(position, TURNS) else 3 if is_devious else 2
            found.append(written(blank._replace(difficulty=grade), position, solution))
        state.apply(GAME.parse(state, text))
    return [max(found, key=lambda puzzle: puzzle.difficulty)] if found else []


def mined_starters(deal: int) -> list[Puzzle]:
    """Return the starters in a careless game of this deal."""
    blank = Puzzle(*TABLES[deal % len(TABLES)], deal)
    return [
        written(blank._replace(turns=turns), position, solved(position, turns)[0])
        for position, state in small_positions(blank.start())
        for turns in ((1, 2) if suits_a_newcomer(state) else (2,))
        if is_puzzle(state, turns)
    ]


def mine(find: Callable[[int], list[Puzzle]], first_deal: int) -> Iterator[Puzzle]:
    """Yield the puzzles of one deal after another, without end."""
    for first in count(first_deal, _BATCH):
        for found in on_all_cores(find, range(first, first + _BATCH), chunk=10):
            yield from found


def kind_of(puzzle: Puzzle) -> Kind:
    if puzzle.difficulty != STARTER:
        return puzzle.difficulty
    idea = idea_of(puzzle.solution(), len(puzzle.position().moves))
    return puzzle.turns, f"{idea.kind} {idea.role}" if idea.role else idea.kind


def extend(wanted: int) -> None:
    """Append puzzles to the list until it has ``wanted`` of them."""
    deals = [Puzzle.read(line).deal for line in lines_of(PUZZLES_FILE)]
    following = [FIRST_DEAL, FIRST_STARTER_DEAL, *(deal + 1 for deal in deals)]
    starters = mine(mined_starters, max(following))
    others = mine(mined, max(deal for deal in following if deal < FIRST_STARTER_DEAL))
    waiting: dict[Kind, list[Puzzle]] = {}
    for line in range(len(deals), wanted):
        is_starter = 0 <= line - BEFORE_STARTERS < len(WANTED)
        kind = WANTED[line - BEFORE_STARTERS] if is_starter else PATTERN[line % len(PATTERN)]
        fitting = waiting.setdefault(kind, [])
        # No two puzzles come from one deal.
        while not (unused := [puzzle for puzzle in fitting if puzzle.deal not in deals]):
            found = next(starters if is_starter else others)
            waiting.setdefault(kind_of(found), []).append(found)
        deals.append(unused[0].deal)
        append_line(PUZZLES_FILE, unused[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=COUNT)
    extend(parser.parse_args().count)
    rows = []
    for level in LEVELS:
        graded = [puzzle for puzzle in puzzles().values() if puzzle.level == level]
        by_deck = [sum(puzzle.deck_id == deck for puzzle in graded) for deck in DECKS]
        failed = sum(not normal_bot_solves(puzzle.position(), level.turns) for puzzle in graded)
        rows.append((*level, len(graded), *by_deck, failed))
    SUMMARY.publish(rows, write=True)


if __name__ == "__main__":
    main()
