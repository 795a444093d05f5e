"""Ways to solve a puzzle: by tapping the page, and by every line that the page lets through."""

from dataclasses import replace

from harness.gestures import taps_for
from pygames.core.bots import finish
from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.puzzles.listing import puzzles
from pygames.noir.puzzles.progress import solved_puzzles
from pygames.noir.puzzles.search import Search
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Pass, Take
from tests.fakes import Player
from tests.noir.ui.tabletop import taps_through


def steps(number):
    puzzle = puzzles()[number]
    return list(taps_through(puzzle.solution(), len(puzzle.position().moves)))


def make(player, *decisions):
    for taps in decisions:
        for action in taps:
            player.tap(action)
    return player


def solved(number, player=None):
    player = player or Player()
    player.go(f"/noir/puzzle/{number}")
    return make(player, *steps(number))


def go_wrong(player, number):
    view = GAME.view(replay(puzzles()[number].position()), 0)
    wrong = (taps_for(view, move) for move in (Pass(), Take()))
    return make(player, next(taps for taps in wrong if taps != steps(number)[0]))


def has_remark(player):
    return 'class="remark"' in player.html


def kept(player):
    return solved_puzzles(player.app.storage("noir"))


def winning_lines(puzzle):
    """Each won game that can follow the puzzle's position without an objection."""
    position = puzzle.position()
    start = replay(position)
    search = Search(start.turn + puzzle.turns - 1)

    def lines(state, made):
        if state.over:
            if state.result == "won":
                yield replace(position, moves=made)
            return
        for move in legal_moves(state) if state.deciders() else [GAME.chance(state, puzzle.deal)]:
            if not state.deciders() or finish(search.wins_with(state, move)):
                following = state.copy()
                following.apply(move)
                yield from lines(following, (*made, GAME.notation(state, move)))

    return lines(start, position.moves)
